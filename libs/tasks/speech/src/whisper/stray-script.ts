import type { ReadWord } from '../engine';
import { UNCLEAR } from './limits';

/** A decoder that has lost its way strays into other scripts, or writes broken letters. Such a stretch is unclear. */
export function withoutStrayScript(words: ReadWord[], language: string): ReadWord[] {
  const [first] = words;
  if (!first || words.some((word) => word.confidence !== undefined || word.language)) return words;
  const { script = 'Latn' } = new Intl.Locale(language).maximize();
  const stray = new RegExp(`\\ufffd|(?![\\p{scx=${script}}\\p{scx=Latn}])\\p{L}`, 'u');
  return words.some(({ text }) => stray.test(text)) ? [{ ...first, text: UNCLEAR }] : words;
}
