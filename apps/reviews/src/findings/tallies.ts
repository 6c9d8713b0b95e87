import { periodsOver, type Filter, type Findings, type Tally } from '@bolchal/review-views';
import { sql } from 'kysely';
import type { Database } from '../tables';
import { HAS_TEXT, MISMATCH, passes } from './filter';

const MOST_PRODUCTS = 30;
const SUMS = ['reviews', 'negative', 'neutral', 'positive', 'unknown', 'rated', 'stars', 'mismatches', 'rows'] as const;
export type Group = Record<(typeof SUMS)[number], number> & { name: string | null };

/** The reviews' counts for each value of a column. */
export async function groupsBy(
  db: Database,
  column: 'date' | 'language' | 'product',
  set: string,
  filter: Filter,
): Promise<Group[]> {
  const labels = (['negative', 'neutral', 'positive', 'unknown'] as const).map(
    (label) => sql`count(*) filter (where sentiment = ${sql.lit(label)}) as ${sql.id(label)}`,
  );
  const { rows } = await sql<Group>`
    select min(${sql.ref(column)}) as name, count(*) filter (where ${HAS_TEXT}) as reviews, count(*) as "rows", ${sql.join(labels)}, count(rating) as rated, sum(rating) as stars,
      count(*) filter (where ${MISMATCH}) as mismatches
    from reviews where ${passes(set, filter)} ${sql.raw(column === 'product' ? 'and product is not null' : '')}
    group by ${sql.raw(column === 'product' ? 'lower(product)' : column)} ${sql.raw(column === 'date' ? '' : `order by 2 desc, 1 limit ${MOST_PRODUCTS}`)}`.execute(
    db,
  );
  // PostgreSQL gives its counts as strings.
  return rows.map((row) => ({ ...row, ...Object.fromEntries(SUMS.map((sum) => [sum, Number(row[sum])])) }));
}

export const addUp = (groups: readonly Group[], name: (typeof SUMS)[number]): number =>
  groups.reduce((total, group) => total + group[name], 0);

export function tally(groups: readonly Group[]): Tally {
  const [reviews, negative, neutral, positive, unknown, rated, stars] = SUMS.map((name) => addUp(groups, name));
  return {
    reviews,
    negative,
    neutral,
    positive,
    unknown,
    rating: rated ? Number((stars! / rated).toFixed(4)) : null,
  } as Tally;
}

export function trendByPeriod(days: readonly Group[]): Findings['trend'] {
  const dates = days.flatMap(({ name }) => name ?? []).sort();
  if (!dates.length) return [];
  const first = dates[0]!;
  const last = dates.at(-1)!;
  return periodsOver(first, last).map(({ from, to }) => ({
    // Cut to the reviews' own days, so that a period as a filter stays inside the filter that made it.
    from: from < first ? first : from,
    to: to > last ? last : to,
    ...tally(days.filter(({ name }) => name !== null && name >= from && name <= to)),
  }));
}
