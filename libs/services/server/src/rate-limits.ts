import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { BolchalError } from '@bolchal/text';
import type { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes, type RateLimiterAbstract } from 'rate-limiter-flexible';
import { connectRedis } from './redis';

const [REDIS_MILLISECONDS, CONNECT_MILLISECONDS] = [250, 5000];

/** Counts requests by the minute: in Redis for all servers, and in this one's memory while there is no Redis. */
export class RateLimits {
  private readonly redis?: Redis;
  private readonly limiters = new Map<number, RateLimiterAbstract>();

  constructor(redisUrl?: string) {
    this.redis = redisUrl
      ? connectRedis(redisUrl, { enableOfflineQueue: false, commandTimeout: REDIS_MILLISECONDS })
      : undefined;
  }

  /** Waits for the first try at Redis, so that the first requests are counted there too. It may fail. */
  async connect(): Promise<void> {
    if (this.redis)
      await once(this.redis, 'ready', { signal: AbortSignal.timeout(CONNECT_MILLISECONDS) }).catch(() => {});
  }

  /** `kind` says in a refusal what `id` is. */
  async count(kind: string, id: string, perMinute: number): Promise<void> {
    try {
      await this.limiterOf(perMinute).consume(createHash('sha256').update(`${kind} ${id}`).digest('base64url'));
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const retryAfterSeconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      const problem = `This ${kind} is over its limit of ${perMinute.toLocaleString('en')} requests a minute.`;
      throw new BolchalError('busy', `${problem} Try again in ${retryAfterSeconds} s.`, { retryAfterSeconds });
    }
  }

  close(): void {
    this.redis?.disconnect();
  }

  private limiterOf(points: number): RateLimiterAbstract {
    if (!this.limiters.has(points)) {
      const options = { points, duration: 60, keyPrefix: `bolchal:rate:${points}` };
      const local = new RateLimiterMemory(options);
      this.limiters.set(
        points,
        this.redis ? new RateLimiterRedis({ ...options, storeClient: this.redis, insuranceLimiter: local }) : local,
      );
    }
    return this.limiters.get(points)!;
  }
}
