import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Bolchal } from '@bolchal/nlp';
import type { Filter, Label, Review } from '@bolchal/review-views';
import { countRows } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import { sql, type Expression, type SqlBool } from 'kysely';
import { HAS_TEXT, passes } from './findings/filter';
import { findGist } from './import/judge';
import { CORRECTED_SCHEME } from './sets';
import type { Database } from './tables';

/** `start` says which of the review's aspects. */
export type Correction = {
  readonly sentiment?: Label;
  readonly aspect?: {
    readonly start: number;
    readonly label?: Label;
    readonly category?: string;
    readonly remove?: boolean;
  };
};

const REVIEWS_AT_ONCE = 500;

export async function withAspects(db: Database, ids: readonly { id: number }[]): Promise<Review[]> {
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
  return wanted.flatMap((id) => reviews.get(id) ?? []);
}

export const idsWhere = (db: Database, condition: Expression<SqlBool>) =>
  db.selectFrom('reviews').select('id').where(condition);

export const countReviews = (db: Database, set: string, filter: Filter): Promise<number> =>
  countRows(db.selectFrom('reviews').where(passes(set, filter)).where(HAS_TEXT));

/** The latest first. */
export async function listReviews(
  db: Database,
  set: string,
  filter: Filter,
  skip: number,
  count: number,
): Promise<Review[]> {
  const latest = idsWhere(db, passes(set, filter))
    .where(HAS_TEXT)
    .orderBy(sql`date desc nulls last`)
    .orderBy('id');
  return withAspects(db, await latest.limit(count).offset(skip).execute());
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
  for await (const ids of pagesOfIds(db, set, filter)) yield withAspects(db, ids);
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

async function reviewWhere(db: Database, where: { set_id: string; id?: number; key?: string }): Promise<Review> {
  const [review] = await withAspects(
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

export async function correct(
  nlp: Bolchal,
  db: Database,
  set_id: string,
  id: number,
  { sentiment, aspect }: Correction,
): Promise<Review> {
  const { text, aspects } = await reviewWhere(db, { set_id, id });
  if (!text) throw new BolchalError('invalid_input', 'A rating with no text has no labels to correct.');
  const evidence = aspects.find(({ start }) => start === aspect?.start)?.evidence;
  if (aspect && !evidence) throw new BolchalError('not_found', `No aspect of this review starts at ${aspect.start}.`);
  const gist =
    aspect?.label &&
    (aspect.label === 'negative' ? await findGist(text.slice(evidence!.start, evidence!.end), nlp) : '');
  await db.transaction().execute(async (all) => {
    await all
      .updateTable('reviews')
      .set({ corrected: 1, sentiment, score: sentiment && 1 })
      .where('id', '=', id)
      .execute();
    if (!aspect) return;
    const { start, label, category, remove } = aspect;
    const changes = { start, label, gist, category, scheme: category === undefined ? undefined : CORRECTED_SCHEME };
    if (remove)
      await all
        .deleteFrom('review_aspects')
        .where((row) => row.and({ review: id, start }))
        .execute();
    else
      await all
        .updateTable('review_aspects')
        .set(changes)
        .where((row) => row.and({ review: id, start }))
        .execute();
  });
  return reviewWhere(db, { set_id, id });
}
