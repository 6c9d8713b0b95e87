import { setImmediate } from 'node:timers/promises';
import type { Bolchal } from '@bolchal/nlp';
import { entryOf, LEAST_RELEVANT, Ranker, type TextModels } from '@bolchal/nlp/apps';
import type { Filter, Review } from '@bolchal/review-views';
import { countOf } from '@bolchal/store';
import { passes } from './findings/filter';
import { countReviews, idsWhere, withAspects } from './reviews';
import type { Database } from './tables';

/** `unread` counts the reviews that cannot be found yet. */
export type SearchResult = { total: number; unread: number; reviews: Review[] };
type Loaded = { readonly ranker: Ranker; readonly ids: number[]; ready: Promise<void> };

const [READ_AT_ONCE, LOADED_AT_ONCE] = [300, 2000];
const SETS_IN_MEMORY = 2;
const SECONDS_BETWEEN_CHECKS = 30;

/** Searches a data set. Its reviews are read for that in the background, from when it is first searched. */
export class ReviewSearch {
  private readonly loaded = new Map<string, Loaded>();
  private readonly inBackground: TextModels;
  /** For each set that is being read, how far. */
  private readonly cursors = new Map<string, number>();
  private checkedAt = 0;

  constructor(
    private readonly nlp: Bolchal,
    private readonly db: Database,
  ) {
    this.inBackground = {
      // A review may be nothing but a stray vowel sign, which has no embedding.
      embed: (text) => nlp.embed(/\p{L}/u.test(text) ? text : `${text}.`, { background: true }),
      transliterate: (text, options) => nlp.transliterate(text, { ...options, background: true }),
    };
  }

  async find(set: string, query: string, filter: Filter, count: number): Promise<SearchResult> {
    const { db } = this;
    await this.enrol(set);
    const all = await countReviews(db, set, {});
    const stored = (): Promise<number> => countOf(db.selectFrom('review_entries').where('set_id', '=', set));
    if ((await stored()) < all && !(await this.read(set, 0))) this.cursors.delete(set);
    const { ranker, ids } = await this.load(set, await stored());
    const passing = Object.keys(filter).length ? await idsWhere(db, passes(set, filter)).execute() : undefined;
    const wanted = new Set(passing?.map(({ id }) => id));
    const hits = ranker.best(await entryOf(query, this.nlp), count, passing && ((entry) => wanted.has(ids[entry]!)));
    const relevant = hits.flatMap(({ entry, score }) => (score >= LEAST_RELEVANT ? { id: ids[entry]! } : []));
    const reviews = await withAspects(db, relevant);
    return { total: reviews.length, unread: Math.max(0, all - ids.length), reviews };
  }

  /** Reads some of the reviews that are not yet searchable, and says whether there were any. */
  async readSome(): Promise<boolean> {
    if (Date.now() - this.checkedAt > SECONDS_BETWEEN_CHECKS * 1000) {
      this.checkedAt = Date.now();
      for (const { set_id } of await this.db.selectFrom('review_searches').select('set_id').execute()) {
        const stored = await countOf(this.db.selectFrom('review_entries').where('set_id', '=', set_id));
        if (!this.cursors.has(set_id) && stored < (await countReviews(this.db, set_id, {})))
          this.cursors.set(set_id, 0);
      }
    }
    for (const [set, after] of this.cursors) if (!(await this.read(set, after))) this.cursors.delete(set);
    return this.cursors.size > 0;
  }

  /** Entries that other embeddings made are of no use, and go. */
  private async enrol(set_id: string): Promise<void> {
    const embeddings = await this.nlp.modelId('embeddings');
    const known = await this.db
      .selectFrom('review_searches')
      .selectAll()
      .where('set_id', '=', set_id)
      .executeTakeFirst();
    if (known?.embeddings === embeddings) return;
    if (known) await this.db.deleteFrom('review_entries').where('set_id', '=', set_id).execute();
    await this.db
      .insertInto('review_searches')
      .values({ set_id, embeddings })
      .onConflict((each) => each.column('set_id').doUpdateSet({ embeddings }))
      .execute();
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
      .orderBy('id')
      .limit(READ_AT_ONCE)
      .execute();
    const rows = await Promise.all(
      reviews.map(async ({ id, text }) => {
        const { terms, vector } = await entryOf(text, this.inBackground);
        return { review: id, set_id, terms, vector: Buffer.from(vector.buffer).toString('base64') };
      }),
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

  private async load(set: string, stored: number): Promise<Loaded> {
    const own = this.loaded.get(set) ?? { ranker: new Ranker(), ids: [], ready: Promise.resolve() };
    this.loaded.delete(set);
    if (this.loaded.size >= SETS_IN_MEMORY) this.loaded.delete(this.loaded.keys().next().value!);
    this.loaded.set(set, own);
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
