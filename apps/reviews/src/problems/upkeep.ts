// The work on a data set's problems that no request waits for.
import type { Bolchal } from '@bolchal/nlp';
import { countRows } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import { sql } from 'kysely';
import { enrol } from '../entries';
import { HAS_TEXT } from '../findings/filter';
import type { ReviewSet } from '../sets';
import type { Database } from '../tables';
import { judgeOwnTypes } from './judge-own';
import { storeProblems, unchanged, walkedIn, type NewProblem } from './stored';
import { placeClauses, readClauses } from './themes';

const READ_AT_ONCE = 200;

export const countUnread = async (db: Database, { id, unread_below }: ReviewSet): Promise<number> =>
  unread_below &&
  countRows(db.selectFrom('reviews').where('set_id', '=', id).where('id', '<', unread_below).where(HAS_TEXT));

async function findProblems(nlp: Bolchal, { id, text }: { id: number; text: string }): Promise<NewProblem[]> {
  try {
    const { problems } = await nlp.analyze(text, { tasks: ['problems'], background: true });
    return problems.map((problem) => ({ review: id, ...problem }));
  } catch (error) {
    // A text that was stored under a higher limit must not hold up the rest.
    if (error instanceof BolchalError && error.code === 'too_large') return [];
    throw error;
  }
}

/** Reads some of the reviews that were stored before problems were, the last first. */
async function readOlder(nlp: Bolchal, db: Database, { id, unread_below }: ReviewSet): Promise<boolean> {
  if (!unread_below) return false;
  await enrol(nlp, db, id);
  const older = db.selectFrom('reviews').select(['id', 'text']).where('id', '<', unread_below).where(walkedIn(id));
  const reviews = await older.where(HAS_TEXT).orderBy('id', 'desc').limit(READ_AT_ONCE).execute();
  const problems = (await Promise.all(reviews.map((review) => findProblems(nlp, review)))).flat();
  await db.transaction().execute(async (all) => {
    const left = reviews.length < READ_AT_ONCE ? 0 : reviews.at(-1)!.id;
    const same = all.updateTable('review_sets').where((row) => row.and({ id, unread_below }));
    if (!(await same.set({ unread_below: left }).returning('id').executeTakeFirst())) return;
    const current = await unchanged(all, reviews);
    await storeProblems(
      all,
      id,
      problems.filter(({ review }) => current.has(review)),
    );
  });
  return true;
}

/** The sets whose problems or themes are not yet up to date. */
export function setsInArrears(db: Database) {
  const ofSet = (table: 'review_problems' | 'review_problem_types') =>
    db.selectFrom(table).select('set_id').where('set_id', '=', sql.ref<string>('review_sets.id'));
  return db
    .selectFrom('review_sets')
    .selectAll()
    .where(({ or, exists, eb }) =>
      or([
        eb('unread_below', '>', 0),
        exists(ofSet('review_problems').where('theme', 'is', null)),
        exists(ofSet('review_problem_types').where('judge_from', 'is not', null)),
      ]),
    );
}

/** Takes each such set one step on, and says whether any moved. Themes wait for the end of an import. */
export async function keepUp(
  nlp: Bolchal,
  db: Database,
  isImporting: (set: ReviewSet) => Promise<boolean>,
): Promise<boolean> {
  let hasMoved = false;
  for (const set of await setsInArrears(db).execute()) {
    const hasRead = (await readOlder(nlp, db, set)) || (await readClauses(nlp, db, set.id));
    if (hasRead) hasMoved = true;
    else if (await isImporting(set)) continue;
    else if ((await judgeOwnTypes(nlp, db, set.id)) || (await placeClauses(db, set.id))) hasMoved = true;
  }
  return hasMoved;
}
