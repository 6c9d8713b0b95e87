import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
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

describe.each(scratchStores())('jobs in $dialect', ({ create }) => {
  let scratch, store, home, uploads, jobs, stops;

  beforeAll(async () => void (store = await openStore((scratch = await create()).settings)));
  afterAll(() => store.close().then(scratch.remove));
  beforeEach(async () => {
    [home, stops] = [mkdtempSync(join(tmpdir(), 'bolchal-')), []];
    jobs = await Jobs.open(store, { home, ...LIMITS });
    uploads = jobs.uploads.path;
    await jobs.db.deleteFrom('jobs').execute();
  });
  afterEach(() => Promise.all(stops.map((stop) => stop())).then(() => rmSync(home, { recursive: true })));

  const add = async (name) => (
    writeFileSync(join(uploads, name), name),
    (await jobs.add('asha', 'work', { name }, name)).id
  );
  const run = (work, on = jobs) => stops[stops.push(runJobs(on, { work })) - 1];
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
    const [good, bad] = [await add('good'), await add('bad')];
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
    const stop = run(stall);
    await hasStalled(id);
    await stop();
    if (how === 'killed') await jobs.db.updateTable('jobs').set({ status: 'running', updated_at: '2020' }).execute();
    run(async ({ parts }) => [...parts, 'second']);
    expect((await reaches(id, 'done')).result).toEqual(['first', 'second']);
  });

  test('a server without the file leaves the job alone', async () => {
    const id = await add('here');
    const elsewhere = await Jobs.open(store, { home: join(home, 'other'), ...LIMITS });
    await run(async () => 'wrong', elsewhere)();
    expect((await jobs.get('asha', id)).status).toBe('waiting');
  });

  test('ended jobs and abandoned files expire, and waiting ones stay', async () => {
    const [ended, waiting] = [await add('ended'), await add('waiting')];
    await jobs.cancel('asha', ended);
    for (const name of ['abandoned', 'arriving']) writeFileSync(join(uploads, name), '');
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
