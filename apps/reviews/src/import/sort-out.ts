import { foldName } from '@bolchal/tables';
import type { Selectable } from 'kysely';
import { inParts, type Database, type Tables } from '../tables';
import { isChanging } from './columns';
import { evenlySpaced, type Keyed } from './keys';
import { possibleTexts, type OlderRows } from './older-rows';
import type { SourceRow } from './read-reviews';

type Stored = Selectable<Tables['reviews']>;
export type Incoming = Keyed & { readonly source?: SourceRow };

/** What becomes of a review. A `clash` has the id of another. */
export type Sorted = {
  readonly review: Incoming;
  readonly outcome: 'added' | 'updated' | 'known' | 'clash';
  /** The stored review that it is written over. A known one is, too, when it brings a reply or a better reading. */
  readonly replaces?: number;
  readonly hasNewText?: boolean;
};

async function findStored(db: Database, set: string, keys: readonly string[]): Promise<Map<string, Stored>> {
  const ofSet = db.selectFrom('reviews').selectAll().where('set_id', '=', set);
  const rows = await inParts(keys, (some) => ofSet.where('key', 'in', some).execute());
  return new Map(rows.map((row) => [row.key, row]));
}

function saysTheSame({ text, source }: Incoming, stored: { text: string }): boolean {
  return [text, ...(source ? possibleTexts(source) : [])].map(evenlySpaced).includes(evenlySpaced(stored.text));
}

/** A column "id" of small numbers may only count its file's rows, and must not write over another file's reviews. */
function mayBeRowNumber({ id = '', source }: Incoming): boolean {
  return foldName(source?.columns.id ?? '') === 'id' && /^\d{1,6}$/.test(id);
}

/** A slimmer export takes nothing away. What an older version read of the row gives way whole. */
function merge(review: Incoming, stored: Stored): Incoming {
  const isOlder = stored.key !== review.key || stored.source_id !== (review.id ?? null);
  const brought = Object.entries(review.fields).filter(([name]) => review.id || isChanging(name));
  return {
    ...review,
    rating: review.rating ?? stored.rating ?? undefined,
    date: review.date ?? stored.date ?? undefined,
    product: review.product ?? stored.product ?? undefined,
    fields: isOlder ? review.fields : Object.fromEntries([...JSON.parse(stored.fields), ...brought]),
  };
}

function compare(review: Incoming, stored: Stored, areIdsProven: boolean): Sorted {
  const isSameText = saysTheSame(review, stored);
  if (!isSameText && mayBeRowNumber(review) && !areIdsProven) return { review, outcome: 'clash' };
  const isEdited = !isSameText || (!!review.rating && !!stored.rating && review.rating !== stored.rating);
  // An export from before the edit does not undo it.
  if (isEdited && review.date && stored.date && review.date < stored.date) return { review, outcome: 'known' };

  const merged = merge(review, stored);
  // A person's corrections point into the stored text, so only its writer's edit replaces that.
  const hasNewText = evenlySpaced(review.text) !== evenlySpaced(stored.text) && !(isSameText && stored.corrected);
  const { key, id, rating, date, product, fields } = merged;
  const isUnchanged =
    JSON.stringify([key, id, rating, date, product, JSON.stringify(Object.entries(fields))]) ===
    JSON.stringify([stored.key, stored.source_id, stored.rating, stored.date, stored.product, stored.fields]);
  if (isUnchanged && !hasNewText) return { review, outcome: 'known' };
  return { review: merged, outcome: isEdited ? 'updated' : 'known', replaces: stored.id, hasNewText };
}

/** Says of each review whether it is new to the data set, known to it, or an edit of one that it holds. */
export async function sortOut(
  db: Database,
  set: string,
  reviews: readonly Incoming[],
  older?: OlderRows,
): Promise<Sorted[]> {
  const current = await findStored(
    db,
    set,
    reviews.map(({ key }) => key),
  );
  const olderKeys = reviews.map((review) =>
    current.has(review.key) || (review.id && review.copy > 1) ? undefined : older?.claim(review, review.source!),
  );
  const claimed = await findStored(
    db,
    set,
    olderKeys.flatMap((key) => key ?? []),
  );
  const stored = reviews.map(({ key }, index) => current.get(key) ?? claimed.get(olderKeys[index]!));
  const agreements = reviews.flatMap((review, index) => (stored[index] ? saysTheSame(review, stored[index]) : []));
  const areIdsProven = agreements.filter(Boolean).length > agreements.length / 2;

  const firsts = new Map<string, Incoming>();
  return reviews.map((review, index) => {
    const own = stored[index];
    if (review.id && review.copy > 1) {
      const first = firsts.get(review.key) ?? own;
      return { review, outcome: first && saysTheSame(review, first) ? 'known' : 'clash' };
    }
    firsts.set(review.key, review);
    return own ? compare(review, own, areIdsProven) : { review, outcome: 'added', hasNewText: true };
  });
}
