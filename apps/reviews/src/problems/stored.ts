import type { Range } from '@bolchal/text';
import { sql, type Expression, type SqlBool } from 'kysely';
import { inParts, type Database } from '../tables';

export type NewProblem = { review: number; type: string; score: number; evidence: Range };

export const UNJUDGED = 0;
export const CONFIRMED = 1;
export const REJECTED = -1;
export const NO_THEME = 0;

/** A problem that is there already stays as it is, and with it any verdict of a person. */
export async function storeProblems(db: Database, set_id: string, problems: readonly NewProblem[]): Promise<void> {
  const rows = problems.map(({ review, type, score, evidence }) => ({
    ...{ set_id, review, type, score, verdict: UNJUDGED },
    evidence_start: evidence.start,
    evidence_end: evidence.end,
  }));
  await inParts(rows, (some) =>
    db
      .insertInto('review_problems')
      .values(some)
      .onConflict((each) => each.doNothing())
      .execute(),
  );
}

/** Where one of these problems names a theme, the themes of its type are to be found anew. */
export async function dissolveThemes(db: Database, set: string, which: Expression<SqlBool>): Promise<void> {
  const naming = db.selectFrom('review_problems').select('type').where(which).whereRef('theme', '=', 'review');
  for (const { type } of await naming.distinct().execute()) {
    const ofType = db.updateTable('review_problems').where((row) => row.and({ set_id: set, type }));
    await ofType.set({ theme: null }).execute();
  }
}

/** `which` must keep to the set. */
export async function deleteProblems(db: Database, set: string, which: Expression<SqlBool>): Promise<void> {
  await dissolveThemes(db, set, which);
  await db.deleteFrom('review_problems').where(which).execute();
}

/** Of reviews that were read a while ago, those that have been neither edited nor deleted since. */
export async function unchanged(db: Database, reviews: readonly { id: number; text: string }[]): Promise<Set<number>> {
  const texts = new Map(reviews.map(({ id, text }) => [id, text]));
  const rows = await inParts([...texts.keys()], (ids) =>
    db.selectFrom('reviews').select(['id', 'text']).where('id', 'in', ids).execute(),
  );
  return new Set(rows.flatMap(({ id, text }) => (texts.get(id) === text ? id : [])));
}

/** As an expression, so that the reviews are walked by their ids and need no sorting. */
export const walkedIn = (set: string): Expression<SqlBool> => sql`reviews.set_id || '' = ${set}`;
