import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { log } from '@bolchal/operations';
import { openStore, scratchStores } from '@bolchal/store';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { Jobs } from './jobs';
import { runJobs } from './runner';

const postgres = process.env.TEST_REDIS_URL && scratchStores()[1];

async function until(check) {
  while (!(await check())) await setTimeout(50);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

(postgres ? describe : describe.skip)('BullMQ', () => {
  let home, store, cleanUps;
  beforeEach(async () => {
    const scratch = await postgres.create();
    [home, store] = [mkdtempSync(join(tmpdir(), 'bolchal-')), await openStore(scratch.settings)];
    cleanUps = [() => rmSync(home, { recursive: true }), scratch.remove, store.close];
  });
  afterEach(async () => {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  });

  async function startRedis(isCluster) {
    const port = await freePort();
    const busPort = await freePort();
    const cluster = `--cluster-enabled yes --cluster-port ${busPort} --cluster-config-file ${port}.conf`;
    const options = `--bind 127.0.0.1 --port ${port} ${isCluster ? cluster : ''}`.trim().split(' ');
    const server = spawn('redis-server', [...options, '--save', ''], { cwd: home, stdio: 'ignore' });
    const client = new Redis(port, '127.0.0.1').on('error', () => {});
    cleanUps.push(() => (client.disconnect(), server.kill('SIGKILL'), once(server, 'exit')));
    await client.ping();
    return { port, busPort, client, url: `redis://127.0.0.1:${port}` };
  }
  const open = (redisUrl) => Jobs.open(store, { home, maxWaitingJobs: 9, retentionDays: 1, redisUrl, isWorker: true });
  async function work(url) {
    const jobs = await open(url);
    cleanUps.push(runJobs(jobs, 'work', async () => 'worked'));
    return jobs;
  }
  const add = (jobs) => (writeFileSync(join(home, 'uploads', 'file'), ''), jobs.add('asha', 'work', {}, 'file'));
  const result = (jobs, { id }) =>
    until(async () => (await jobs.get('asha', id)).result).then(() => jobs.get('asha', id));

  test('jobs run on a cluster, also when the node that is named holds none of their keys', async () => {
    const nodes = [await startRedis(true), await startRedis(true)];
    await nodes[1].client.call('cluster', 'addslotsrange', 0, 16_383);
    await nodes[0].client.call('cluster', 'meet', '127.0.0.1', nodes[1].port, nodes[1].busPort);
    for (const { client } of nodes) await until(async () => /cluster_state:ok/.test(await client.cluster('INFO')));
    const jobs = await work(nodes[0].url);
    expect(await result(jobs, await add(jobs))).toMatchObject({ result: 'worked' });
    expect(await nodes[1].client.info('errorstats')).not.toMatch(/CROSSSLOT/);
  });

  test("a job that waits under 0.2.0's prefix is done", async () => {
    const { client, url } = await startRedis(false);
    const job = await add(await open());
    const older = new Queue('work', { prefix: 'bolchal', connection: client });
    await older.add('work', { id: job.id }, { jobId: `${job.id}-0` });
    await older.close();
    expect(await result(await work(url), job)).toMatchObject({ result: 'worked' });
  });

  test('commands that Redis refuses are sent again ever more slowly, and their cause is logged', async () => {
    const { client, url } = await startRedis(false);
    await client.acl('SETUSER', 'default', '-@scripting');
    const lines = [];
    const { error } = log;
    log.error = (line) => line.chore === 'taking jobs from Redis' && lines.push(line);
    cleanUps.push(() => (log.error = error));
    const jobs = await work(url);
    const job = await add(jobs);
    await until(() => lines.length === 2);
    expect(lines).toMatchObject([1, 2].map((retryInSeconds) => ({ cause: 'NOPERM', retryInSeconds })));
    expect(Number(/NOPERM:count=(\d+)/.exec(await client.info('errorstats'))[1])).toBeLessThan(30);
    await client.acl('SETUSER', 'default', '+@all');
    expect(await result(jobs, job)).toMatchObject({ result: 'worked' });
  });
});
