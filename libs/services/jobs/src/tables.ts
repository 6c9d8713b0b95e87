import { required, withColumns, type Store } from '@bolchal/store';
import type { Kysely, Migration } from 'kysely';
import type { Status } from './job';

/** Times are ISO text in UTC. `input`, `outcome` and `body` are JSON. */
export type Tables = {
  jobs: {
    id: string;
    owner: string;
    kind: string;
    status: Status;
    input: string;
    /** The name of its file in the uploads folder. */
    upload: string;
    /** Which uploads folder that is, or `database`. Only a process that has it can do the job. */
    folder: string;
    progress: number;
    /** The result of a job that is done, or the error of one that failed. */
    outcome: string | null;
    /** How often it has been started. Only its latest run may write. */
    runs: number;
    /** Runs in a row that ended without a word. */
    crashes: number;
    created_at: string;
    updated_at: string;
  };
  /** What a job has finished so far, in order. A run that was cut short goes on from the last. */
  job_parts: { job: string; number: number; body: string };
  /** The pieces of the uploads that are kept in the database. */
  job_files: { upload: string; number: number; bytes: Buffer; created_at: string };
};

const jobs: Migration = {
  async up({ schema }) {
    let table = schema.createTable('jobs').addColumn('id', 'text', (column) => column.primaryKey());
    for (const name of ['owner', 'kind', 'status', 'input', 'upload', 'folder', 'created_at', 'updated_at']) {
      table = table.addColumn(name, 'text', required) as typeof table;
    }
    const statements = [
      table
        .addColumn('progress', 'double precision', required)
        .addColumn('outcome', 'text')
        .addColumn('runs', 'integer', required)
        .addColumn('crashes', 'integer', required),
      schema.createIndex('jobs_by_status').on('jobs').columns(['status', 'updated_at']),
      schema
        .createTable('job_parts')
        .addColumn('job', 'text', (column) => column.notNull().references('jobs.id').onDelete('cascade'))
        .addColumn('number', 'integer', required)
        .addColumn('body', 'text', required)
        .addPrimaryKeyConstraint('job_parts_key', ['job', 'number']),
    ];
    for (const statement of statements) await statement.ifNotExists().execute();
  },
};

const files: Migration = {
  async up({ schema }) {
    await withColumns(
      schema.createTable('job_files'),
      ['text', 'upload created_at'],
      ['integer', 'number'],
      ['bytea', 'bytes'],
    )
      .addPrimaryKeyConstraint('job_files_key', ['upload', 'number'])
      .ifNotExists()
      .execute();
  },
};

export const openTables = (store: Store): Promise<Kysely<Tables>> =>
  store.tables('jobs', { '001-jobs': jobs, '002-files': files });
