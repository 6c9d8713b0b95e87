import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { systemCode, toFailure, log, repeat } from '@bolchal/operations';
import { BolchalError } from '@bolchal/text';
import type { Kysely } from 'kysely';
import { now, UNFINISHED, type Jobs } from './jobs';
import { IN_DATABASE } from './shared-files';
import type { Tables } from './tables';

export type Work<Input, Part> = {
  readonly id: string;
  readonly input: Input;
  readonly path: string;
  /** What earlier runs saved. */
  readonly parts: readonly Part[];
  /** Fires when the job is cancelled, or the server stops. */
  readonly signal: AbortSignal;
  /** Saves the part that `make` gives, in one transaction with whatever it writes. */
  save<Own>(make: (db: Kysely<Own>) => Part | Promise<Part>): Promise<void>;
  report(progress: number): void;
};

/** Gives the job's result. */
export type Handler = (work: Work<never, never>) => Promise<unknown>;
type Row = Tables['jobs'];

// A running job says so every second; one that has been silent this long has lost its process.
const SILENT_MILLISECONDS = 15_000;
const MOST_CRASHES = 5;

/** The jobs that this process could take up, oldest first. */
function due({ db, uploads }: Jobs, kind: string) {
  const silentSince = new Date(Date.now() - SILENT_MILLISECONDS).toISOString();
  return db
    .selectFrom('jobs')
    .select(['id', 'kind', 'runs'])
    .where('status', 'in', UNFINISHED)
    .where((row) => row('status', '=', 'waiting').or('updated_at', '<', silentSince))
    .where('kind', '=', kind)
    .where('folder', 'in', [uploads.id, IN_DATABASE])
    .orderBy('created_at');
}

async function claim({ db }: Jobs, query: ReturnType<typeof due>): Promise<Row | undefined> {
  const next = await query.limit(1).executeTakeFirst();
  if (!next) return undefined;
  // Of two runners that found it, the count of runs lets only one through.
  return db
    .updateTable('jobs')
    .set((row) => ({ status: 'running', runs: next.runs + 1, crashes: row('crashes', '+', 1), updated_at: now() }))
    .where((row) => row.and(next))
    .where('status', 'in', UNFINISHED)
    .returningAll()
    .executeTakeFirst();
}

async function run(jobs: Jobs, job: Row, handle: Handler, stopping: AbortSignal): Promise<void> {
  const { id, runs } = job;
  const lost = new AbortController();
  const signal = AbortSignal.any([lost.signal, stopping]);
  let { progress } = job;

  async function update(changes: Partial<Row>, db = jobs.db): Promise<void> {
    const own = db.updateTable('jobs').where((row) => row.and({ id, runs, status: 'running' }));
    if (
      !(await own
        .set({ ...changes, progress, updated_at: now() })
        .returning('id')
        .executeTakeFirst())
    )
      lost.abort();
  }

  const isCopy = job.folder === IN_DATABASE;
  const path = join(jobs.uploads.path, isCopy ? `${job.upload}.${runs}` : job.upload);
  const saved = await jobs.db.selectFrom('job_parts').select('body').where('job', '=', id).orderBy('number').execute();
  let number = saved.length;
  const work: Work<never, never> = {
    id,
    input: JSON.parse(job.input) as never,
    path,
    parts: saved.map(({ body }) => JSON.parse(body) as never),
    signal,
    report: (fraction) => (progress = Math.max(progress, Math.floor(fraction * 99) / 100)),
    save: (make) =>
      jobs.db.transaction().execute(async (db) => {
        await update({ crashes: 0 }, db);
        lost.signal.throwIfAborted();
        const part = await make(db as never);
        await db
          .insertInto('job_parts')
          .values({ job: id, number: number++, body: JSON.stringify(part) })
          .execute();
      }),
  };
  const stopHeartbeat = repeat('heartbeat', 1, () => update({}).then(() => false));
  try {
    if (job.crashes > MOST_CRASHES) {
      throw new BolchalError('worker_failed', `The server died ${MOST_CRASHES} times on this job. Check its memory.`);
    }
    if (isCopy) await jobs.sharedFiles!.copyTo(job.upload, path, signal);
    await jobs.end(job, 'done', await handle(work), runs);
  } catch (error) {
    if (signal.aborted) return await update({ status: 'waiting', crashes: 0 });
    const { code, message, status } = toFailure(error);
    if (status >= 500)
      log.error({ job: id, code, name: (error as Error).name, cause: systemCode(error) }, 'A job failed');
    // An unforeseen error is most often the database being away, so the job is left to be taken up again.
    if (code !== 'internal' || job.crashes >= MOST_CRASHES) await jobs.end(job, 'failed', { code, message }, runs);
  } finally {
    await stopHeartbeat();
    if (isCopy) await rm(path, { force: true });
  }
}

/** Does the jobs of one kind, oldest first, until the returned stop is called. A stopped job waits again. */
export function runJobs(jobs: Jobs, kind: string, handle: Handler): () => Promise<unknown> {
  const { bull, settings } = jobs;
  const stopping = new AbortController();
  async function take(query: ReturnType<typeof due>): Promise<boolean> {
    const job = stopping.signal.aborted ? undefined : await claim(jobs, query);
    if (job) await run(jobs, job, handle, stopping.signal);
    return job !== undefined;
  }
  async function announceAgain(): Promise<boolean> {
    for (const job of await due(jobs, kind).where('folder', '=', IN_DATABASE).execute()) await bull!.announce(job);
    return false;
  }

  const stops = [repeat('job expiry', 60, () => jobs.expire(new Date()).then(() => false))];
  // A file on this machine's disk is no use to a worker elsewhere.
  stops.push(
    repeat('jobs', 0.5, () => take(bull ? due(jobs, kind).where('folder', '=', jobs.uploads.id) : due(jobs, kind))),
  );
  if (bull && settings.isWorker) {
    stops.push(
      bull.work(kind, (id) => take(due(jobs, kind).where('id', '=', id))),
      repeat('announcing jobs', 3, announceAgain),
    );
  }
  return () => (stopping.abort(), Promise.all(stops.map((stop) => stop())).finally(() => bull?.close()));
}
