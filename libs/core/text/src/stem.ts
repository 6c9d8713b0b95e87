import { oneOf } from './error';
import { LANGUAGES, TEXT_LANGUAGES } from './languages';
import { normalize } from './normalize';
import { scriptOf } from './scripts';

/** Strips a word's inflection, so that its forms match in a search. Hinglish words need `language: 'hi'`. */
export function stem(word: string, language: string = scriptOf(word) === 'Latn' ? 'en' : 'hi'): string {
  const { stemRules } = LANGUAGES[oneOf('language for stemming', language, TEXT_LANGUAGES)];
  const form = normalize(word, { nasals: true }).toLowerCase();
  const rule = stemRules.find(([ending]) => ending.test(form));
  return rule ? form.replace(...rule) : form;
}
