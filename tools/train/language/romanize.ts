import { convertScript, type Scheme } from '@bolchal/transliteration';
import type { Profile } from './profiles';
import { pick, type Random } from '@bolchal/sequence';

const USUAL: Readonly<Record<string, readonly string[]>> = {
  ā: ['a', 'a', 'a', 'aa'],
  ī: ['i', 'i', 'i', 'ee'],
  ū: ['u', 'u', 'oo'],
  c: ['ch'],
  ch: ['ch', 'chh'],
  ś: ['sh', 's'],
  ṣ: ['sh', 's'],
  ṁ: ['n'],
  'm\u0310': ['', 'n'],
  'r\u0325': ['ri'],
  ṛ: ['d', 'r'],
  ḻ: ['zh'],
  v: ['v', 'v', 'w'],
  ph: ['ph', 'f'],
};

/** One way that a person might type a word, by rule and by chance, for languages with little romanized text. */
export function romanize(word: string, profile: Profile, random: Random): string {
  let iso = convertScript(word, profile.script as Scheme, 'iso');
  iso = iso.replace(/ṁ$/, profile.dropsFinalVowel ? pick(['', '', 'n'], random) : 'm');
  if (profile.dropsFinalVowel) {
    if (!/[\u0901\u0902\u0a02\u0a70\u0a82]$/.test(word)) iso = iso.replace(/(?<=[aāiīuūēō]ṁ?[^aāiīuūēō]h?)a$/, '');
    if (random() < 0.8) iso = iso.replace(/([aāiīuūēō][^aāiīuūēō]h?)a([^aāiīuūēō]h?[āiīuūēō])/g, '$1$2');
  }
  return iso
    .replace(/[cbp]h|\P{M}\p{M}*/gu, (letter) => pick(profile.romanize[letter] ?? USUAL[letter] ?? [letter], random))
    .normalize('NFD')
    .replace(/[^a-z]/g, '');
}
