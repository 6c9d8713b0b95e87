import { execFile } from 'node:child_process';
import { createReadStream, existsSync } from 'node:fs';
import { access, chmod, constants, copyFile, mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { explainWriteError, finishSaving, isUnfinished, saveFile, saveFolder } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import pg from 'pg';
import { connectSqlite, OWNER_ONLY, SQLITE_FILE } from './sqlite';

type Place = { readonly databaseUrl?: string; readonly home: string };

const DUMP_FILE = 'postgres.dump';
const UPLOADS = 'uploads';

const refuse = (problem: string, cause?: unknown): never => {
  throw new BolchalError('invalid_input', problem, { cause });
};

/** The password goes in the environment, where other users of the machine cannot see it. */
async function runClient(program: string, databaseUrl: string, options: string[]): Promise<void> {
  const url = new URL(databaseUrl);
  const env = { ...process.env, ...(url.password && { PGPASSWORD: decodeURIComponent(url.password) }) };
  url.password = '';
  await promisify(execFile)(program, ['--no-owner', '--no-privileges', `--dbname=${url}`, ...options], { env }).catch(
    (cause) => {
      const reason =
        cause.code === 'ENOENT'
          ? "It is not installed: install PostgreSQL's client programs."
          : String(cause.stderr).split('\n')[0];
      throw new BolchalError('unavailable', `${program} failed. ${reason}`, { cause });
    },
  );
}

async function makePrivateFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 }).catch((cause: unknown) => {
    throw explainWriteError(path, cause);
  });
}

async function copyUploads(from: string, to: string): Promise<void> {
  if (!existsSync(join(from, UPLOADS))) return;
  await makePrivateFolder(join(to, UPLOADS));
  for (const name of await readdir(join(from, UPLOADS))) {
    const copy = join(to, UPLOADS, name);
    // A job that ends meanwhile takes its file with it.
    await copyFile(join(from, UPLOADS, name), copy).then(
      () => chmod(copy, OWNER_ONLY),
      (error) => error.code === 'ENOENT' || Promise.reject(error),
    );
  }
}

async function copySqlite(home: string, copy: string): Promise<void> {
  try {
    const database = await connectSqlite(join(home, SQLITE_FILE));
    try {
      database.prepare('vacuum into ?').run([copy]);
    } finally {
      database.close();
    }
  } catch (cause) {
    if (cause instanceof BolchalError) throw cause;
    const isWritable = await access(home, constants.W_OK).then(
      () => true,
      () => false,
    );
    const remedy = isWritable
      ? 'Check your access to it, and the room for the backup.'
      : 'The folder is read-only, and SQLite must write beside a database to read it. Back up as its owner, or from a copy.';
    const problem = `The database in "${home}" cannot be copied (${(cause as Error).message}).`;
    throw new BolchalError('unavailable', `${problem} ${remedy}`, { cause });
  }
}

/** Copies all that is stored into a new folder, as it was at one moment. The services may go on running. */
export async function backUp({ databaseUrl, home }: Place, folder: string): Promise<void> {
  if (!(await readdir(folder).catch(() => [])).every(isUnfinished))
    refuse(`"${folder}" is not empty. Name a new folder.`);
  if (!databaseUrl && !existsSync(join(home, SQLITE_FILE)))
    refuse(`There is no database in "${home}". Check BOLCHAL_HOME.`);
  await makePrivateFolder(folder);
  await saveFolder(folder, async (aside) => {
    const copy = join(aside, databaseUrl ? DUMP_FILE : SQLITE_FILE);
    await copyUploads(home, aside);
    await (databaseUrl
      ? runClient('pg_dump', databaseUrl, ['--format=custom', `--file=${copy}`])
      : copySqlite(home, copy));
    await chmod(copy, OWNER_ONLY);
    // Again, for the jobs that were added while the database was copied.
    await copyUploads(home, aside);
  });
}

async function hasTables(connectionString: string): Promise<boolean> {
  const pool = new pg.Pool({ connectionString });
  const found = pool
    .query('select 1 from information_schema.tables where table_schema = current_schema()')
    .catch((cause) => {
      throw new BolchalError(
        'unavailable',
        `The database at DATABASE_URL cannot be opened (${cause.message || cause.code}).`,
        { cause },
      );
    });
  return (await found.finally(() => pool.end())).rows.length > 0;
}

/** Never writes over data. */
export async function restore({ databaseUrl, home }: Place, folder: string): Promise<void> {
  finishSaving(folder);
  const [own, other] = (databaseUrl ? [DUMP_FILE, SQLITE_FILE] : [SQLITE_FILE, DUMP_FILE]).map((name) =>
    join(folder, name),
  ) as [string, string];
  if (existsSync(other))
    refuse(`"${folder}" is a backup of ${databaseUrl ? 'SQLite. Unset' : 'PostgreSQL. Set'} DATABASE_URL.`);
  if (!existsSync(own)) refuse(`"${folder}" holds no finished backup. Check the path.`);
  const target = join(home, SQLITE_FILE);
  if (databaseUrl ? await hasTables(databaseUrl) : [target, `${target}-wal`].some(existsSync)) {
    refuse(
      `There is data already ${databaseUrl ? 'at DATABASE_URL. Name an empty database' : `in "${home}". Name a new BOLCHAL_HOME`}.`,
    );
  }
  await makePrivateFolder(home);
  await copyUploads(folder, home);
  if (databaseUrl) return runClient('pg_restore', databaseUrl, ['--single-transaction', own]);
  await saveFile(target, createReadStream(own), { mode: OWNER_ONLY });
}
