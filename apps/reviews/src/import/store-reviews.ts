import { sql } from 'kysely';
import { judgeAgain } from '../problems/own-types';
import { deleteProblems, storeProblems } from '../problems/stored';
import type { ReviewSet } from '../sets';
import { inParts, type Database } from '../tables';
import type { Judged, Labels } from './judge';
import type { NewReview } from './read-reviews';

/** A column with more values than this can be filtered on, but its values are not listed. */
export const MOST_VALUES = 500;
const LONGEST_VALUE = 100;
// An index takes only so much; a longer term is categorized by its start.
const LONGEST_TERM = 200;

export const termKey = (term: string): string =>
  term
    .toLowerCase()
    .slice(0, LONGEST_TERM)
    .replace(/\p{Cs}/u, '');

async function listValues(db: Database, set_id: string, reviews: readonly NewReview[]): Promise<void> {
  const counts = await db
    .selectFrom('review_values')
    .select(({ fn }) => ['name', fn.countAll().as('count')])
    .where('set_id', '=', set_id)
    .groupBy('name')
    .execute();
  const full = new Set(counts.filter(({ count }) => Number(count) > MOST_VALUES).map(({ name }) => name));
  const pairs = reviews.flatMap(({ fields }) => Object.entries(fields));
  // A long value is not listed, but its column is.
  const short = pairs
    .filter(([name]) => !full.has(name))
    .map(([name, value]) => [name, value.length > LONGEST_VALUE ? '' : value] as const);
  const rows = [...new Map(short.map(([name, value]) => [`${name}\0${value}`, { set_id, name, value }])).values()];
  await inParts(rows, (some) =>
    db
      .insertInto('review_values')
      .values(some)
      .onConflict((each) => each.doNothing())
      .execute(),
  );
}

function factColumns({ review: { key, id, rating, date, product, fields } }: Judged) {
  return {
    key,
    source_id: id ?? null,
    rating: rating ?? null,
    date: date ?? null,
    product: product ?? null,
    fields: JSON.stringify(Object.entries(fields)),
  };
}

function textColumns({ review: { text }, labels }: Judged) {
  if (!labels) return { text, corrected: 0, language: 'und', sentiment: 'none' as const, score: 0 };
  const { language, sentiment } = labels.analysis;
  const code = language.code === 'hi' && language.script === 'Latn' ? 'hi-Latn' : language.code;
  return { text, corrected: 0, language: code, sentiment: sentiment.label, score: sentiment.score };
}

async function storeLabels(db: Database, set: ReviewSet, labelled: readonly [number, Labels][]): Promise<void> {
  const { id: set_id, scheme } = set;
  const aspects = labelled.flatMap(([review, { analysis }]) =>
    analysis.aspects.map(({ text, start, end, category, label, evidence }) => ({
      ...{ set_id, review, scheme, start, end, category, label },
      term: termKey(text),
      evidence_start: evidence.start,
      evidence_end: evidence.end,
    })),
  );
  await inParts(aspects, (some) => db.insertInto('review_aspects').values(some).execute());
  await storeProblems(
    db,
    set_id,
    labelled.flatMap(([review, { analysis }]) => analysis.problems.map((problem) => ({ review, ...problem }))),
  );
  if (labelled.length) await judgeAgain(db, set_id, Math.min(...labelled.map(([review]) => review)));
  const entries = labelled.flatMap(([review, { entry }]) => (entry ? { review, set_id, ...entry } : []));
  await inParts(entries, (some) => db.insertInto('review_entries').values(some).execute());
}

/** Returns whether the review is still there. */
async function rewrite(db: Database, set_id: string, id: number, judged: Judged): Promise<boolean> {
  const columns = { ...factColumns(judged), ...(judged.hasNewText && textColumns(judged)) };
  const row = await db.updateTable('reviews').set(columns).where('id', '=', id).returning('id').executeTakeFirst();
  if (!judged.hasNewText) return !!row;
  await db.deleteFrom('review_aspects').where('review', '=', id).execute();
  await deleteProblems(db, set_id, sql`review = ${id}`);
  await db.deleteFrom('review_entries').where('review', '=', id).execute();
  await db
    .updateTable('review_searches')
    .set((search) => ({ revision: search('revision', '+', 1) }))
    .where('set_id', '=', set_id)
    .execute();
  return !!row;
}

/** Stores what is new or changed, and gives the reviews that it added. Call it in a transaction. */
export async function storeReviews(db: Database, set: ReviewSet, judged: readonly Judged[]): Promise<Judged[]> {
  await db.updateTable('review_sets').set({ changed: 1 }).where('id', '=', set.id).execute();
  const fresh = new Map(judged.filter(({ outcome }) => outcome === 'added').map((each) => [each.review.key, each]));
  const rows = [...fresh.values()].map((each) => ({ set_id: set.id, ...factColumns(each), ...textColumns(each) }));
  const inserted = await inParts(rows, (some) =>
    db
      .insertInto('reviews')
      .values(some)
      .onConflict((each) => each.doNothing())
      .returning(['id', 'key'])
      .execute(),
  );
  const written = new Map(inserted.map(({ id, key }) => [id, fresh.get(key)!]));
  const added = [...written.values()];
  for (const each of judged) {
    if (each.replaces && (await rewrite(db, set.id, each.replaces, each))) written.set(each.replaces, each);
  }
  await storeLabels(
    db,
    set,
    [...written].flatMap(([id, { labels }]) => (labels ? [[id, labels]] : [])),
  );
  await listValues(
    db,
    set.id,
    [...written.values()].map(({ review }) => review),
  );
  return added;
}
