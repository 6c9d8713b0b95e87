import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { openStore, scratchStores } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import { Jobs } from './jobs';
import { runJobs } from './runner';

const LIMITS = { maxWaitingJobs: 3, retentionDays: 1 };

async function until(check) {
  while (!(await check())) await setTimeout(20);
}

const redisUrl = process.env.TEST_REDIS_URL;
const shared = redisUrl ? scratchStores().slice(1) : [];
const SETUPS = [
  ...scratchStores(),
  ...shared.map((each) => ({ ...each, dialect: 'PostgreSQL with BullMQ', redisUrl })),
];

describe.each(SETUPS)('jobs in $dialect', ({ create, redisUrl }) => {
  let scratch, store, home, uploads, jobs, stops;

  beforeAll(async () => void (store = await openStore((scratch = await create()).settings)));
  afterAll(() => store.close().then(scratch.remove));
  async function open(at, isWorker = false) {
    const opened = await Jobs.open(store, { home: at, ...LIMITS, redisUrl, isWorker });
    stops.push(async () => opened.bull?.close());
    return opened;
  }
  beforeEach(async () => {
    [home, stops] = [mkdtempSync(join(tmpdir(), 'bolchal-')), []];
    jobs = await open(home);
    uploads = jobs.uploads.path;
    for (const table of ['jobs', 'job_files']) await jobs.db.deleteFrom(table).execute();
  });
  afterEach(() => Promise.all(stops.map((stop) => stop())).then(() => rmSync(home, { recursive: true })));

  const add = async (name) => (
    writeFileSync(join(uploads, name), name),
    (await jobs.add('asha', 'work', { name }, name)).id
  );
  const run = async (work, at = home) => stops[stops.push(runJobs(await open(at, true), 'work', work)) - 1];
  const reaches = (id, status) =>
    until(async () => (await jobs.get('asha', id)).status === status).then(() => jobs.get('asha', id));
  const isGone = (name) => until(() => !existsSync(join(uploads, name)));
  async function stall({ save, report, signal }) {
    report(0.5);
    await save(() => 'first');
    await once(signal, 'abort');
    signal.throwIfAborted();
  }
  const hasStalled = (id) => until(async () => (await jobs.get('asha', id)).progress > 0);

  test('two runners do each job once, and its file goes whether it succeeds or fails', async () => {
    const good = await add('good');
    const bad = await add('bad');
    const started = [];
    async function work({ input: { name } }) {
      started.push(name);
      if (name === 'bad') throw new BolchalError('invalid_input', 'No good.');
      return { name };
    }
    run(work);
    run(work);
    expect(await reaches(good, 'done')).toMatchObject({ progress: 1, result: { name: 'good' } });
    expect((await reaches(bad, 'failed')).error).toEqual({ code: 'invalid_input', message: 'No good.' });
    await Promise.all([isGone('good'), isGone('bad')]);
    expect(started.sort()).toEqual(['bad', 'good']);
  });

  test('only its owner sees a job, and the queue is bounded', async () => {
    const [id] = [await add('a'), await add('b'), await add('c')];
    for (const method of ['get', 'cancel', 'delete']) {
      await expect(jobs[method]('ravi', id)).rejects.toMatchObject({ code: 'not_found' });
    }
    await expect(add('d')).rejects.toMatchObject({ code: 'busy' });
  });

  test('cancelling stops the work, and frees the runner', async () => {
    const id = await add('long');
    run((work) => (work.input.name === 'long' ? stall(work) : Promise.resolve('quick')));
    await hasStalled(id);
    expect((await jobs.cancel('asha', id)).status).toBe('cancelled');
    expect(existsSync(join(uploads, 'long'))).toBe(false);
    expect((await reaches(await add('next'), 'done')).result).toBe('quick');
  });

  test.each(['stopped', 'killed'])('a job goes on from its parts after its server was %s', async (how) => {
    const id = await add('long');
    const stop = await run(stall);
    await hasStalled(id);
    await stop();
    if (how === 'killed') await jobs.db.updateTable('jobs').set({ status: 'running', updated_at: '2020' }).execute();
    run(async ({ parts }) => [...parts, 'second']);
    expect((await reaches(id, 'done')).result).toEqual(['first', 'second']);
  });

  test('a machine with another disk does the job only if the file is in the database', async () => {
    const id = await add('here');
    const stop = await run(async ({ path }) => readFileSync(path, 'utf8'), join(home, 'other'));
    if (store.isShared) expect((await reaches(id, 'done')).result).toBe('here');
    await stop();
    expect((await jobs.get('asha', id)).status).toBe(store.isShared ? 'done' : 'waiting');
    expect(await jobs.db.selectFrom('job_files').select('upload').where('upload', '=', 'here').execute()).toEqual([]);
  });

  test('ended jobs and abandoned files expire, and waiting ones stay', async () => {
    const ended = await add('ended');
    const waiting = await add('waiting');
    await jobs.cancel('asha', ended);
    for (const name of ['abandoned', 'arriving', 'waiting']) writeFileSync(join(uploads, name), '');
    for (const name of ['abandoned', 'waiting']) utimesSync(join(uploads, name), 0, 0);
    await jobs.expire(new Date(Date.now() + 25 * 60 * 60 * 1000));
    await expect(jobs.get('asha', ended)).rejects.toMatchObject({ code: 'not_found' });
    expect((await jobs.get('asha', waiting)).status).toBe('waiting');
    expect(['abandoned', 'arriving', 'waiting'].map((name) => existsSync(join(uploads, name)))).toEqual([
      false,
      true,
      true,
    ]);
  });
});
