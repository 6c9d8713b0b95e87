import { convertScript, type Scheme } from './convert-script';

/** How people type each letter of ISO 15919, the commonest way first. A repeated way is likelier. */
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

export type RomanizeOptions = {
  /** The language does not say a short a at the end of a word, as Hindi does not. */
  readonly dropsFinalVowel?: boolean;
  /** A language's own ways of typing a letter, in place of the usual ones. */
  readonly spellings?: Readonly<Record<string, readonly string[]>>;
  /** Chooses among the ways of typing something. By default the first is taken. */
  readonly choose?: <Way>(ways: readonly Way[]) => Way;
};

const DROPS_MIDDLE_VOWEL = [true, true, true, true, false];

/** A normalized word as a person might type it, with no model. */
export function romanizeByRule(word: string, script: Scheme, options: RomanizeOptions = {}): string {
  const { dropsFinalVowel, spellings = {}, choose = (ways) => ways[0]! } = options;
  let iso = convertScript(word, script, 'iso').replace(/ṁ$/, dropsFinalVowel ? choose(['', '', 'n']) : 'm');
  if (dropsFinalVowel) {
    if (!/[\u0901\u0902\u0a02\u0a70\u0a82]$/.test(word)) iso = iso.replace(/(?<=[aāiīuūēō]ṁ?[^aāiīuūēō]h?)a$/, '');
    if (choose(DROPS_MIDDLE_VOWEL)) iso = iso.replace(/([aāiīuūēō][^aāiīuūēō]h?)a([^aāiīuūēō]h?[āiīuūēō])/g, '$1$2');
  }
  return iso
    .replace(/[cbp]h|\P{M}\p{M}*/gu, (letter) => choose(spellings[letter] ?? USUAL[letter] ?? [letter]))
    .normalize('NFD')
    .replace(/[^a-z]/g, '');
}
