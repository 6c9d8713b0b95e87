// The types of problem that a team adds. What is stored of the reviews' meanings is enough to find them.
import { PROBLEM_NAMES } from '@bolchal/review-views';
import { BolchalError } from '@bolchal/text';
import { maskSecrets } from '@bolchal/values';
import { sql } from 'kysely';
import type { Database } from '../tables';
import { deleteProblems } from './stored';

export type OwnType = { readonly name: string; readonly description: string; readonly examples: readonly string[] };

const MOST_TYPES = 20;
const NEXT_REVISION = sql<number>`review_problem_types.revision + 1`;
const FROM_THE_START = { model: null, judge_from: 0 };

export async function listOwnTypes(db: Database, set: string): Promise<OwnType[]> {
  const ofSet = db.selectFrom('review_problem_types').where('set_id', '=', set);
  const rows = await ofSet.select(['name', 'description', 'examples']).orderBy('name').execute();
  return rows.map((row) => ({ ...row, examples: JSON.parse(row.examples) }));
}

/** A type of the same name is replaced, and keeps its corrections. */
export async function saveOwnType(db: Database, set_id: string, type: OwnType): Promise<void> {
  const others = (await listOwnTypes(db, set_id)).filter(({ name }) => name !== type.name);
  const taken = [...[...PROBLEM_NAMES].flat(), ...others.map(({ name }) => name)];
  if (taken.some((name) => name.toLowerCase() === type.name.toLowerCase()))
    throw new BolchalError('invalid_input', `There is already a problem called "${type.name}". Choose another name.`);
  if (others.length >= MOST_TYPES)
    throw new BolchalError('too_large', `A data set may have ${MOST_TYPES} types of its own. Delete one first.`);
  const columns = {
    description: maskSecrets(type.description),
    examples: JSON.stringify(type.examples.map((example) => maskSecrets(example))),
    ...FROM_THE_START,
  };
  await db
    .insertInto('review_problem_types')
    .values({ set_id, name: maskSecrets(type.name), revision: 0, ...columns })
    .onConflict((each) => each.columns(['set_id', 'name']).doUpdateSet({ ...columns, revision: NEXT_REVISION }))
    .execute();
}

export async function deleteOwnType(db: Database, set_id: string, name: string): Promise<void> {
  await db.transaction().execute(async (all) => {
    const own = all.deleteFrom('review_problem_types').where((row) => row.and({ set_id, name }));
    if (!(await own.returning('name').executeTakeFirst()))
      throw new BolchalError('not_found', 'This data set has no type of its own by that name.');
    await deleteProblems(all, set_id, sql`set_id = ${set_id} and type = ${name}`);
  });
}

/** Has one type, or all, learned anew. */
export async function learnAgain(db: Database, set_id: string, name?: string): Promise<void> {
  const own = db.updateTable('review_problem_types').where((row) => row.and({ set_id, name }));
  await own.set({ ...FROM_THE_START, revision: NEXT_REVISION }).execute();
}

/** Has the reviews from this id on judged for the set's own types. */
export async function judgeAgain(db: Database, set: string, id: number): Promise<void> {
  const earlier = sql<number>`case when judge_from < ${id} then judge_from else ${id} end`;
  const ofSet = db.updateTable('review_problem_types').where('set_id', '=', set);
  await ofSet.set({ judge_from: earlier, revision: NEXT_REVISION }).execute();
}
