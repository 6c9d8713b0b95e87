import type { ColumnDataType, ColumnDefinitionBuilder, CreateTableBuilder, SelectQueryBuilder } from 'kysely';

type Table = CreateTableBuilder<string, string>;

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** A reference whose row goes when its parent does. */
export const ownedBy = (parent: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(parent).onDelete('cascade');

/** Adds columns in order. A name that ends in `?` may be null. */
export function withColumns(table: Table, ...groups: [ColumnDataType, string][]): Table {
  const columns = groups.flatMap(([type, names]) => names.split(' ').map((name) => ({ type, name })));
  return columns.reduce(
    (all, { type, name }) => all.addColumn(name.replace('?', ''), type, name.endsWith('?') ? undefined : required),
    table,
  );
}

/** The number of rows that a query finds. PostgreSQL gives it as a string. */
export async function countRows<Tables, Name extends keyof Tables>(
  query: SelectQueryBuilder<Tables, Name, object>,
): Promise<number> {
  const counting = query.select(({ fn }) => fn.countAll().as('count'));
  return Number(((await counting.executeTakeFirstOrThrow()) as { count: unknown }).count);
}
