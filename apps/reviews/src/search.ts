import { setImmediate } from 'node:timers/promises';
import type { Bolchal } from '@bolchal/nlp';
import { makeEntry, LEAST_RELEVANT, Ranker, type TextModels } from '@bolchal/nlp/apps';
import { reviewSchema, type Filter } from '@bolchal/review-views';
import { countRows } from '@bolchal/store';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { backgroundModels, enrol, storedEntry } from './entries';
import { HAS_TEXT, passes } from './findings/filter';
import { countReviews, idsWhere, withAspects } from './reviews';
import type { Database } from './tables';

export const searchResultSchema = z.object({
  total: z.int(),
  unread: z.int().describe('The reviews that cannot be found yet.'),
  reviews: z.array(reviewSchema),
});
type SearchResult = z.infer<typeof searchResultSchema>;
type Loaded = { readonly revision: number; readonly ranker: Ranker; readonly ids: number[]; ready: Promise<void> };

const READ_AT_ONCE = 300;
const LOADED_AT_ONCE = 2000;
const SETS_IN_MEMORY = 2;
const SECONDS_BETWEEN_CHECKS = 30;

/** Searches a data set. Reviews that were stored with no entry, or under other embeddings, are read in the background. */
export class ReviewSearch {
  private readonly loaded = new LRUCache<string, Loaded>({ max: SETS_IN_MEMORY });
  private readonly inBackground: TextModels;
  /** For each set that is being read, how far. */
  private readonly cursors = new Map<string, number>();
  private checkedAt = 0;

  constructor(
    private readonly nlp: Bolchal,
    private readonly db: Database,
  ) {
    this.inBackground = backgroundModels(nlp);
  }

  async find(set: string, query: string, filter: Filter, count: number): Promise<SearchResult> {
    const { db } = this;
    const { revision } = await enrol(this.nlp, db, set);
    const all = await countReviews(db, set, {});
    const stored = (): Promise<number> => countRows(db.selectFrom('review_entries').where('set_id', '=', set));
    if ((await stored()) < all && !(await this.read(set, 0))) this.cursors.delete(set);
    const { ranker, ids } = await this.load(set, revision, await stored());
    const passing = Object.keys(filter).length ? await idsWhere(db, passes(set, filter)).execute() : undefined;
    const wanted = new Set(passing?.map(({ id }) => id));
    const hits = ranker.best(await makeEntry(query, this.nlp), count, passing && ((entry) => wanted.has(ids[entry]!)));
    const relevant = hits.flatMap(({ entry, score }) => (score >= LEAST_RELEVANT ? { id: ids[entry]! } : []));
    const reviews = await withAspects(db, relevant);
    return { total: reviews.length, unread: Math.max(0, all - ids.length), reviews };
  }

  forget(set: string): void {
    this.loaded.delete(set);
    this.cursors.delete(set);
  }

  /** Reads some of the reviews that are not yet searchable, and says whether there were any. */
  async readSome(): Promise<boolean> {
    if (Date.now() - this.checkedAt > SECONDS_BETWEEN_CHECKS * 1000) {
      this.checkedAt = Date.now();
      for (const { set_id } of await this.db.selectFrom('review_searches').select('set_id').execute()) {
        await enrol(this.nlp, this.db, set_id);
        const stored = await countRows(this.db.selectFrom('review_entries').where('set_id', '=', set_id));
        if (!this.cursors.has(set_id) && stored < (await countReviews(this.db, set_id, {})))
          this.cursors.set(set_id, 0);
      }
    }
    for (const [set, after] of this.cursors) if (!(await this.read(set, after))) this.cursors.delete(set);
    return this.cursors.size > 0;
  }

  /** Returns whether more may be left. */
  private async read(set_id: string, after: number): Promise<boolean> {
    const reviews = await this.db
      .selectFrom('reviews')
      .leftJoin('review_entries', 'review', 'id')
      .select(['id', 'text'])
      .where('id', '>', after)
      // As an expression, so that the rows are walked by their ids and need no sorting.
      .where((row) => row(row('reviews.set_id', '||', ''), '=', set_id))
      .where('review', 'is', null)
      .where(HAS_TEXT)
      .orderBy('id')
      .limit(READ_AT_ONCE)
      .execute();
    const rows = await Promise.all(
      reviews.map(async ({ id, text }) => ({ review: id, set_id, ...(await storedEntry(text, this.inBackground)) })),
    );
    if (!rows.length) return false;
    await this.db
      .insertInto('review_entries')
      .values(rows)
      .onConflict((each) => each.doNothing())
      .execute();
    this.cursors.set(set_id, reviews.at(-1)!.id);
    return rows.length === READ_AT_ONCE;
  }

  private async load(set: string, revision: number, stored: number): Promise<Loaded> {
    if (this.loaded.get(set)?.revision !== revision) {
      this.loaded.set(set, { revision, ranker: new Ranker(), ids: [], ready: Promise.resolve() });
    }
    const own = this.loaded.get(set)!;
    const catchUp = async (): Promise<void> => {
      if (own.ids.length >= stored) return;
      const entries = this.db.selectFrom('review_entries').where('set_id', '=', set);
      const known = new Set(own.ids);
      const missing = (await entries.select('review').execute()).flatMap(({ review }) =>
        known.has(review) ? [] : review,
      );
      for (let first = 0; first < missing.length; first += LOADED_AT_ONCE) {
        const some = entries.selectAll().where('review', 'in', missing.slice(first, first + LOADED_AT_ONCE));
        for (const { review, terms, vector } of await some.execute()) {
          own.ranker.add({ terms, vector: new Int8Array(Buffer.from(vector, 'base64')) });
          own.ids.push(review);
        }
        await setImmediate();
      }
    };
    await (own.ready = own.ready.then(catchUp, catchUp));
    return own;
  }
}
