import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { DEFAULT_CATEGORIES, type Bolchal, type Categories } from '@bolchal/nlp';
import { BolchalError } from '@bolchal/text';
import { maskSecrets } from '@bolchal/values';
import { LRUCache } from 'lru-cache';
import type { Database, Tables } from './tables';

export type ReviewSet = Tables['review_sets'];

const TERMS_AT_ONCE = 200;
const REVIEWS_AT_ONCE = 2000;
/** An aspect that a person has put in a category stays there. */
export const CORRECTED_SCHEME = 2 ** 31 - 1;

const parsed = new LRUCache<string, Categories>({ max: 20, memoMethod: (json) => JSON.parse(json) });

/** The same object each time, so that the library indexes it once. */
export function ownCategories({ categories: json }: ReviewSet): Categories {
  return json === null ? DEFAULT_CATEGORIES : parsed.memo(json);
}

export function createSet(db: Database, owner: string, name: string, categories?: Categories): Promise<ReviewSet> {
  const set = {
    id: `set_${randomBytes(8).toString('hex')}`,
    owner,
    name: maskSecrets(name),
    categories: categories ? JSON.stringify(categories) : null,
  };
  const state = { scheme: 0, changed: 0, unread_below: 0, created_at: new Date().toISOString() };
  return db
    .insertInto('review_sets')
    .values({ ...set, ...state })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function findSet(db: Database, id: string, owner?: string): Promise<ReviewSet> {
  const set = /^\w+$/.test(id)
    ? await db.selectFrom('review_sets').selectAll().where('id', '=', id).executeTakeFirst()
    : undefined;
  if (set && (owner === undefined || set.owner === owner)) return set;
  throw new BolchalError('not_found', 'There is no such data set. See GET /v1/review-sets.');
}

/** In parts, so that other requests get their turn. */
export async function deleteSet(db: Database, id: string): Promise<void> {
  const some = db.selectFrom('reviews').select('id').where('set_id', '=', id).limit(REVIEWS_AT_ONCE);
  while ((await db.deleteFrom('reviews').where('id', 'in', some).executeTakeFirst()).numDeletedRows) {
    await setImmediate();
  }
  await db.deleteFrom('review_sets').where('id', '=', id).execute();
}

export async function setCategories(db: Database, id: string, categories: Categories | null): Promise<void> {
  await db
    .updateTable('review_sets')
    .set((set) => ({ categories: categories && JSON.stringify(categories), scheme: set('scheme', '+', 1), changed: 1 }))
    .where('id', '=', id)
    .execute();
}

/** Some of the terms that were categorized before the set's categories last changed. */
export async function staleTerms(db: Database, { id, scheme }: ReviewSet): Promise<{ term: string; scheme: number }[]> {
  const stale = db.selectFrom('review_aspects').where('set_id', '=', id).where('scheme', '<', scheme);
  return stale.select(['scheme', 'term']).distinct().limit(TERMS_AT_ONCE).execute();
}

/** Brings some stale terms up to date, and says whether there were any. */
export async function recategorize(nlp: Bolchal, db: Database): Promise<boolean> {
  for (const set of await db.selectFrom('review_sets').selectAll().where('scheme', '>', 0).execute()) {
    const stale = await staleTerms(db, set);
    if (!stale.length) continue;
    const found = await nlp.categorize(
      stale.map(({ term }) => term),
      { categories: ownCategories(set), background: true },
    );
    for (const [index, old] of stale.entries()) {
      const own = db.updateTable('review_aspects').where((row) => row.and({ set_id: set.id, ...old }));
      await own.set({ category: found[index]!, scheme: set.scheme }).execute();
      await setImmediate();
    }
    return true;
  }
  return false;
}
