import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { backUp, restore } from './backup';
import { scratchStores } from './scratch-stores';
import { connectSqlite } from './sqlite';
import { openStore } from './store';

const NOTES = { '001': { up: ({ schema }) => schema.createTable('notes').addColumn('text', 'text').execute() } };
const [sqlite, postgres] = scratchStores();

describe('SQLite', () => {
  let scratch, home, store, db;
  beforeEach(async () => {
    ({ home } = (scratch = await sqlite.create()).settings);
    db = await (store = await openStore({ home })).tables('notes', NOTES);
    await db
      .insertInto('notes')
      .values({ text: 'private words '.repeat(900) })
      .execute();
  });
  afterEach(() => store.close().then(scratch.remove));

  const files = (folder) =>
    readdirSync(folder, { recursive: true })
      .map((name) => join(folder, name))
      .filter((path) => statSync(path).isFile());
  // Closing a database's file would drop this process's locks on it, so another process searches.
  const isOnDisk = () => spawnSync('grep', ['-rq', 'private words', home]).status === 0;
  async function untilGone() {
    while (isOnDisk()) await setTimeout(100);
  }

  test.each([
    ['alone', (remove) => remove(db)],
    ['in a transaction', (remove) => db.transaction().execute(remove)],
  ])('text that is deleted %s leaves the disk at once', async (_, how) => {
    expect(isOnDisk()).toBe(true);
    await how((each) => each.deleteFrom('notes').execute());
    expect(isOnDisk()).toBe(false);
  });

  test('text that is overwritten leaves the disk, once another reader has done with it', async () => {
    const reader = await connectSqlite(join(home, 'bolchal.db'));
    reader.exec('begin');
    reader.prepare('select * from notes').all();
    await db.updateTable('notes').set({ text: '' }).execute();
    await db.deleteFrom('notes').where('text', '=', 'other').execute();
    expect(isOnDisk()).toBe(true);
    reader.exec('commit');
    await untilGone();
    reader.close();
  });

  test('only their owner can read the database, its backup and its restored copy, in folders that were there', async () => {
    const [backup, restored] = [join(home, 'backup'), join(home, 'restored')];
    expect(files(home).map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
    for (const path of files(home)) chmodSync(path, 0o644);
    await (await openStore({ home })).close();
    for (const folder of [join(backup, '.unfinished-killed'), restored, join(home, 'uploads')])
      mkdirSync(folder, { recursive: true });
    writeFileSync(join(home, 'uploads', 'call'), 'audio', { mode: 0o644 });
    await backUp({ home }, backup);
    await restore({ home: restored }, backup);
    expect(files(home).filter((path) => statSync(path).mode & 0o077)).toEqual([join(home, 'uploads', 'call')]);
    expect(readdirSync(backup)).toEqual(['bolchal.db', 'uploads']);
    expect(readFileSync(join(restored, 'bolchal.db')).includes('private words')).toBe(true);
  });
});

(postgres ? test : test.skip)('two schemas of one PostgreSQL database each hold their own data', async () => {
  const { settings, remove } = await postgres.create();
  const inSchema = (name) => openStore({ databaseUrl: `${settings.databaseUrl}?options=-csearch_path%3D${name}` });
  const stores = [await openStore(settings), await inSchema('second'), await inSchema('absent')];
  try {
    const first = await stores[0].tables('notes', NOTES);
    await first.insertInto('notes').values({ text: 'first' }).execute();
    await sql`create schema second`.execute(first);
    expect(await (await stores[1].tables('notes', NOTES)).selectFrom('notes').selectAll().execute()).toEqual([]);
    await expect(stores[2].tables('notes', NOTES)).rejects.toThrow(/no schema on its search_path/);
  } finally {
    await Promise.all(stores.map((store) => store.close())).then(remove);
  }
});
