// What makes a row the same review in another export.
import { createHash } from 'node:crypto';
import { inParts, type Database } from '../tables';
import { isChanging } from './columns';
import type { NewReview } from './read-reviews';

/** This is the `copy`th row of its file with this `identity`. */
export type Keyed = NewReview & { readonly key: string; readonly identity: string; readonly copy: number };

/** Starts the key of a review with no id. Up to 0.2.0 such a key had no mark, and was made of all the row's cells. */
export const CONTENT_MARK = ':';

const hash = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);

export const evenlySpaced = (text: string): string => text.replace(/\s+/g, ' ').normalize();

/** The columns' names and order are left out, since they differ between exports, and so are replies and votes. */
export function hashContent({ text, rating, date, product, fields }: NewReview): string {
  const lasting = Object.entries(fields).flatMap(([name, value]) => (isChanging(name) ? [] : value));
  return hash([evenlySpaced(text), rating, date, product, lasting.sort()]);
}

const identify = (review: NewReview): string => (review.id ? hash(review.id) : CONTENT_MARK + hashContent(review));

/** A review is known by its id, or else by its content and its count among the file's equal rows. */
export function withKey<Review extends NewReview>(
  review: Review,
  copy = 1,
  identity = identify(review),
): Review & Keyed {
  return { ...review, identity, copy, key: review.id ? identity : `${identity}.${copy}` };
}

/** Gives keys to the next reviews of an import. */
export async function withKeys<Review extends NewReview>(
  db: Database,
  job: string,
  reviews: readonly Review[],
): Promise<(Review & Keyed)[]> {
  const identities = reviews.map(identify);
  const counted = db.selectFrom('review_copies').select(['content', 'copies']).where('job', '=', job);
  const earlier = await inParts(identities, (some) => counted.where('content', 'in', some).execute());
  const copies = new Map(earlier.map((row) => [row.content, row.copies]));
  return identities.map((identity, index) => {
    copies.set(identity, (copies.get(identity) ?? 0) + 1);
    return withKey(reviews[index]!, copies.get(identity), identity);
  });
}

export async function saveCopies(db: Database, job: string, set_id: string, keyed: readonly Keyed[]): Promise<void> {
  const counted = new Map(
    keyed.map(({ identity, copy }) => [identity, { job, set_id, content: identity, copies: copy }]),
  );
  if (!counted.size) return;
  await db
    .insertInto('review_copies')
    .values([...counted.values()])
    .onConflict((each) =>
      each.columns(['job', 'content']).doUpdateSet(({ ref }) => ({ copies: ref('excluded.copies') })),
    )
    .execute();
}
