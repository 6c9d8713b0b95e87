import { foldSpelling, isStopWord, stem, words } from '@bolchal/text';

/** The part of a loaded Bolchal that search needs. */
export type TextModels = {
  embed(text: string): Promise<number[]>;
  transliterate(text: string, options: { to: 'Latn' }): Promise<string>;
};
type Romanizer = Pick<TextModels, 'transliterate'>;

export const inLatin = async (text: string, models: Romanizer): Promise<string> =>
  /\p{sc=Deva}/u.test(text) ? models.transliterate(text, { to: 'Latn' }) : text;

/** One term for a word's spellings in either script: किराया, kiraya, kiraaya. */
export async function extractTerms(text: string, models: Romanizer): Promise<string[]> {
  const telling = (source: string): string[] => words(source).flatMap(({ text }) => (isStopWord(text) ? [] : text));
  return telling(await inLatin(telling(text).join(' '), models)).map((word) => foldSpelling(stem(word)));
}
