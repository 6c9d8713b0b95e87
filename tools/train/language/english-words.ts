import type { Counts } from './counts';
import { languageTable } from './profiles';

export const HOMOGRAPHS: ReadonlySet<string> = new Set(
  languageTable('hi', 'english-homographs.txt').flatMap((line) => line.split(' ')),
);

// Nearly every short string is an abbreviation in English, and a clipped word in Hinglish (sb, ap, bi).
const LEAST_FREQUENCY_BY_LENGTH = [1, 5e-3, 1e-4, 1.5e-5, 4e-6, 1.5e-6];

/**
 * Whether a word of romanized Indic text is borrowed English, judged by its frequency there and in English.
 * Short words meet by chance, so they must be nearly as common in English.
 */
export function isEnglishWord(form: string, frequency: number, english: Counts): boolean {
  const inEnglish = english.get(form) ?? 0;
  if (HOMOGRAPHS.has(form) || inEnglish < (LEAST_FREQUENCY_BY_LENGTH[form.length] ?? 1e-6)) return false;
  if (form.length >= 6) return inEnglish >= 2e-6 || frequency < inEnglish * 30;
  return frequency < inEnglish * (form.length === 5 ? 300 : 60);
}
