import { dot } from '@bolchal/sequence';
import { foldSpelling, isStopWord, stem, words } from '@bolchal/text';
import { Bm25 } from './bm25';

/** The part of a loaded Bolchal that search needs. */
export type TextModels = {
  embed(text: string): Promise<number[]>;
  transliterate(text: string, options: { to: 'Latn' }): Promise<string>;
};

/** `passage` is its place in the list that was indexed. */
export type Hit = { readonly passage: number; readonly score: number };

type Reading = { readonly terms: string[]; readonly vector: number[] };

const MEANING_WEIGHT = 0.6;

/** One term for a word's spellings in either script: किराया, kiraya, kiraaya. */
export async function termsOf(text: string, models: Pick<TextModels, 'transliterate'>): Promise<string[]> {
  const telling = (source: string): string[] => words(source).flatMap(({ text }) => (isStopWord(text) ? [] : text));
  const kept = telling(text).join(' ');
  const latin = /\p{sc=Deva}/u.test(kept) ? await models.transliterate(kept, { to: 'Latn' }) : kept;
  return telling(latin).map((word) => foldSpelling(stem(word)));
}

async function read(text: string, models: TextModels): Promise<Reading> {
  const [terms, vector] = await Promise.all([termsOf(text, models), models.embed(text)]);
  return { terms, vector };
}

/** Ranks passages by their words and by their meaning, across Devanagari, Hinglish and English. */
export class SearchIndex {
  private constructor(
    private readonly byWords: Bm25,
    private readonly vectors: readonly number[][],
    private readonly models: TextModels,
  ) {}

  static async of(passages: readonly string[], models: TextModels): Promise<SearchIndex> {
    const readings = await Promise.all(passages.map((passage) => read(passage, models)));
    const vectors = readings.map(({ vector }) => vector);
    return new SearchIndex(new Bm25(readings.map(({ terms }) => terms)), vectors, models);
  }

  /** Every passage, best first. Scores are fused rather than ranks, so that a low best score can mean "no answer". */
  async search(query: string): Promise<Hit[]> {
    const { terms, vector } = await read(query, this.models);
    const hits = this.byWords.scores(terms).map((byWords, passage) => {
      const byMeaning = dot(this.vectors[passage]!, vector);
      return { passage, score: MEANING_WEIGHT * byMeaning + (1 - MEANING_WEIGHT) * Math.min(byWords, 1) };
    });
    return hits.sort((left, right) => right.score - left.score);
  }
}
