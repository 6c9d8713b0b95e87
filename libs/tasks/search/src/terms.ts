import { foldSpelling, isStopWord, stem, words } from '@bolchal/text';

/** The part of a loaded Bolchal that search needs. */
export type TextModels = {
  embed(text: string): Promise<number[]>;
  transliterate(text: string, options: { to: 'Latn' }): Promise<string>;
};
/** What an index or a classifier needs beyond that. */
export type EmbeddingModels = TextModels & {
  /** Names the weights that `embed` uses. */
  readonly embeddings: string;
  /** Does the work for many texts, a turn at a time. */
  each<Result>(texts: readonly string[], work: (text: string) => Promise<Result>): Promise<Result[]>;
};
type Romanizer = Pick<TextModels, 'transliterate'>;

export const inLatin = async (text: string, models: Romanizer): Promise<string> =>
  /\p{sc=Deva}/u.test(text) ? models.transliterate(text, { to: 'Latn' }) : text;

/** One term for a word's spellings in either script: किराया, kiraya, kiraaya. */
export async function extractTerms(text: string, models: Romanizer): Promise<string[]> {
  const telling = (source: string): string[] => words(source).flatMap(({ text }) => (isStopWord(text) ? [] : text));
  return telling(await inLatin(telling(text).join(' '), models)).map((word) => foldSpelling(stem(word)));
}
