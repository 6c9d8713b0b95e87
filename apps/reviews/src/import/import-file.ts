import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Work } from '@bolchal/jobs';
import type { Bolchal } from '@bolchal/nlp';
import type { ImportOutcome, RowProblem } from '@bolchal/review-views';
import { rowError } from '@bolchal/tables';
import { enrol } from '../entries';
import { findSet } from '../sets';
import type { Database, Tables } from '../tables';
import { judge, type Judged } from './judge';
import { saveCopies, withKeys } from './keys';
import { OlderRows } from './older-rows';
import { readReviews, surveyFile, type ReadOptions, type ReviewRow } from './read-reviews';
import { sortOut } from './sort-out';
import { storeReviews } from './store-reviews';

export type ImportInput = ReadOptions & { readonly set: string };
/** The outcome of `rows` rows of the file. */
export type ImportPart = Omit<ImportOutcome, 'notes'> & { readonly rows: number };

const ROWS_IN_BATCH = 400;
const CHARACTERS_IN_BATCH = 100_000;
// A batch is judged at once, to keep the cores busy, and stored in parts, since other requests wait meanwhile.
const ROWS_IN_PART = 25;
const MOST_PROBLEMS = 1000;
const COUNTS = ['added', 'ratingOnly', 'updated', 'known', 'problemCount'] as const;
const CLASH = 'has the id of another review. If that column does not tell reviews apart, give --id-column none.';

async function* inBatches(rows: AsyncIterable<ReviewRow>): AsyncIterable<ReviewRow[]> {
  let batch: ReviewRow[] = [];
  let characters = 0;
  for await (const row of rows) {
    for (const cell of row.source.cells.values()) characters += cell.length;
    if (batch.push(row) < ROWS_IN_BATCH && characters < CHARACTERS_IN_BATCH) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  if (batch.length) yield batch;
}

function summarize(rows: readonly ReviewRow[], judged: readonly Judged[], stored: readonly Judged[]): ImportPart {
  const withOutcome = (wanted: Judged['outcome']): Judged[] => judged.filter(({ outcome }) => outcome === wanted);
  const clashing = new Set(withOutcome('clash').map(({ review }) => review.source));
  const problems = rows.flatMap(({ source, problem }): RowProblem[] => {
    const message = clashing.has(source) ? rowError(source.place, CLASH).message : problem;
    return message ? [{ ...source.place, message }] : [];
  });
  const added = stored.filter(({ review }) => review.text).length;
  const updated = withOutcome('updated').length;
  return {
    added,
    ratingOnly: stored.length - added,
    updated,
    known: judged.length - clashing.size - stored.length - updated,
    problemCount: problems.length,
    problems,
    rows: rows.length,
  };
}

/** Imports a file part by part. Each part is saved with its count of rows, so no row is lost or doubled. */
export async function importFile(
  nlp: Bolchal,
  db: Database,
  work: Work<ImportInput, ImportPart>,
  { isSearchable = true } = {},
): Promise<ImportOutcome> {
  const { id: job, input, path, signal } = work;
  const survey = await surveyFile(path, input);
  const { notes } = survey;
  const total: ImportOutcome = { added: 0, ratingOnly: 0, updated: 0, known: 0, problemCount: 0, problems: [], notes };
  let rows = 0;
  function count(part: ImportPart): void {
    for (const name of COUNTS) total[name] += part[name];
    total.problems.push(...part.problems);
    work.report((rows += part.rows) / survey.rows);
  }
  // An import that 0.2.0 left unfinished starts again, and knows the rows that it stored.
  work.parts.filter((part) => 'updated' in part).forEach(count);
  if (!rows) await db.deleteFrom('review_copies').where('job', '=', job).execute();
  const older = await OlderRows.load(db, input.set);

  for await (const batch of inBatches(readReviews(path, input, survey, rows))) {
    const set = await findSet(db, input.set);
    if (isSearchable) await enrol(nlp, db, set.id);
    const reviews = batch.flatMap(({ source, review }) => (review ? { ...review, source } : []));
    const sorted = await sortOut(db, set.id, await withKeys(db, job, reviews), older);
    const judged = await judge(sorted, set, nlp, { signal, background: true, isSearchable });
    for (let start = 0; start < batch.length; start += ROWS_IN_PART) {
      const own = batch.slice(start, start + ROWS_IN_PART);
      const ownJudged = judged.filter(({ review }) => own.some(({ source }) => source === review.source));
      await nextTurn();
      await work.save<Tables>(async (transaction) => {
        await saveCopies(
          transaction,
          job,
          set.id,
          ownJudged.map(({ review }) => review),
        );
        const part = summarize(own, ownJudged, await storeReviews(transaction, set, ownJudged));
        part.problems.splice(MOST_PROBLEMS - total.problems.length);
        count(part);
        return part;
      });
    }
  }
  await db.deleteFrom('review_copies').where('job', '=', job).execute();
  return total;
}
