import { normalize } from '@bolchal/text';
import Sanscript from '@indic-transliteration/sanscript';

/**
 * A word as written and as it sounds. Sounds are Latin letters and three more: ə, the vowel that an Indic consonant
 * carries and speech often drops, and æ and ɔ, with which Indic scripts write the vowels of "bank" and "doctor".
 */
export type SoundedWord = { readonly spelling: string; readonly script: string; readonly sound: string };

/** In the order of their Unicode blocks, which are 128 characters each from U+0900. */
const SCRIPTS = 'devanagari bengali gurmukhi gujarati oriya tamil telugu kannada malayalam'.split(' ');

const COMPANY_ENDINGS = new Set('ltd limited pvt private inc llp लिमिटेड लि प्राइवेट प्रा'.split(' '));

/** How Hindi spells out the Latin letters, as in एसबीआई. */
const LETTER_NAMES = 'ए बी सी डी ई एफ जी एच आई जे के एल एम एन ओ पी क्यू आर एस टी यू वी डब्ल्यू एक्स वाई जेड'.split(' ');

type Rewrites = readonly (readonly [RegExp, string])[];

/** Signs that the transliterator would pass through: nuktas, doubling marks and Malayalam's final consonants. */
const BEFORE_TRANSLITERATION: Rewrites = [
  [/[़়਼઼଼ੱ]/g, ''],
  [/ൺ|ൻ/g, 'ന്'],
  [/ർ/g, 'ര്'],
  [/ൽ|ൾ/g, 'ല്'],
];

const FROM_ISO: Rewrites = [
  [/r̥/g, 'ri'],
  [/jñ/g, 'gy'],
  [/m̐|(?<!a)ṁ|ṁ(?!$)/g, 'n'],
  [/[śṣ]/g, 'sh'],
  [/ai|ê|ā[iī]|aī/g, 'æ'],
  [/au|ô/g, 'ɔ'],
  [/a/g, 'ə'],
];

const FROM_ENGLISH: Rewrites = [
  [/tion/g, 'shan'],
  [/c(?=[eiy])/g, 's'],
  [/c(?!c?h)|q/g, 'k'],
  [/ch/g, 'c'],
  [/x/g, 'ks'],
  [/ee|ie(?=s?$)/g, 'i'],
  [/oo/g, 'u'],
  [/ai/g, 'æ'],
  [/au|ow(?![aeiou])/g, 'ɔ'],
];

/** Differences that neither kind of spelling keeps reliably. */
const SHARED: Rewrites = [
  [/ph/g, 'f'],
  [/z/g, 'j'],
  [/w/g, 'v'],
  [/m(?=[bpf])/g, 'n'],
  [/(?<!^)y/g, 'i'],
  [/(\D)\1+/g, '$1'],
];

const rewrite = (text: string, rules: Rewrites): string =>
  rules.reduce((rest, [from, to]) => rest.replace(from, to), text);
const withoutAccents = (text: string): string => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

function soundOut(spelling: string): SoundedWord {
  const script = SCRIPTS[(spelling.charCodeAt(0) - 0x900) >> 7];
  const latin = script
    ? withoutAccents(rewrite(Sanscript.t(rewrite(spelling, BEFORE_TRANSLITERATION), script, 'iso'), FROM_ISO))
    : rewrite(withoutAccents(spelling), FROM_ENGLISH);
  return { spelling, script: script ?? 'latin', sound: rewrite(latin, SHARED) };
}

/** A name's words in lower case, without punctuation or a closing "Pvt Ltd". */
export function wordsOfName(name: string): string[] {
  const plain = normalize(name)
    .toLowerCase()
    .replace(/['’\u200c\u200d]/g, '');
  const words = [...(plain.match(/[\p{L}\p{M}]+|\p{N}+|[+#]/gu) ?? [])];
  while (words.length > 1 && COMPANY_ENDINGS.has(words.at(-1)!)) words.pop();
  return words;
}

/** Sounds out words, and remembers them: the words of a long list of names repeat. */
export function soundWords(words: readonly string[], known = new Map<string, SoundedWord>()): SoundedWord[] {
  return words.map((word) => known.get(word) ?? known.set(word, soundOut(word)).get(word)!);
}

/** The name with its initials spelled out as Hindi writes them, if it has any: "HDFC Bank" as "एचडीएफसी Bank". */
export function spellInitials(name: string): string | undefined {
  const spell = (initials: string): string =>
    initials.replace(/./g, (letter) => LETTER_NAMES[letter.charCodeAt(0) - 65]!);
  const spelled = name.replace(/\b[A-Z]{2,5}\b/g, spell);
  return spelled === name ? undefined : spelled;
}

const VOICELESS: Readonly<Record<string, string>> = { g: 'k', j: 's', c: 's', d: 't', b: 'p', f: 'p' };

/** Tamil writes g and k, d and t, b and p with one letter each. */
export function withoutVoicing(sound: string): string {
  return sound.replace(/[gjcdbf]/g, (letter) => VOICELESS[letter]!);
}

/** The letters that Latin and Indic names leave in a key. */
export const KEY_LETTERS = 'klmnprstv';

/** A name's consonants, by which it is indexed. Spellings of one name mostly share them. */
export function phoneticKey(words: readonly SoundedWord[]): string {
  const consonants = withoutVoicing(words.map(({ sound }) => sound).join('')).replace(/[aeiouəæɔhy]/g, '');
  return consonants.replace(/(\D)\1+/g, '$1');
}
