import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { pick, seededRandom } from '@bolchal/sequence';
import { call, until } from './callers';
import { Ledger } from './ledger';
import { bolchal, startEngines, type Process } from './processes';
import { check, type Options } from './report';

const APPS = ['serve', 'chatbot', 'moderation', 'reviews', '--workers', '1'];
const random = seededRandom(1);
const aWhile = (): Promise<void> => setTimeout(300 + 2000 * random());

async function restart(victim: Process, signal: NodeJS.Signals = 'SIGKILL', seconds = 0): Promise<void> {
  await aWhile();
  await victim.stop(signal);
  await setTimeout(seconds * 1000);
  await victim.start();
}

/** No file of the process may grow, nor be written past its start: to a database that is a full disk. */
const limitFileSize = ({ pid }: Process, size: string): unknown =>
  execFileSync('prlimit', ['--pid', String(pid), `--fsize=${size}:unlimited`]);

/** One server on SQLite: killed, and then out of disk. */
export async function stressEmbedded({ quick }: Options): Promise<void> {
  const ledger = new Ledger();
  const server = await bolchal(APPS, await ledger.settings());
  await ledger.start([server.port]);
  const kills = quick ? 2 : 20;
  for (let kill = 0; kill < kills; kill++) await restart(server);

  await aWhile();
  const before = ledger.retries;
  limitFileSize(server, '0');
  await until('requests fail for want of disk', 60, () => ledger.retries > before + (quick ? 10 : 100));
  check(
    'With the disk full, the server',
    (await call(server.port, 'GET /health')).status === 200,
    'stays up, and refuses writes',
  );
  limitFileSize(server, 'unlimited');
  await aWhile();
  await ledger.verify(`SQLite: ${kills} kills and a full disk`, { home: server.home });
  await server.stop();
}

/** Two servers and a worker, each with its own disk: killed, and then without PostgreSQL and without Redis. */
export async function stressDistributed({ quick }: Options): Promise<void> {
  const [ledger, engines] = [new Ledger(), await startEngines()];
  const env = { ...engines.env, ...(await ledger.settings()) };
  // They start together, and so race to migrate.
  const [worker, ...servers] = await Promise.all([
    bolchal(['worker', 'reviews', '--workers', '1'], env),
    bolchal(APPS, env),
    bolchal(APPS, env),
  ]);
  await ledger.start(servers.map(({ port }) => port));
  const kills = quick ? 2 : 50;
  for (let kill = 0; kill < kills; kill++) await restart(kill % 2 ? worker : pick(servers, random));
  const outages = quick ? 1 : 3;
  for (let outage = 0; outage < outages; outage++) {
    // This signal makes PostgreSQL stop as in a crash, and recover from its log.
    await restart(engines.postgres, 'SIGQUIT', 2);
    await restart(engines.redis, 'SIGKILL', 2);
  }
  await aWhile();
  await ledger.verify(`PostgreSQL: ${kills} kills, and ${outages} crashes each of it and of Redis`, {
    databaseUrl: env.DATABASE_URL,
  });
  const codes = await Promise.all([worker, ...servers].map((each) => each.stop()));
  check(
    'After all that, each process',
    codes.every((code) => code === 0),
    `exits with ${codes.join(', ')} on SIGTERM`,
  );

  const limited = { ...env, BOLCHAL_API_KEY: 'key', BOLCHAL_KEY_PER_MINUTE: '2' };
  const pair = await Promise.all([0, 1].map(() => bolchal(['serve', 'reviews'], limited)));
  const statuses = [];
  for (const turn of [0, 1, 0])
    statuses.push((await call(pair[turn]!.port, 'GET /v1/review-sets', undefined, 'key')).status);
  check('A limit of two a minute, over two servers', String(statuses) === '200,200,429', statuses.join(', '));
  await Promise.all(pair.map((each) => each.stop()));
  await engines.stop();
}
