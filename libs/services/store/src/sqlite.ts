import { chmod, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { platformError } from '@bolchal/runtime';
import { SqliteDialect, type KyselyConfig, type SqliteStatement } from 'kysely';
import type Database from 'libsql';
import { LRUCache } from 'lru-cache';
import { LogEraser } from './log-eraser';

export const SQLITE_FILE = 'bolchal.db';
export const OWNER_ONLY = 0o600;
export const WAIT_MILLISECONDS = 10_000;
const CACHE_KILOBYTES = 80_000;
// Preparing a short statement takes longer than running it.
const MOST_PREPARED = 300;
const LONGEST_PREPARED = 2000;
const SUPPORTED =
  'Set DATABASE_URL to use PostgreSQL instead. SQLite runs on Linux and macOS, each on x64 or arm64, and on Windows on x64.';

/** The driver is loaded only here, so that PostgreSQL can be used where it has no build. */
export async function connectSqlite(path: string): Promise<Database.Database> {
  const { default: Driver } = await import('libsql').catch((error: Error) => {
    throw platformError('SQLite', SUPPORTED, error.message);
  });
  const database = new Driver(path);
  database.exec(`pragma busy_timeout = ${WAIT_MILLISECONDS}`);
  return database;
}

/** SQLite gives the files that it makes beside a database the database's own mode. */
async function makePrivateFile(home: string): Promise<string> {
  const path = join(home, SQLITE_FILE);
  await mkdir(home, { recursive: true, mode: 0o700 });
  await writeFile(path, '', { flag: 'wx', mode: OWNER_ONLY }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
  });
  // The last two may be absent, and a mounted disk may have no modes.
  for (const ending of ['', '-wal', '-shm']) await chmod(path + ending, OWNER_ONLY).catch(() => {});
  return path;
}

/** SQLite in the folder `home`, or in memory. */
export async function openSqlite(home?: string): Promise<KyselyConfig> {
  const database = await connectSqlite(home ? await makePrivateFile(home) : ':memory:');
  // A commit is in the log before it returns, so it outlives the process. Deleted text is overwritten.
  database.exec(`pragma journal_mode = wal; pragma synchronous = normal; pragma foreign_keys = on;
    pragma secure_delete = on; pragma cache_size = -${CACHE_KILOBYTES}`);
  const eraser = home ? new LogEraser(database, WAIT_MILLISECONDS) : undefined;
  const prepared = new LRUCache<string, SqliteStatement>({ max: MOST_PREPARED });
  function prepare(sql: string): SqliteStatement {
    const known = prepared.get(sql);
    if (known) return known;
    const statement = database.prepare(sql);
    // Kysely asks this before every run, and the driver would ask SQLite each time.
    Object.defineProperty(statement, 'reader', { value: statement.reader });
    if (sql.length <= LONGEST_PREPARED) prepared.set(sql, statement);
    return statement;
  }
  function close(): void {
    eraser?.close();
    database.close();
  }
  return {
    dialect: new SqliteDialect({ database: { prepare, close } }),
    log: eraser && (({ query }) => eraser.afterStatement(query.query.kind)),
  };
}
