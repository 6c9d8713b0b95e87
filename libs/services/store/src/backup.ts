import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BolchalError } from '@bolchal/text';
import Database from 'libsql';
import pg from 'pg';
import { SQLITE_FILE } from './store';

type Place = { readonly databaseUrl?: string; readonly home: string };

const [DUMP_FILE, UPLOADS] = ['postgres.dump', 'uploads'];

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

async function copyUploads(from: string, to: string): Promise<void> {
  if (!existsSync(join(from, UPLOADS))) return;
  await mkdir(join(to, UPLOADS), { recursive: true, mode: 0o700 });
  for (const name of await readdir(join(from, UPLOADS))) {
    // A job that ends meanwhile takes its file with it.
    await cp(join(from, UPLOADS, name), join(to, UPLOADS, name)).catch(
      (error) => error.code === 'ENOENT' || Promise.reject(error),
    );
  }
}

/** Copies all that is stored into a new folder, as it was at one moment. The services may go on running. */
export async function backUp({ databaseUrl, home }: Place, folder: string): Promise<void> {
  if ((await readdir(folder).catch(() => [])).length) refuse(`"${folder}" is not empty. Name a new folder.`);
  if (!databaseUrl && !existsSync(join(home, SQLITE_FILE)))
    refuse(`There is no database in "${home}". Check BOLCHAL_HOME.`);
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((cause) =>
    refuse(`"${folder}" cannot be made (${cause.code}).`, cause),
  );
  const unfinished = join(folder, 'unfinished');
  await copyUploads(home, folder);
  if (databaseUrl) await runClient('pg_dump', databaseUrl, ['--format=custom', `--file=${unfinished}`]);
  else {
    const database = new Database(join(home, SQLITE_FILE));
    database.prepare('vacuum into ?').run([unfinished]);
    database.close();
  }
  // Again, for the jobs that were added while the database was copied.
  await copyUploads(home, folder);
  await rename(unfinished, join(folder, databaseUrl ? DUMP_FILE : SQLITE_FILE));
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
  await mkdir(home, { recursive: true, mode: 0o700 });
  await copyUploads(folder, home);
  if (databaseUrl) return runClient('pg_restore', databaseUrl, ['--single-transaction', own]);
  await cp(own, `${target}.part`);
  await rename(`${target}.part`, target);
}
