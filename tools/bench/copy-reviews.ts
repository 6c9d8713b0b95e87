import { countRows, openStore } from '@bolchal/store';
import { sql } from 'kysely';

/** Doubles the one data set in a home until it has `total` reviews, with their labels and without running a model. */
export async function copyReviews(home: string, total: number): Promise<void> {
  const store = await openStore({ home });
  const db = await store.tables<{ reviews: object }>('bench', {});
  const tables = await db.introspection.getTables();
  for (let size = await countRows(db.selectFrom('reviews')); size < total; size *= 2) {
    for (const name of ['reviews', 'review_aspects', 'review_problems', 'review_entries']) {
      const columns = tables.find((table) => table.name === name)!.columns.map((column) => column.name);
      const id = name === 'reviews' ? 'id' : 'review';
      const changed = { [id]: sql`${sql.id(id)} + ${size}`, key: sql`'copy ' || (id + ${sql.lit(size)})` };
      await sql`insert into ${sql.table(name)} (${sql.join(columns.map((column) => sql.id(column)))})
        select ${sql.join(columns.map((column) => changed[column] ?? sql.id(column)))} from ${sql.table(name)}
        where ${sql.id(id)} <= ${total - size}`.execute(db);
    }
  }
  await store.close();
}
