import { inLatin, type IndexModels } from '@bolchal/search';
import { pick, seededRandom } from '@bolchal/sequence';
import { foldSpelling, normalize, words, type Span } from '@bolchal/text';
import type { Input } from './learners/learner';

export type ClassifierModels = Omit<IndexModels, 'transliterate'> & {
  transliterate(text: string, options: { to: 'Latn' | 'Deva'; keepEnglish?: boolean }): Promise<string>;
};

/** The ways in which a hurried typist respells a word. */
const HABITS: readonly (readonly [RegExp, string])[] = [
  [/(?<=\b[^\Waeiou]{1,2})a(?=[^\Waeiou])/g, ''],
  [/aa/g, 'a'],
  [/ee/g, 'i'],
  [/oo/g, 'u'],
  [/\bhain?\b/g, 'h'],
  [/(?<=[^\Waeiou])[aeiou](?=[^\Waeiou]+[aeiou])/, ''],
];

/** `spans` are the words as they were written, one for each of `words`. */
export async function readInput(text: string, models: ClassifierModels): Promise<Input & { spans: Span[] }> {
  const spans = words(text);
  const folded = async (word: Span): Promise<string> =>
    foldSpelling((await inLatin(normalize(word.text), models)).toLowerCase());
  const [vector, forms] = await Promise.all([models.embed(text), Promise.all(spans.map(folded))]);
  return { vector, words: forms, spans };
}

/** The text in the other script, and misspelt. */
export async function respell(text: string, models: ClassifierModels): Promise<string[]> {
  const latin = await inLatin(text, models);
  const other = latin === text ? await models.transliterate(text, { to: 'Deva', keepEnglish: true }) : latin;
  const random = seededRandom(text.length);
  const hurried = [0, 1].reduce((spelling) => spelling.replace(...pick(HABITS, random)), latin);
  return [...new Set([other, hurried])].filter((variant) => variant !== text);
}
