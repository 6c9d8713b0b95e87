import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Filter, Review } from '@bolchal/review-views';
import { countRows } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import { sql, type Expression, type SqlBool } from 'kysely';
import { HAS_TEXT, passes, STANDS } from './findings/filter';
import type { Database } from './tables';

const REVIEWS_AT_ONCE = 500;

export async function withLabels(db: Database, ids: readonly { id: number }[]): Promise<Review[]> {
  const wanted = ids.map(({ id }) => id);
  if (!wanted.length) return [];
  const rows = await db.selectFrom('reviews').selectAll().where('id', 'in', wanted).execute();
  const reviews = new Map(
    rows.map(({ set_id, key, source_id, score, corrected, fields, ...review }): [number, Review] => [
      review.id,
      {
        ...review,
        sourceId: source_id ?? undefined,
        corrected: corrected === 1,
        fields: Object.fromEntries(JSON.parse(fields)),
        problems: [],
        aspects: [],
      },
    ]),
  );
  for (const row of await db
    .selectFrom('review_aspects')
    .selectAll()
    .where('review', 'in', wanted)
    .orderBy('start')
    .execute()) {
    const { start, end, category, label } = row;
    reviews
      .get(row.review)
      ?.aspects.push({ start, end, category, label, evidence: { start: row.evidence_start, end: row.evidence_end } });
  }
  const problems = db.selectFrom('review_problems').where('review', 'in', wanted).where(STANDS);
  for (const { review, type, score, ...evidence } of await problems
    .select(['review', 'type', 'score', 'evidence_start as start', 'evidence_end as end'])
    .orderBy('score', 'desc')
    .orderBy('type')
    .execute()) {
    reviews.get(review)?.problems.push({ type, score, evidence });
  }
  return wanted.flatMap((id) => reviews.get(id) ?? []);
}

export const idsWhere = (db: Database, condition: Expression<SqlBool>) =>
  db.selectFrom('reviews').select('id').where(condition);

export const countReviews = (db: Database, set: string, filter: Filter): Promise<number> =>
  countRows(db.selectFrom('reviews').where(passes(set, filter)).where(HAS_TEXT));

/** Those that are listed after a review, whether or not it still passes the filter. */
async function listedAfter(db: Database, set_id: string, id: number): Promise<Expression<SqlBool>> {
  const { date } = await reviewWhere(db, { set_id, id });
  if (date === null) return sql`(date is null and id > ${id})`;
  return sql`(date is null or date < ${date} or date = ${date} and id > ${id})`;
}

/** The latest first. */
export async function listReviews(
  db: Database,
  set: string,
  filter: Filter,
  { count, skip = 0, after }: { count: number; skip?: number; after?: number },
): Promise<Review[]> {
  const latest = idsWhere(db, passes(set, filter))
    .where(HAS_TEXT)
    .orderBy(sql`date desc nulls last`)
    .orderBy('id');
  const rest = after === undefined ? latest : latest.where(await listedAfter(db, set, after));
  return withLabels(db, await rest.limit(count).offset(skip).execute());
}

async function* pagesOfIds(db: Database, set: string, filter: Filter): AsyncIterable<{ id: number }[]> {
  const ids = await idsWhere(db, passes(set, filter)).orderBy('id').execute();
  for (let start = 0; start < ids.length; start += REVIEWS_AT_ONCE) {
    yield ids.slice(start, start + REVIEWS_AT_ONCE);
    await nextTurn();
  }
}

/** In the order in which they came, ratings with no text included. */
export async function* inPages(db: Database, set: string, filter: Filter): AsyncIterable<Review[]> {
  for await (const ids of pagesOfIds(db, set, filter)) yield withLabels(db, ids);
}

/** The other columns of each review in a set. */
export async function* allFields(db: Database, set: string): AsyncIterable<Review['fields']> {
  for await (const ids of pagesOfIds(db, set, {})) {
    const some = db
      .selectFrom('reviews')
      .select('fields')
      .where(
        'id',
        'in',
        ids.map(({ id }) => id),
      );
    for (const { fields } of await some.execute()) yield Object.fromEntries(JSON.parse(fields));
  }
}

export async function reviewWhere(db: Database, where: { set_id: string; id?: number; key?: string }): Promise<Review> {
  const [review] = await withLabels(
    db,
    await db
      .selectFrom('reviews')
      .select('id')
      .where((row) => row.and(where))
      .execute(),
  );
  if (!review) throw new BolchalError('not_found', 'This data set has no such review.');
  return review;
}
export const reviewWithKey = (db: Database, set_id: string, key: string): Promise<Review> =>
  reviewWhere(db, { set_id, key });
