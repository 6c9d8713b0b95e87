import { randomUUID } from 'node:crypto';
import { RateLimits } from './rate-limits';

const url = process.env.TEST_REDIS_URL;

(url ? test : test.skip)('two servers share a limit through Redis', async () => {
  const servers = [new RateLimits(url), new RateLimits(url)];
  const id = randomUUID();
  try {
    await Promise.all(servers.map((limits) => limits.connect()));
    await servers[0].count('key', id, 1);
    await expect(servers[1].count('key', id, 1)).rejects.toMatchObject({ code: 'busy' });
  } finally {
    for (const limits of servers) limits.close();
  }
});
