import type { Analysis, AnalyzeOptions, Bolchal } from '@bolchal/nlp';
import { termsOf } from '@bolchal/nlp/apps';
import { newPace } from '@bolchal/runtime';
import { categoriesOf, type ReviewSet } from '../sets';
import { inParts, type Database } from '../tables';
import type { NewReview } from './read-reviews';

export type Keyed = NewReview & { readonly key: string };
export type Judged = {
  readonly analysis: Analysis<'language' | 'sentiment' | 'aspects'>;
  readonly gists: string[];
};

/** A column with more values than this can be filtered on, but its values are not listed. */
export const MOST_VALUES = 500;
const LONGEST_VALUE = 100;
// An index takes only so much; a longer term is categorized by its start.
const LONGEST_TERM = 200;

export async function gistOf(evidence: string, nlp: Bolchal): Promise<string> {
  const transliterate = (text: string): Promise<string> => nlp.transliterate(text, { to: 'Latn', background: true });
  const words = (await termsOf(evidence, { transliterate })).filter((word) => /^[a-z]{2,30}$/.test(word));
  return ` ${[...new Set(words)].join(' ')} `;
}

export async function judge<Each extends Keyed>(
  reviews: readonly Each[],
  set: ReviewSet,
  nlp: Bolchal,
  how: Pick<AnalyzeOptions, 'signal' | 'background'>,
): Promise<(Each & Judged)[]> {
  const options = {
    tasks: ['language', 'sentiment', 'aspects'],
    categories: categoriesOf(set),
    ...how,
  } satisfies AnalyzeOptions;
  const analyses = await nlp.analyze(
    reviews.map(({ text }) => text),
    options,
  );
  const judged: (Each & Judged)[] = [];
  const pace = newPace();
  for (const [index, analysis] of analyses.entries()) {
    await pace();
    const gists = analysis.aspects.map(({ label, evidence }) =>
      label === 'negative' ? gistOf(evidence.text, nlp) : '',
    );
    judged.push({ ...reviews[index]!, analysis, gists: await Promise.all(gists) });
  }
  return judged;
}

async function listValues(db: Database, set_id: string, reviews: readonly NewReview[]): Promise<void> {
  const counts = await db
    .selectFrom('review_values')
    .select(({ fn }) => ['name', fn.countAll().as('count')])
    .where('set_id', '=', set_id)
    .groupBy('name')
    .execute();
  const full = new Set(counts.filter(({ count }) => Number(count) > MOST_VALUES).map(({ name }) => name));
  const pairs = reviews.flatMap(({ fields }) => Object.entries(fields));
  // A long value is not listed, but its column is.
  const short = pairs
    .filter(([name]) => !full.has(name))
    .map(([name, value]) => [name, value.length > LONGEST_VALUE ? '' : value] as const);
  const rows = [...new Map(short.map(([name, value]) => [`${name}\0${value}`, { set_id, name, value }])).values()];
  await inParts(rows, (some) =>
    db
      .insertInto('review_values')
      .values(some)
      .onConflict((each) => each.doNothing())
      .execute(),
  );
}

/** Stores the reviews whose keys are new, and gives how many they were. Call it in a transaction. */
export async function storeReviews(
  db: Database,
  set: ReviewSet,
  reviews: readonly (Keyed & Judged)[],
): Promise<number> {
  const { id: set_id, scheme } = set;
  await db.updateTable('review_sets').set({ changed: 1 }).where('id', '=', set_id).execute();
  const rows = reviews.map(({ key, text, rating, date, product, fields, analysis: { language, sentiment } }) => ({
    ...{ set_id, key, text, rating: rating ?? null, date: date ?? null, product: product ?? null, corrected: 0 },
    fields: JSON.stringify(Object.entries(fields)),
    language: language.code === 'hi' && language.script === 'Latn' ? 'hi-Latn' : language.code,
    sentiment: sentiment.label,
    score: sentiment.score,
  }));
  const stored = await inParts(rows, (some) =>
    db
      .insertInto('reviews')
      .values(some)
      .onConflict((each) => each.doNothing())
      .returning(['id', 'key'])
      .execute(),
  );
  const byKey = new Map(reviews.map((review) => [review.key, review]));
  const aspects = stored.flatMap(({ id: review, key }) => {
    const { analysis, gists } = byKey.get(key)!;
    return analysis.aspects.map(({ text, start, end, category, label, evidence }, index) => ({
      ...{ set_id, review, scheme, start, end, category, label },
      term: text
        .toLowerCase()
        .slice(0, LONGEST_TERM)
        .replace(/\p{Cs}/u, ''),
      evidence_start: evidence.start,
      evidence_end: evidence.end,
      gist: gists[index]!,
    }));
  });
  await inParts(aspects, (some) => db.insertInto('review_aspects').values(some).execute());
  await listValues(db, set_id, reviews);
  return stored.length;
}
