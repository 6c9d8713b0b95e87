// What problems and aspects have in common: the reviews that complain of each, day by day.
import type { Period } from '@bolchal/review-views';
import { sql, type RawBuilder } from 'kysely';
import type { Ask } from './ask';
import type { Day } from './changes';
import { passes, STANDS } from './filter';
import { fourPlaces } from './surprise';
import { addUp, type Group } from './tallies';

type Totals = { reviews: number; rated: number; stars: number };
/** `ids` has commas between, since one cell is fetched far faster than many rows. */
type OnDay = { readonly hits: number; readonly ids: string };
export type Complaints = Totals & { readonly name: string; readonly onDay: Map<string | null, OnDay> };

/** `pairs` selects a `name` and a `review`, and no pair twice. */
async function count({ db, set, filter }: Ask, pairs: RawBuilder<unknown>): Promise<Complaints[]> {
  const { rows } = await sql<Totals & { name: string; date: string | null; ids: string }>`
    select name, date, count(*) as reviews, count(rating) as rated, sum(rating) as stars,
      string_agg(cast(review as text), ',') as ids
    from (${pairs}) as complaints cross join reviews
    where reviews.id = review and ${passes(set, filter)} group by name, date order by name`.execute(db);
  const all = new Map<string, Complaints>();
  for (const { name, date, ids, ...sums } of rows) {
    const own = all.get(name) ?? { name, reviews: 0, rated: 0, stars: 0, onDay: new Map() };
    // PostgreSQL gives its counts as strings.
    for (const total of ['reviews', 'rated', 'stars'] as const) own[total] += Number(sums[total]);
    all
      .set(name, own)
      .get(name)!
      .onDay.set(date, { hits: Number(sums.reviews), ids });
  }
  return [...all.values()];
}

export const countProblems = (ask: Ask): Promise<Complaints[]> =>
  count(ask, sql`select type as name, review from review_problems where set_id = ${ask.set} and ${STANDS}`);

export const countAspectComplaints = (ask: Ask): Promise<Complaints[]> =>
  count(
    ask,
    sql`select distinct category as name, review from review_aspects where set_id = ${ask.set} and label = 'negative'`,
  );

/** Their part of all the complaints of their kind. */
export const weightAmong = (all: readonly Complaints[], own: Complaints): number =>
  own.reviews / all.reduce((sum, { reviews }) => sum + reviews, 0);

/** The days on which there were reviews, in order. */
export function byDay({ onDay }: Complaints, days: readonly Group[]): Day[] {
  return days
    .flatMap(({ name: date, reviews }) => (date && reviews ? { date, reviews, hits: onDay.get(date)?.hits ?? 0 } : []))
    .sort((left, right) => (left.date < right.date ? -1 : 1));
}

export function idsDuring({ onDay }: Complaints, { from, to }: Period): number[] {
  const own = [...onDay].flatMap(([date, { ids }]) => (date && date >= from && date <= to ? ids : []));
  return JSON.parse(`[${own.join()}]`);
}

/** How far the mean rating would rise if those that complain were like the rest. */
export function starsLost({ rated, stars }: Omit<Totals, 'reviews'>, days: readonly Group[]): number | null {
  const allRated = addUp(days, 'rated');
  const allStars = addUp(days, 'stars');
  const others = (allStars - stars) / (allRated - rated);
  return allRated ? fourPlaces(Math.max(0, others - allStars / allRated || 0)) : null;
}
