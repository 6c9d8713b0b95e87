import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { BolchalError } from '@bolchal/text';
import {
  Kysely,
  Migrator,
  PostgresDialect,
  SqliteDialect,
  type Dialect,
  type Migration,
  type SqliteStatement,
} from 'kysely';
import Database from 'libsql';
import pg from 'pg';

/** PostgreSQL at `databaseUrl`; otherwise SQLite in the folder `home`, or in memory if there is none. */
export type StoreSettings = { readonly databaseUrl?: string; readonly home?: string };

export type Store = {
  /** The type of a primary key that numbers its rows. */
  readonly serial: 'serial' | 'integer';
  /** Whether other machines can reach it. */
  readonly isShared: boolean;
  /** Brings one part's tables up to date, and gives the database as that part sees it. */
  tables<Tables>(part: string, migrations: Record<string, Migration>): Promise<Kysely<Tables>>;
  close(): Promise<void>;
};

export const SQLITE_FILE = 'bolchal.db';
const CACHE_KILOBYTES = 80_000;
// Preparing a short statement takes longer than running it.
const [MOST_PREPARED, LONGEST_PREPARED] = [300, 2000];
const WAIT_MILLISECONDS = 10_000;

async function sqlite(home?: string): Promise<Dialect> {
  if (home) await mkdir(home, { recursive: true, mode: 0o700 });
  const database = new Database(home ? join(home, SQLITE_FILE) : ':memory:');
  // A commit is in the log before it returns, so it outlives the process. Deleted text is overwritten.
  database.exec(`pragma busy_timeout = ${WAIT_MILLISECONDS}; pragma journal_mode = wal; pragma synchronous = normal;
    pragma foreign_keys = on; pragma secure_delete = on; pragma cache_size = -${CACHE_KILOBYTES}`);
  const prepared = new Map<string, SqliteStatement>();
  function prepare(sql: string): SqliteStatement {
    if (prepared.size > MOST_PREPARED) prepared.clear();
    const statement = prepared.get(sql) ?? database.prepare(sql);
    if (sql.length <= LONGEST_PREPARED) prepared.set(sql, statement);
    return statement;
  }
  return new SqliteDialect({ database: { prepare, close: () => database.close() } });
}

function postgres(connectionString: string): Dialect {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: WAIT_MILLISECONDS });
  // The pool drops a broken connection by itself, and its query fails; an unheard event would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

export async function openStore({ databaseUrl, home }: StoreSettings): Promise<Store> {
  function unusable(cause: unknown): never {
    const place = databaseUrl ? 'at DATABASE_URL' : `in "${home}"`;
    const remedy = `Check ${databaseUrl ? 'the address and the server' : 'BOLCHAL_HOME'}, and that no newer Bolchal wrote it.`;
    const reason = (cause as Error).message || (cause as NodeJS.ErrnoException).code;
    throw new BolchalError('unavailable', `The database ${place} cannot be opened (${reason}). ${remedy}`, { cause });
  }

  const db = new Kysely({ dialect: databaseUrl ? postgres(databaseUrl) : await sqlite(home).catch(unusable) });
  return {
    isShared: !!databaseUrl,
    serial: databaseUrl ? 'serial' : 'integer',
    async tables<Tables>(part: string, migrations: Record<string, Migration>) {
      const { error } = await new Migrator({
        db,
        provider: { getMigrations: async () => migrations },
        migrationTableName: `${part}_migrations`,
        migrationLockTableName: 'migration_lock',
      }).migrateToLatest();
      if (error) unusable(error);
      return db as Kysely<Tables>;
    },
    close: () => db.destroy(),
  };
}
