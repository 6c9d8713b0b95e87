import type { Jobs } from '@bolchal/jobs';
import type { Bolchal } from '@bolchal/nlp';
import type { Call } from '@bolchal/server';
import type { ReadOptions } from '../import/read-reviews';
import type { ReviewSearch } from '../search';
import { findSet, type ReviewSet } from '../sets';
import type { Database } from '../tables';
import type { DescribedSet, StoredOutcome } from './set-schemas';

export type Limits = Pick<ReadOptions, 'maxTableBytes' | 'maxTableRows' | 'maxCharacters'>;
export type Context = {
  readonly nlp: Bolchal;
  readonly db: Database;
  readonly jobs: Jobs;
  readonly search: ReviewSearch;
  readonly limits: Limits;
};

export const SET = '/v1/review-sets/:set';

export const askedSet = ({ db }: Context, { request, owner }: Call<unknown>): Promise<ReviewSet> =>
  findSet(db, String(request.params.set), owner);

/** A set's imports, the latest first, as long as their jobs are kept. */
export async function listImports({ db, jobs }: Context, { id, owner }: ReviewSet): Promise<DescribedSet['imports']> {
  const rows = await db
    .selectFrom('review_imports')
    .selectAll()
    .where('set_id', '=', id)
    .orderBy('created_at', 'desc')
    .execute();
  const imports = [];
  for (const { job, file } of rows) {
    const found = await jobs.find<StoredOutcome>(owner, job);
    if (found) imports.push({ ...found, file });
  }
  return imports;
}
