import type { EncoderWord } from '@bolchal/encoder';
import { foldSpelling, stem } from '@bolchal/text';
import { inLatin, type TextModels } from '../terms';

/** Each word in one script and spelling, so that a name or a loanword matches although the trunk does not know it. */
export function spellingKeys(
  words: readonly EncoderWord[],
  models: Pick<TextModels, 'transliterate'>,
): Promise<string[]> {
  return Promise.all(words.map(async ({ form }) => foldSpelling(stem(await inLatin(form, models)))));
}

export const letterPairs = (key: string): Set<string> =>
  new Set(Array.from({ length: key.length + 1 }, (_, at) => ` ${key} `.slice(at, at + 2)));
