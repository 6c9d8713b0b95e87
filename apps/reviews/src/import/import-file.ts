import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Work } from '@bolchal/jobs';
import type { Bolchal } from '@bolchal/nlp';
import type { ImportOutcome, Problem } from '@bolchal/review-views';
import { setOf } from '../sets';
import { inParts, type Database, type Tables } from '../tables';
import { judge, storeReviews, type Keyed } from './add-reviews';
import { readReviews, surveyFile, type NewReview, type ReadOptions, type ReviewRow } from './read-reviews';

export type ImportInput = ReadOptions & { readonly set: string };
/** The outcome of one part, which ended at `row` after `rows` rows of the file. */
export type ImportPart = ImportOutcome & { readonly row: number; readonly rows: number };
/** `content` is empty for a review that has an id; otherwise this is its `copy`th in the file. */
type KeyedRow = Keyed & { readonly row: number; readonly content: string; readonly copy: number };

const [ROWS_IN_BATCH, CHARACTERS_IN_BATCH] = [400, 100_000];
// A batch is judged at once, to keep the cores busy, and stored in parts, since other requests wait meanwhile.
const ROWS_IN_PART = 25;
const MOST_PROBLEMS = 1000;

const hashOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);
export const keyOfId = (id: string): string => hashOf(id);
const spaced = (text: string): string => text.replace(/\s+/g, ' ').normalize();

/** Its columns' names and order are left out, since they differ between exports. */
function contentOf({ text, rating, date, product, fields }: NewReview): string {
  return hashOf([spaced(text), rating, date, product, Object.values(fields).sort()]);
}

async function* batchesOf(rows: AsyncIterable<ReviewRow>): AsyncIterable<ReviewRow[]> {
  let [batch, characters] = [[] as ReviewRow[], 0];
  for await (const row of rows) {
    characters += row.review?.text.length ?? 0;
    if (batch.push(row) < ROWS_IN_BATCH && characters < CHARACTERS_IN_BATCH) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length) yield batch;
}

/** A review is known by its id, or else by its content and its count among the file's equal rows. */
async function withKeys(db: Database, job: string, batch: readonly ReviewRow[]): Promise<KeyedRow[]> {
  const rows = batch.flatMap(({ row, review }) =>
    review ? { row, review, content: review.id ? '' : contentOf(review) } : [],
  );
  const earlier = await inParts(
    rows.flatMap(({ content }) => content || []),
    (some) =>
      db
        .selectFrom('review_copies')
        .select(['content', 'copies'])
        .where('job', '=', job)
        .where('content', 'in', some)
        .execute(),
  );
  const copies = new Map(earlier.map((row) => [row.content, row.copies]));
  return rows.map(({ row, review, content }) => {
    const copy = (copies.get(content) ?? 0) + 1;
    copies.set(content, copy);
    return { ...review, row, content, copy, key: content ? `${content}.${copy}` : keyOfId(review.id!) };
  });
}

async function saveCopies(db: Database, job: string, set_id: string, keyed: readonly KeyedRow[]): Promise<void> {
  const counted = new Map(keyed.map(({ content, copy }) => [content, { job, set_id, content, copies: copy }]));
  counted.delete('');
  if (!counted.size) return;
  await db
    .insertInto('review_copies')
    .values([...counted.values()])
    .onConflict((each) =>
      each.columns(['job', 'content']).doUpdateSet(({ ref }) => ({ copies: ref('excluded.copies') })),
    )
    .execute();
}

/** Sorts out what is new. An id that comes with another text is no repeat, and is not passed over in silence. */
export async function sortOut<Each extends Keyed>(db: Database, set: string, reviews: readonly Each[]) {
  const stored = await inParts(
    reviews.map(({ key }) => key),
    (some) =>
      db.selectFrom('reviews').select(['key', 'text']).where('set_id', '=', set).where('key', 'in', some).execute(),
  );
  const texts = new Map(stored.map(({ key, text }) => [key, text]));
  const [fresh, clashing]: [Each[], Each[]] = [[], []];
  for (const review of reviews) {
    const text = texts.get(review.key);
    if (text === undefined) texts.set(review.key, review.text);
    if (text === undefined) fresh.push(review);
    else if (spaced(text) !== spaced(review.text)) clashing.push(review);
  }
  return { fresh, clashing };
}

const clash = ({ row }: { row: number }): Problem => ({
  row,
  message: `Row ${row} has the id of another review. If that column does not tell reviews apart, give --id-column none.`,
});

/** Imports a file part by part. Each part is saved with its place in the file, so no row is lost or doubled. */
export async function importFile(
  nlp: Bolchal,
  db: Database,
  work: Work<ImportInput, ImportPart>,
): Promise<ImportOutcome> {
  const { id: job, input, path, signal } = work;
  const survey = await surveyFile(path, input);
  const total: ImportOutcome = { added: 0, known: 0, problemCount: 0, problems: [] };
  let rows = 0;
  function count(part: ImportPart): void {
    for (const name of ['added', 'known', 'problemCount'] as const) total[name] += part[name];
    total.problems.push(...part.problems);
    work.report((rows += part.rows) / survey.rows);
  }
  work.parts.forEach(count);

  for await (const batch of batchesOf(readReviews(path, input, survey, work.parts.at(-1)?.row))) {
    const set = await setOf(db, input.set);
    const keyed = await withKeys(db, job, batch);
    const { fresh, clashing } = await sortOut(db, set.id, keyed);
    const judged = await judge(fresh, set, nlp, { signal, background: true });
    const unread = batch.flatMap(({ row, problem }) => (problem ? { row, message: problem } : []));
    const problems = [...unread, ...clashing.map(clash)].sort((left, right) => left.row - right.row);
    for (let start = 0; start < batch.length; start += ROWS_IN_PART) {
      const own = new Set(batch.slice(start, start + ROWS_IN_PART).map(({ row }) => row));
      const isOwn = ({ row }: { row: number }): boolean => own.has(row);
      await nextTurn();
      await work.save<Tables>(async (transaction) => {
        const read = keyed.filter(isOwn);
        await saveCopies(transaction, job, set.id, read);
        const added = await storeReviews(transaction, set, judged.filter(isOwn));
        const found = problems.filter(isOwn);
        const part = {
          added,
          known: read.length - clashing.filter(isOwn).length - added,
          problemCount: found.length,
          problems: found.slice(0, MOST_PROBLEMS - total.problems.length),
          row: Math.max(...own),
          rows: own.size,
        };
        count(part);
        return part;
      });
    }
  }
  await db.deleteFrom('review_copies').where('job', '=', job).execute();
  return total;
}
