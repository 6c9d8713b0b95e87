import { BolchalError } from '@bolchal/text';
import { Kysely, Migrator, PostgresDialect, sql, type KyselyConfig, type Migration } from 'kysely';
import pg from 'pg';
import { openSqlite, WAIT_MILLISECONDS } from './sqlite';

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

function openPostgres(connectionString: string): KyselyConfig {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: WAIT_MILLISECONDS });
  // The pool drops a broken connection by itself, and its query fails; an unheard event would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return { dialect: new PostgresDialect({ pool }) };
}

/** Kysely looks for its own tables in every schema unless it is told which one is ours. */
async function currentSchema(db: Kysely<unknown>): Promise<string> {
  const { rows } = await sql<{ name: string | null }>`select current_schema() as name`.execute(db);
  if (!rows[0]!.name) throw new Error('no schema on its search_path exists');
  return rows[0]!.name;
}

export async function openStore({ databaseUrl, home }: StoreSettings): Promise<Store> {
  function unusable(cause: unknown): never {
    if (cause instanceof BolchalError) throw cause;
    const place = databaseUrl ? 'at DATABASE_URL' : `in "${home}"`;
    const remedy = `Check ${databaseUrl ? 'the address and the server' : 'BOLCHAL_HOME'}, and that no newer Bolchal wrote it.`;
    const reason = (cause as Error).message || (cause as NodeJS.ErrnoException).code;
    throw new BolchalError('unavailable', `The database ${place} cannot be opened (${reason}). ${remedy}`, { cause });
  }

  const db = new Kysely<unknown>(databaseUrl ? openPostgres(databaseUrl) : await openSqlite(home).catch(unusable));
  return {
    isShared: !!databaseUrl,
    serial: databaseUrl ? 'serial' : 'integer',
    async tables<Tables>(part: string, migrations: Record<string, Migration>) {
      const { error } = await new Migrator({
        db,
        provider: { getMigrations: async () => migrations },
        migrationTableName: `${part}_migrations`,
        migrationLockTableName: 'migration_lock',
        migrationTableSchema: databaseUrl ? await currentSchema(db).catch(unusable) : undefined,
      }).migrateToLatest();
      if (error) unusable(error);
      return db as Kysely<Tables>;
    },
    close: () => db.destroy(),
  };
}
