import { normalize, type MappedText } from '@bolchal/text';
import { convertScript } from '@bolchal/transliteration';
import type { Lexicon } from './lexicon';

const pairs = (list: string): Map<string, string> => new Map(list.split(' ').map((pair) => [pair[0]!, pair.slice(1)]));
/** Cyrillic, Greek and small capital letters that draw like Latin ones. */
const LOOK_ALIKES = pairs(
  'аa вb сc ԁd еe һh нh іi јj кk мm оo рp гr ѕs тt уy хx αa βb εe ιi κk μu νv οo ρp τt υu χx ' +
    'ᴀa ʙb ᴄc ᴅd ᴇe ꜰf ɢg ʜh ɪi ᴊj ᴋk ʟl ᴍm ɴn ᴏo ᴘp ʀr ꜱs ᴛt ᴜu ᴠv ᴡw ʏy ıi',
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
const SHORTEST_HIDDEN_WORD = 4;

const withoutAccents = (word: string): string =>
  word
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize();
const withLetters = (word: string): string =>
  word.replace(/[^\p{L}\p{M}]/gu, (sign) => STAND_INS.get(sign)?.[0] ?? sign);

function inPlainLetters(word: string, lexicon: Lexicon): string {
  if (/^[\0-\x7f]+$|^[\u0900-\u0dff]+$/.test(word)) return word;
  const plain = [...withoutAccents(word).toLowerCase()].map((letter) => LOOK_ALIKES.get(letter) ?? letter).join('');
  // A word that is wholly Cyrillic or Greek is most often just that.
  const isDisguised = /\p{sc=Latn}/u.test(word.normalize('NFKC')) || lexicon.stretchedAs(plain);
  return isDisguised && /^[a-z\d]+$/.test(plain) ? plain : word;
}

/** Joins spaced letters. Where they hold an entry, it is set apart from the letters around it. */
function joined(spaced: string, lexicon: Lexicon): string {
  const letters = spaced.match(new RegExp(LETTER, 'gu'))!.map(withLetters);
  if (!/\p{L}[^]*\p{L}/u.test(spaced)) return spaced;
  for (let size = Math.min(letters.length, 16); size > 1; size--) {
    for (let first = 0; first + size <= letters.length; first++) {
      const word = letters.slice(first, first + size).join('');
      const entry = word.length >= SHORTEST_HIDDEN_WORD && lexicon.stretchedAs(word);
      if (entry)
        return [letters.slice(0, first).join(''), entry, letters.slice(first + size).join('')].join(' ').trim();
    }
  }
  // In the Indic scripts, ordinary words are one letter long.
  return letters.length >= SHORTEST_HIDDEN_WORD && /^[a-z]+$/i.test(letters.join('')) ? letters.join('') : spaced;
}

function behindSymbols(word: string, lexicon: Lexicon): string | undefined {
  const pattern = word.toLowerCase().replace(/[*#]+|[^\p{L}\p{M}]/gu, (signs) => {
    if (/[*#]/.test(signs)) return `.{1,${signs.length + 1}}`;
    return /[._-]/.test(signs) ? '' : `[${STAND_INS.get(signs) ?? ''}]`;
  });
  return lexicon.fitting(new RegExp(`^${normalize(pattern, { nuktas: true, nasals: true })}$`, 'u'));
}

function behindScripts(word: string, lexicon: Lexicon): string | undefined {
  const latin = word.replace(/\p{sc=Deva}+/gu, (part) => convertScript(part, 'Deva', 'iso').replaceAll('c', 'ch'));
  const plain = withLetters(withoutAccents(latin.replaceAll('ṁ', 'n').replaceAll('ṛ', 'd')));
  return lexicon.stretchedAs(plain) ?? lexicon.stretchedAs(plain.replace(/a$/, ''));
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
    .replace(/[\p{L}\p{M}\p{N}\u24b6-\u24e9]+/gu, ([word]) => inPlainLetters(word, lexicon))
    .replace(SPACED, ([spaced]) => joined(spaced, lexicon))
    .replace(WORD_WITH_SYMBOLS, ([word]) => unmasked(word, lexicon));
}
