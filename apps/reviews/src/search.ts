import { setImmediate } from 'node:timers/promises';
import type { Bolchal } from '@bolchal/nlp';
import { makeEntry, LEAST_RELEVANT, Ranker, type TextModels } from '@bolchal/nlp/apps';
import { reviewSchema, type Filter } from '@bolchal/review-views';
import { countRows } from '@bolchal/store';
import { sql, type SqlBool } from 'kysely';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { backgroundModels, decodeVector, enrol, storedEntry, type StoredEntry } from './entries';
import { HAS_TEXT, passes, STANDS } from './findings/filter';
import { walkedIn } from './problems/stored';
import { countReviews, idsWhere, withLabels } from './reviews';
import type { Database } from './tables';

export const searchResultSchema = z.object({
  total: z.int(),
  unread: z.int().describe('The reviews that cannot be found yet.'),
  reviews: z.array(reviewSchema),
});
type SearchResult = z.infer<typeof searchResultSchema>;
type Match = { readonly id: number; readonly score: number };
type Loaded = { readonly revision: number; readonly ranker: Ranker; readonly ids: number[]; ready: Promise<void> };

const READ_AT_ONCE = 300;
const LOADED_AT_ONCE = 2000;
const MOST_CLAUSES = 5000;
const SETS_IN_MEMORY = 2;
const SECONDS_BETWEEN_CHECKS = 30;

const isUnhappy = (set: string) => sql<SqlBool>`(sentiment <> 'positive'
  or id in (select review from review_problems where set_id = ${set} and ${STANDS}))`;

/** A long review hides its one clause that matches, so the latest evidence for the query's own problems is searched too. */
async function matchClauses(
  db: Database,
  set: string,
  filter: Filter,
  types: readonly string[],
  search: (clauses: Ranker) => ReturnType<Ranker['best']>,
): Promise<Match[]> {
  if (!types.length) return [];
  const { rows } = await sql<StoredEntry & { review: number }>`
    select review, terms, vector from review_problems where type in (${sql.join(types)}) and vector is not null and ${STANDS}
    and review in (
      select review from review_problems cross join reviews
      where review_problems.set_id = ${set} and type in (${sql.join(types)}) and reviews.id = review and ${passes(set, filter)}
      order by review desc limit ${sql.lit(MOST_CLAUSES)})`.execute(db);
  const clauses = new Ranker(rows.map(({ terms, vector }) => ({ terms, vector: decodeVector(vector) })));
  return search(clauses).map(({ entry, score }) => ({ id: rows[entry]!.review, score }));
}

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
    const { sentiment, problems } = await this.nlp.analyze(query, { tasks: ['sentiment', 'problems'] });
    const asked = await makeEntry(query, this.nlp);
    const types = problems.map(({ type }) => type);
    // Praise of a thing is near a complaint about it in meaning, but is never what was looked for.
    const isComplaint = sentiment.label === 'negative' && types.length > 0 && !filter.sentiment;
    const listed = idsWhere(db, passes(set, filter)).$if(isComplaint, (all) => all.where(isUnhappy(set)));
    const passing = isComplaint || Object.keys(filter).length ? await listed.execute() : undefined;
    const wanted = new Set(passing?.map(({ id }) => id));
    const hits = ranker.best(asked, count, passing && ((entry) => wanted.has(ids[entry]!)));
    const matches = [
      ...hits.map(({ entry, score }) => ({ id: ids[entry]!, score })),
      ...(await matchClauses(db, set, filter, types, (clauses) => clauses.best(asked, count))),
    ];
    const ranked = matches
      .filter(({ score }) => score >= LEAST_RELEVANT)
      .sort((left, right) => right.score - left.score);
    const distinct = [...new Set(ranked.map(({ id }) => id))].slice(0, count);
    const reviews = await withLabels(
      db,
      distinct.map((id) => ({ id })),
    );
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
      .where(walkedIn(set_id))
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
          own.ranker.add({ terms, vector: decodeVector(vector) });
          own.ids.push(review);
        }
        await setImmediate();
      }
    };
    await (own.ready = own.ready.then(catchUp, catchUp));
    return own;
  }
}
