import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { daysBefore } from '@bolchal/operations';
import { countRows, type Store } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import type { Kysely } from 'kysely';
import type { Bull } from './bull';
import type { Job, Status } from './job';
import { IN_DATABASE, SharedFiles } from './shared-files';
import { openTables, type Tables } from './tables';
import { Uploads } from './uploads';

export type JobSettings = {
  readonly home: string;
  readonly maxWaitingJobs: number;
  readonly retentionDays: number;
  /** With it, jobs are left to the processes that are workers. */
  readonly redisUrl?: string;
  readonly isWorker?: boolean;
};

export const UNFINISHED: Status[] = ['waiting', 'running'];
export const now = (): string => new Date().toISOString();

/** Durable background work on uploaded files, as its owners see it. */
export class Jobs {
  private constructor(
    readonly db: Kysely<Tables>,
    readonly uploads: Uploads,
    readonly settings: JobSettings,
    readonly sharedFiles?: SharedFiles,
    readonly bull?: Bull,
  ) {}

  static async open(store: Store, settings: JobSettings): Promise<Jobs> {
    const db = await openTables(store);
    const uploads = await Uploads.open(join(settings.home, 'uploads'));
    const bull = settings.redisUrl ? new (await import('./bull')).Bull(settings.redisUrl) : undefined;
    return new Jobs(db, uploads, settings, store.isShared ? new SharedFiles(db) : undefined, bull);
  }

  /** For the metrics. */
  readonly readings = { jobs_waiting: { help: 'Jobs that have not started.', read: () => this.countWaiting() } };

  private countWaiting(): Promise<number> {
    return countRows(this.db.selectFrom('jobs').where('status', '=', 'waiting'));
  }

  /** `upload` names a file in the uploads folder, which is the job's from here on. */
  async add(owner: string, kind: string, input: unknown, upload: string): Promise<Job<never>> {
    const waiting = await this.countWaiting();
    if (waiting >= this.settings.maxWaitingJobs) {
      const problem = `${waiting} jobs are waiting, which is the limit. Try again when some have finished.`;
      throw new BolchalError('busy', problem, { retryAfterSeconds: 60 });
    }
    await (this.sharedFiles?.put(upload, join(this.uploads.path, upload)) ?? this.uploads.keep(upload));
    const id = `job_${randomBytes(16).toString('hex')}`;
    const state = {
      status: 'waiting',
      progress: 0,
      runs: 0,
      crashes: 0,
      created_at: now(),
      updated_at: now(),
    } as const;
    const job = {
      id,
      owner,
      kind,
      input: JSON.stringify(input),
      upload,
      folder: this.sharedFiles ? IN_DATABASE : this.uploads.id,
    };
    await this.db
      .insertInto('jobs')
      .values({ ...job, ...state })
      .execute();
    if (this.sharedFiles) await this.uploads.remove(upload);
    // If this fails, a worker announces it within seconds.
    this.bull?.announce({ id, kind, runs: 0 }).catch(() => {});
    return { id, status: state.status, progress: 0, createdAt: state.created_at };
  }

  /** `Result` is what the handler of its kind returns. */
  async get<Result>(owner: string, id: string, kind?: string): Promise<Job<Result>> {
    const { status, progress, created_at: createdAt, outcome } = await this.ownRow(owner, id, kind);
    return {
      id,
      status,
      progress,
      createdAt,
      ...(outcome && { [status === 'done' ? 'result' : 'error']: JSON.parse(outcome) }),
    };
  }

  /** Like `get`, for a job that may have expired. */
  find<Result>(owner: string, id: string): Promise<Job<Result> | undefined> {
    return this.get<Result>(owner, id).catch((error: BolchalError) => {
      if (error.code === 'not_found') return undefined;
      throw error;
    });
  }

  /** A job that has ended stays as it is. */
  async cancel<Result>(owner: string, id: string): Promise<Job<Result>> {
    await this.end(await this.ownRow(owner, id), 'cancelled');
    return this.get(owner, id);
  }

  async delete(owner: string, id: string): Promise<void> {
    await this.cancel(owner, id);
    await this.db.deleteFrom('jobs').where('id', '=', id).execute();
  }

  /** Ends a job, unless it has ended or a later run than `runs` has it. Its file and its parts go. */
  async end(
    { id, upload }: { id: string; upload: string },
    status: Status,
    outcome?: unknown,
    runs?: number,
  ): Promise<void> {
    const isEnded = await this.db.transaction().execute(async (db) => {
      const ended = await db
        .updateTable('jobs')
        .set({ status, outcome: JSON.stringify(outcome), updated_at: now(), ...(status === 'done' && { progress: 1 }) })
        .where('id', '=', id)
        .where('status', 'in', UNFINISHED)
        .$if(runs !== undefined, (query) => query.where('runs', '=', runs!))
        .returning('id')
        .executeTakeFirst();
      if (!ended) return false;
      await db.deleteFrom('job_parts').where('job', '=', id).execute();
      await db.deleteFrom('job_files').where('upload', '=', upload).execute();
      return true;
    });
    if (isEnded) await this.uploads.remove(upload);
  }

  /** Deletes the jobs that ended long enough before `moment`, and files that no job waits for. */
  async expire(moment: Date): Promise<void> {
    const cutoff = daysBefore(moment, this.settings.retentionDays);
    const old = this.db.deleteFrom('jobs').where('updated_at', '<', cutoff.toISOString());
    await old.where('status', 'in', ['done', 'failed', 'cancelled']).execute();
    await this.sharedFiles?.removeAbandoned(moment);
    const unfinished = this.db.selectFrom('jobs').select('id').where('status', 'in', UNFINISHED);
    await this.uploads.removeAbandoned(
      async (name) => !!(await unfinished.where('upload', '=', name.split('.')[0]!).executeTakeFirst()),
    );
  }

  private async ownRow(owner: string, id: string, kind?: string): Promise<Tables['jobs']> {
    const own = this.db.selectFrom('jobs').selectAll().where('owner', '=', owner);
    const row = /^\w+$/.test(id) ? await own.where('id', '=', id).executeTakeFirst() : undefined;
    if (!row || (kind && row.kind !== kind))
      throw new BolchalError('not_found', 'There is no such job. It may have expired, or been deleted.');
    return row;
  }
}
