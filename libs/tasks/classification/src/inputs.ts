import { inLatin, type EmbeddingModels } from '@bolchal/search';
import { pick, seededRandom } from '@bolchal/sequence';
import { foldSpelling, isStopWord, normalize, stem, words, type Span } from '@bolchal/text';
import type { LabelCheck } from './check/label-check';
import type { Input } from './learners/learner';

export type ClassifierModels = Omit<EmbeddingModels, 'transliterate'> & {
  transliterate(text: string, options: { to: 'Latn' | 'Deva'; keepEnglish?: boolean }): Promise<string>;
  labelCheck(): Promise<LabelCheck>;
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
  const romanize = async (word: Span): Promise<string> => (await inLatin(normalize(word.text), models)).toLowerCase();
  const [vector, latin] = await Promise.all([models.embed(text), Promise.all(spans.map(romanize))]);
  const terms = latin.flatMap((word, at) => (isStopWord(spans[at]!.text) ? [] : foldSpelling(stem(word))));
  const folded = latin.map((word) => foldSpelling(word));
  return { vector: Float32Array.from(vector), words: folded, terms: [...new Set(terms)], spans };
}

/** The text in the other script, and misspelt. */
export async function respell(text: string, models: Pick<ClassifierModels, 'transliterate'>): Promise<string[]> {
  const latin = await inLatin(text, models);
  const other = latin === text ? await models.transliterate(text, { to: 'Deva', keepEnglish: true }) : latin;
  const random = seededRandom(text.length);
  const hurried = [0, 1].reduce((spelling) => spelling.replace(...pick(HABITS, random)), latin);
  return [...new Set([other, hurried])].filter((variant) => variant !== text);
}
