import { pick, type Random } from '@bolchal/sequence';
import { romanizeByRule, type Scheme } from '@bolchal/transliteration';
import type { Profile } from './profiles';

/** One way that a person might type a word, by rule and by chance, for languages with little romanized text. */
export function romanize(word: string, profile: Profile, random: Random): string {
  return romanizeByRule(word, profile.script as Scheme, {
    dropsFinalVowel: profile.dropsFinalVowel,
    spellings: profile.romanize,
    choose: (ways) => pick(ways, random),
  });
}
