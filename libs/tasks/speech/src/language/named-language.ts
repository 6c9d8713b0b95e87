// How far Whisper's probabilities of languages are believed. In noise, it spreads them over all languages.
import { KNOWN_LANGUAGES } from '../models/catalogue';

/** The probability of each language, likeliest first. Spoken, Urdu and Hindi are one. */
export type Languages = ReadonlyMap<string, number>;

// Whisper gives English up to two thirds of its probability for noisy Hindi.
const SURELY_ENGLISH = 0.85;
const SURELY = 0.7;
// It takes a language that it hardly knows for several of that language's neighbours, so their shares are added.
const SURELY_OTHER_INDIAN = 0.8;
const OTHER_INDIAN = KNOWN_LANGUAGES.filter((language) => language !== 'hi' && language !== 'en');

/** The one of our languages that the speech is surely in, if there is one. */
export function sureLanguage(languages: Languages): string | undefined {
  return KNOWN_LANGUAGES.find((code) => (languages.get(code) ?? 0) >= (code === 'en' ? SURELY_ENGLISH : SURELY));
}

export function isOtherIndian(languages: Languages): boolean {
  return OTHER_INDIAN.reduce((sum, code) => sum + (languages.get(code) ?? 0), 0) >= SURELY_OTHER_INDIAN;
}
