// Where a problem gathers: in a product, or in a value of another column, such as a version or a city.
import type { Filter, Place } from '@bolchal/review-views';
import { sql } from 'kysely';
import { isChanging } from '../import/columns';
import { countReviews } from '../reviews';
import type { Ask } from './ask';
import { HAS_TEXT, inSample, passes, STANDS } from './filter';
import { beyondChance, fourPlaces, rate, surprise, without, type Share } from './surprise';

/** A column's value, with the problems of its reviews. The product's column has no name. */
type Cell = { readonly column?: string; readonly value: string; reviews: number; readonly hits: Map<string, number> };
type Row = { product: string | null; fields: string; types: string | null };

const SAMPLE = 10_000;
const FEWEST_COMPLAINTS = 5;
const LEAST_RATIO = 2;
const LEAST_PART = 0.15;
const MOST_PLACES = 12;
const BETWEEN_TYPES = '\n';

const newCell = (column: string | undefined, value: string): Cell => ({ column, value, reviews: 0, hits: new Map() });
const shareIn = ({ hits, reviews }: Cell, type: string): Share => ({ hits: hits.get(type) ?? 0, reviews });

/** For each column, the counts of all its filled cells, and those of each value. Case is ignored, as a filter does. */
function countCells(rows: readonly Row[]): Map<string | undefined, { all: Cell; values: Map<string, Cell> }> {
  const columns = new Map();
  for (const { product, fields, types } of rows) {
    for (const [name, value] of [[undefined, product], ...JSON.parse(fields)] as [string | undefined, string][]) {
      if (!value) continue;
      const column = columns.get(name) ?? columns.set(name, { all: newCell(name, ''), values: new Map() }).get(name);
      const key = value.toLowerCase();
      if (!column.values.has(key)) column.values.set(key, newCell(name, value));
      for (const cell of [column.all, column.values.get(key)] as Cell[]) {
        cell.reviews++;
        for (const type of types?.split(BETWEEN_TYPES) ?? []) cell.hits.set(type, (cell.hits.get(type) ?? 0) + 1);
      }
    }
  }
  return columns;
}

/** The strongest place of each problem that has one. */
function findCandidates(rows: readonly Row[], { isShown }: Ask): Omit<Place, 'reviews'>[] {
  const tests = [...countCells(rows)]
    .filter(([name]) => name === undefined || !isChanging(name))
    .flatMap(([, { all, values }]) =>
      [...values.values()]
        .filter(({ reviews }) => reviews >= FEWEST_COMPLAINTS)
        .flatMap((cell) => [...cell.hits.keys()].map((type) => ({ cell, type, all: shareIn(all, type) }))),
    );
  const found = tests.flatMap(({ cell, type, all }) => {
    const { column, value } = cell;
    const here = shareIn(cell, type);
    const elsewhere = without(all, here);
    const strength = surprise(here, elsewhere);
    const isLarge = here.hits >= Math.max(FEWEST_COMPLAINTS, LEAST_PART * all.hits);
    if (!isLarge || !(rate(here) >= LEAST_RATIO * rate(elsewhere)) || strength < beyondChance(tests.length)) return [];
    if (column !== undefined && isShown && !isShown(column, value)) return [];
    const shares = { share: fourPlaces(rate(here)), elsewhere: fourPlaces(rate(elsewhere)) };
    return { place: { problem: type, column, value, ...shares }, strength };
  });
  const ranked = found.sort((left, right) => right.strength - left.strength).map(({ place }) => place);
  const isFirst = (place: (typeof ranked)[number]): boolean =>
    ranked.find(({ problem }) => problem === place.problem) === place;
  return ranked.filter(isFirst).slice(0, MOST_PLACES);
}

/** Places are found in a sample of the reviews, and their complaints are then counted in all. */
export async function findPlaces(ask: Ask): Promise<Place[]> {
  const { db, set, filter, hide } = ask;
  const types = sql`select string_agg(type, ${BETWEEN_TYPES}) from review_problems where review = reviews.id and ${STANDS}`;
  const sampled = inSample('reviews.id', SAMPLE / (await countReviews(db, set, filter)));
  const sample = await sql<Row>`
    select product, fields, (${types}) as types from reviews
    where ${sampled} and ${passes(set, filter)} and ${HAS_TEXT} order by id`.execute(db);
  const candidates = findCandidates(sample.rows, ask);
  const values = candidates.map(({ value }) => value);
  const shown = hide ? await hide(values) : values;
  const places = [];
  for (const place of candidates.filter(({ value }, index) => shown[index] === value)) {
    const { problem, column, value } = place;
    const own: Filter = column === undefined ? { product: value } : { fields: { [column]: value } };
    const { rows } = await sql<{ count: number }>`
      select count(*) as count from review_problems cross join reviews
      where review_problems.set_id = ${set} and type = ${problem} and ${STANDS} and reviews.id = review
        and ${passes(set, own)} and ${passes(set, filter)}`.execute(db);
    places.push({ ...place, reviews: Number(rows[0]!.count) });
  }
  return places;
}
