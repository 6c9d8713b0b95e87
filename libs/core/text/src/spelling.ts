import { LANGUAGES } from './languages';
import { WordMemory } from './word-memory';

/** Ways of writing one sound, each rewritten to the plainest. */
const SAME_SOUND: readonly (readonly [RegExp, string])[] = [
  [/e{2,}/g, 'i'],
  [/o{2,}/g, 'u'],
  [/w/g, 'v'],
  [/ph/g, 'f'],
  [/z/g, 'j'],
  [/q/g, 'k'],
  [/([a-z])\1+/g, '$1'],
  [/(?:ch)+/g, 'ch'],
  // An h colours the vowels around it: bahut, bohot; pahle, pehle.
  [/(?<=[^aeiou])[aou]h[ou](?=[^aeiou])/g, 'ahu'],
  [/(?<=[^aeiou])ehe?(?=[^aeiou])/g, 'ah'],
  // A last n often only marks a nasal vowel, and a last h nothing: nahin, kyon, yeh.
  [/(?<=.hi|ei|y[ou]|^hu)n$|(?<=^[^aeiou][eo])h$/g, ''],
  [/(?<=.y)o$/g, 'u'],
  [/(?<=[^aeiou])(?:ei|ey|ay)$/g, 'e'],
  [/(?<=[aeiou])y(?=[ei])/g, ''],
  // Hindi drops the short a of a middle syllable, and writers differ on it: zindagi, zindgi.
  [/([aeiou]n?[^aeiou]h?)a([^aeiou]h?[aeiou])/g, '$1$2'],
];
const ENGLISH_LETTERS = /c(?![ch])|x|ght|tion|ous|ea|ou|oa|^wh|[^aeiou]{2}y$|(?:ing|ed|ly|ment|ness|ble|ful)$/;
const MOST_ROUNDS = 8;

function bySound(word: string): string {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const next = SAME_SOUND.reduce((form, [written, plain]) => form.replace(written, plain), word);
    if (next === word) break;
    word = next;
  }
  return word;
}

// A typed ph may be p and h with the vowel left out: phle.
const spellOutF = (sound: string): string => sound.replaceAll('f', 'ph');
const withoutInnerA = (sound: string): string => sound.replace(/(?<=.)a(?=[^aeiou])/g, '');
const withoutInnerVowels = (sound: string): string => sound.replace(/(?<=.)[aeiou]+(?=[^aeiou])/g, '');
const withoutVowels = (sound: string): string => sound.replace(/(?<=.)[aeiou]/g, '');

// From the closest match to the loosest. Only the listed words lose vowels here, so "dil" never finds "daal".
const INDEXES = [(sound: string) => sound, withoutInnerA, withoutInnerVowels, withoutVowels].map(
  (toKey) => new Map(LANGUAGES.hi.spellings.map((word) => [toKey(spellOutF(bySound(word))), word] as const).reverse()),
);
const SETTLED = new Set([...LANGUAGES.hi.spellings, ...LANGUAGES.en.spellings, ...LANGUAGES.en.stopWords]);
const folded = new WordMemory<string>();

/** Whether a word is one of the commonest of Hinglish or English, in its usual spelling. */
export function isCommonWord(word: string): boolean {
  return SETTLED.has(word.toLowerCase());
}

/**
 * One lower-case form for the ways of spelling a Hinglish word. Sound rules fold any word; a common word then gets
 * its usual spelling, even when it was typed without vowels. Words with digits or other scripts stay as they are.
 */
export function foldSpelling(word: string): string {
  return /^[a-z]+$/i.test(word) ? folded.recall(word, findUsualSpelling) : word;
}

function findUsualSpelling(word: string): string {
  const doubled = word.toLowerCase().replace(/(.)\1{2,}/g, '$1$1');
  const single = word.toLowerCase().replace(/(.)\1{2,}/g, '$1');
  const settled = [doubled, single].find((form) => SETTLED.has(form));
  if (settled) return settled;
  if (ENGLISH_LETTERS.test(single)) return single;
  const sounds = [bySound(single), bySound(doubled)];
  for (const [level, index] of INDEXES.entries()) {
    for (const sound of sounds.map(spellOutF)) {
      const usual = index.get(level === 1 ? withoutInnerA(sound) : sound);
      if (usual) return usual;
    }
  }
  return sounds[0]!;
}
