import { PROBLEM_NAMES, type Label, type Review } from '@bolchal/review-views';
import { BolchalError, type Range } from '@bolchal/text';
import { sql } from 'kysely';
import { termKey } from './import/store-reviews';
import { learnAgain, listOwnTypes } from './problems/own-types';
import { CONFIRMED, dissolveThemes, REJECTED, storeProblems } from './problems/stored';
import { reviewWhere } from './reviews';
import { CORRECTED_SCHEME } from './sets';
import type { Database } from './tables';

/** `start` says which of the review's aspects. If none starts there, `end`, `label` and `category` add one. */
type AspectCorrection = Partial<{ end: number; label: Label; category: string; evidence: Range; remove: boolean }> & {
  readonly start: number;
};
type ProblemCorrection = { readonly type: string; readonly evidence?: Range; readonly remove?: boolean };
export type Correction = {
  readonly sentiment?: Label | 'unknown';
  readonly aspect?: AspectCorrection;
  readonly problem?: ProblemCorrection;
};

function checkRange({ start, end }: Range, { text }: Review): void {
  const part = text.slice(start, end);
  if (end > text.length || !part.trim() || !part.isWellFormed())
    throw new BolchalError(
      'invalid_input',
      `${start} to ${end} is no part of this review's ${text.length} characters.`,
    );
}

async function correctAspect(db: Database, set_id: string, review: Review, aspect: AspectCorrection): Promise<void> {
  const { start, end, label, category, remove } = aspect;
  const own = { review: review.id, start };
  if (review.aspects.some((each) => each.start === start)) {
    const changes = { start, label, category, scheme: category === undefined ? undefined : CORRECTED_SCHEME };
    const statement = remove
      ? db.deleteFrom('review_aspects').where((row) => row.and(own))
      : db
          .updateTable('review_aspects')
          .set(changes)
          .where((row) => row.and(own));
    await statement.execute();
    return;
  }
  if (remove || end === undefined || !label || !category)
    throw new BolchalError('not_found', `No aspect of this review starts at ${start}.`);
  const evidence = aspect.evidence ?? { start, end };
  for (const range of [{ start, end }, evidence]) checkRange(range, review);
  const term = termKey(review.text.slice(start, end));
  const spans = { end, evidence_start: evidence.start, evidence_end: evidence.end };
  await db
    .insertInto('review_aspects')
    .values({ ...own, ...spans, set_id, label, category, term, scheme: CORRECTED_SCHEME })
    .execute();
}

/** A rejected problem is kept, so that reading the review again does not bring it back. */
async function correctProblem(db: Database, set: string, review: Review, problem: ProblemCorrection): Promise<void> {
  const { type, evidence, remove } = problem;
  const types = [...PROBLEM_NAMES.keys(), ...(await listOwnTypes(db, set)).map(({ name }) => name)];
  if (!types.includes(type))
    throw new BolchalError('invalid_input', `There is no problem "${type}". Choose from: ${types.join(', ')}.`);
  if (evidence) checkRange(evidence, review);
  await storeProblems(db, set, [
    { review: review.id, type, score: 1, evidence: { start: 0, end: review.text.length } },
  ]);
  const own = sql<boolean>`review = ${review.id} and type = ${type}`;
  if (remove || evidence) await dissolveThemes(db, set, own);
  const newEvidence = evidence && {
    evidence_start: evidence.start,
    evidence_end: evidence.end,
    vector: null,
    theme: null,
  };
  const verdict = remove ? { verdict: REJECTED } : { verdict: CONFIRMED, score: 1 };
  await db
    .updateTable('review_problems')
    .set({ ...verdict, ...newEvidence })
    .where(own)
    .execute();
  await learnAgain(db, set, type);
}

export async function correct(db: Database, set_id: string, id: number, correction: Correction): Promise<Review> {
  const { sentiment, aspect, problem } = correction;
  return db.transaction().execute(async (all) => {
    // Written first, so that two corrections of one review take turns.
    const own = all.updateTable('reviews').where((row) => row.and({ set_id, id }));
    await own.set({ corrected: 1, sentiment, score: sentiment && 1 }).execute();
    const review = await reviewWhere(all, { set_id, id });
    if (!review.text) throw new BolchalError('invalid_input', 'A rating with no text has no labels to correct.');
    if (aspect) await correctAspect(all, set_id, review, aspect);
    if (problem) await correctProblem(all, set_id, review, problem);
    return reviewWhere(all, { set_id, id });
  });
}
