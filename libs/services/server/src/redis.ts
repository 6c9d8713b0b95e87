import { Redis, type RedisOptions } from 'ioredis';
import { log } from './log';

/** A connection that comes back by itself. Its address may hold a password, so only the kind of failure is logged. */
export function connectRedis(url: string, options: RedisOptions): Redis {
  let isDown = false;
  return new Redis(url, options)
    .on('ready', () => (isDown = false))
    .on('error', ({ code, name }: NodeJS.ErrnoException) => {
      if (!isDown) log.warn({ cause: code ?? name }, 'Redis cannot be reached');
      isDown = true;
    });
}
