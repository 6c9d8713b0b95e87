import { oneOf } from './error';
import { LANGUAGES, TEXT_LANGUAGES } from './languages';
import { normalize } from './normalize';

const STOP_WORDS = new Map(TEXT_LANGUAGES.map((code) => [code, new Set(LANGUAGES[code].stopWords)]));

/** Whether a word says little on its own, in `language` or else in any. Negation is never a stop word. */
export function isStopWord(word: string, language?: string): boolean {
  const codes = language === undefined ? TEXT_LANGUAGES : [oneOf('language for stop words', language, TEXT_LANGUAGES)];
  const form = normalize(word, { nasals: true }).toLowerCase().replaceAll('’', "'");
  return codes.some((code) => STOP_WORDS.get(code)!.has(form));
}
