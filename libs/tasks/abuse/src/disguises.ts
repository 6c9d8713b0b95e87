import { normalize, WordMemory, type MappedText } from '@bolchal/text';
import { romanizeByRule } from '@bolchal/transliteration';
import type { Blank, Lexicon } from './lexicon';

const pairs = (list: string): Map<string, string> => new Map(list.split(' ').map((pair) => [pair[0]!, pair.slice(1)]));
/** Letters of other alphabets that draw like Latin ones. Normalization has already undone styled letters. */
const LOOK_ALIKES = pairs(
  'аa вb сc ԁd еe һh нh іi јj кk мm оo рp гr ѕs тt уy хx αa βb εe ιi κk μu νv οo ρp τt υu χx ıi',
);
/** The letters that a digit or a symbol may stand for, the likeliest first. */
const STAND_INS = pairs('@a 4a 3e €e 1il !il |li 0ou $s 5s 7t +t 8b 9g');

const LETTER = String.raw`(?:\p{L}\p{M}*|[@$!013457])`;
const SPACED = new RegExp(
  String.raw`(?<![\p{L}\p{M}\p{N}'’])${LETTER}(?:[\s.,_*/|~-]{1,3}${LETTER}){2,60}(?![\p{L}\p{M}\p{N}])`,
  'gu',
);
const WORD_WITH_SYMBOLS = /[\p{L}\p{N}@$€](?:[\p{L}\p{M}\p{N}@$€!|+*#._-]*[\p{L}\p{M}\p{N}@$€*#])?!?/gu;
// Those that normalization leaves, since they have uses elsewhere than inside a word.
const INVISIBLE = /(?<=[\p{L}\p{Mc}])(?:(?![\u200c\u200d])\p{DI}){1,20}(?=\p{L})/gu;
const LONGEST_WORD = 40;
// Room for a word under heaps of accents. Putting a longer run of marks in order takes quadratic time.
const LONGEST_ACCENTED_WORD = 1000;
const SHORTEST_HIDDEN_WORD = 4;

const withoutAccents = (word: string): string =>
  word
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize();
const withLetters = (word: string): string =>
  word.replace(/[^\p{L}\p{M}]/gu, (sign) => STAND_INS.get(sign)?.[0] ?? sign);

function inPlainLetters(word: string, lexicon: Lexicon): string {
  if (word.length > LONGEST_ACCENTED_WORD || /^[\0-\x7f]+$|^[\u0900-\u0dff]+$/.test(word)) return word;
  const plain = [...withoutAccents(word).toLowerCase()].map((letter) => LOOK_ALIKES.get(letter) ?? letter).join('');
  // A word that is wholly Cyrillic or Greek is most often just that.
  const isDisguised = /\p{sc=Latn}/u.test(word.normalize('NFKC')) || lexicon.stretchedAs(plain);
  return isDisguised && /^[a-z\d]+$/.test(plain) ? plain : word;
}

/** Joins spaced letters. Where they hold an entry, it is set apart from the letters around it. */
function joined(spaced: string, lexicon: Lexicon): string {
  const letters = spaced.match(new RegExp(LETTER, 'gu'))!.map(withLetters);
  if (!/\p{L}[^]*\p{L}/u.test(spaced)) return spaced;
  const hidden = lexicon.longestAmong(letters, SHORTEST_HIDDEN_WORD);
  if (hidden)
    return [letters.slice(0, hidden.start).join(''), hidden.entry, letters.slice(hidden.end).join('')].join(' ').trim();
  // In the Indic scripts, ordinary words are one letter long.
  return letters.length >= SHORTEST_HIDDEN_WORD && /^[a-z]+$/i.test(letters.join('')) ? letters.join('') : spaced;
}

function behindSymbols(word: string, lexicon: Lexicon): string | undefined {
  const form = normalize(word.toLowerCase(), { nuktas: true, nasals: true });
  const blanks = (form.match(/[*#]+|[^._-]/gu) ?? []).map((signs): Blank => {
    if (/[*#]/.test(signs)) return { mostLetters: signs.length + 1 };
    return { oneOf: /[\p{L}\p{M}]/u.test(signs) ? signs : (STAND_INS.get(signs) ?? '') };
  });
  return lexicon.fitting(blanks);
}

const romanized = new WordMemory<readonly string[]>();

/** A Devanagari part of a word as it is typed with its last vowel, and without. */
function typedWays(part: string): readonly string[] {
  return romanized.recall(part, (own) =>
    [false, true].map((dropsFinalVowel) => romanizeByRule(own, 'Deva', { dropsFinalVowel })),
  );
}

function behindScripts(word: string, lexicon: Lexicon): string | undefined {
  for (const way of [0, 1]) {
    const latin = word.replace(/\p{sc=Deva}+/gu, (part) => typedWays(part)[way]!);
    const plain = withLetters(withoutAccents(latin));
    const entry = lexicon.stretchedAs(plain) ?? lexicon.stretchedAs(plain.replace(/a$/, ''));
    if (entry) return entry;
  }
  return undefined;
}

function unmasked(word: string, lexicon: Lexicon): string {
  if (word.length > LONGEST_WORD || !/\p{L}.*\p{L}|^\p{L}[*#@$]{2}/u.test(word)) return word;
  if (/[a-z]/i.test(word) && /\p{sc=Deva}/u.test(word)) return behindScripts(word, lexicon) ?? word;
  const bare = word.replace(/!$/, '');
  const ending = word.slice(bare.length);
  if (/^[\p{L}\p{M}]+$/u.test(bare)) {
    const entry = /(.)\1\1/iu.test(bare) ? lexicon.stretchedAs(bare) : undefined;
    if (entry || !ending) return entry ? entry + ending : word;
    // The mark may be the word's last letter.
    return (!lexicon.stretchedAs(bare) && behindSymbols(word, lexicon)) || word;
  }
  const entry = behindSymbols(word, lexicon) ?? behindSymbols(bare, lexicon) ?? lexicon.stretchedAs(withLetters(bare));
  if (entry) return entry;
  // Not a handle, an address or a code such as B2B and 5G.
  const isRespelt = /^[a-z][a-z@$!0134]{3,}$/i.test(bare) && /[@$]|[a-z][!0134]{1,2}[a-z]/i.test(bare);
  return isRespelt ? withLetters(bare) + ending : word;
}

/** Undoes odd letters, spacing, symbols for letters, stretching and mixed scripts. Gives `text` itself if it has none. */
export function undisguised(text: MappedText, lexicon: Lexicon): MappedText {
  return text
    .replace(INVISIBLE, '')
    .replace(/[\p{L}\p{M}\p{N}]+/gu, ([word]) => inPlainLetters(word, lexicon))
    .replace(SPACED, ([spaced]) => joined(spaced, lexicon))
    .replace(WORD_WITH_SYMBOLS, ([word]) => unmasked(word, lexicon));
}
