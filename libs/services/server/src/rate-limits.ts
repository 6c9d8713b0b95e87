import { createHash } from 'node:crypto';
import { RedisLink } from '@bolchal/operations';
import { BolchalError } from '@bolchal/text';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes, type RateLimiterAbstract } from 'rate-limiter-flexible';

const REDIS_MILLISECONDS = 250;

/** Counts requests by the minute: in Redis for all servers, and in this one's memory while there is no Redis. */
export class RateLimits {
  private readonly redis?: RedisLink;
  private readonly limiters = new Map<number, RateLimiterAbstract>();

  constructor(redisUrl?: string) {
    this.redis = redisUrl
      ? new RedisLink(redisUrl, { enableOfflineQueue: false, commandTimeout: REDIS_MILLISECONDS })
      : undefined;
    // Those made while Redis had never answered count in memory alone.
    void this.redis?.opened.then(() => this.limiters.clear());
  }

  /** Waits for the first try at Redis, so that the first requests are counted there too. It may fail. */
  async connect(): Promise<void> {
    if (this.redis) await this.redis.firstTry;
  }

  /** `kind` says in a refusal what `id` is. */
  async count(kind: string, id: string, perMinute: number): Promise<void> {
    try {
      await this.limiter(perMinute).consume(createHash('sha256').update(`${kind} ${id}`).digest('base64url'));
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const retryAfterSeconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      const problem = `This ${kind} is over its limit of ${perMinute.toLocaleString('en')} requests a minute.`;
      throw new BolchalError('busy', `${problem} Try again in ${retryAfterSeconds} s.`, { retryAfterSeconds });
    }
  }

  close(): void {
    this.redis?.close();
  }

  private limiter(points: number): RateLimiterAbstract {
    if (!this.limiters.has(points)) {
      const options = { points, duration: 60, keyPrefix: `bolchal:rate:${points}` };
      const storeClient = this.redis?.client;
      const local = new RateLimiterMemory(options);
      this.limiters.set(
        points,
        storeClient ? new RateLimiterRedis({ ...options, storeClient, insuranceLimiter: local }) : local,
      );
    }
    return this.limiters.get(points)!;
  }
}
