import { foldDigits, foldNasals, foldNuktas } from './fold';
import { repairLookAlikes } from './look-alikes';
import { MappedText } from './mapped-text';
import { repairMojibake } from './mojibake';
import { foldSpelling } from './spelling';
import { unstyleMapped } from './styled-letters';
import { kindOfToken, TOKEN } from './words';

/** Each option merges forms that differ, for search and scoring. With none, a text is only repaired. */
export type NormalizeOptions = {
  /** One form for the spellings of a Hinglish word: accha, acha, achhaaa. */
  readonly spelling?: boolean;
  /** ASCII digits for those of the Indic scripts and Urdu. */
  readonly digits?: boolean;
  /** The anusvara for a candrabindu, and for a nasal before a consonant of its own class: हिन्दी, हिंदी. */
  readonly nasals?: boolean;
  /** No nuktas: ज़रूर, जरूर. */
  readonly nuktas?: boolean;
};

const INDIC = '\\u0900-\\u0d7f';
const VIRAMA = '\\u094d\\u09cd\\u0a4d\\u0acd\\u0b4d\\u0bcd\\u0c4d\\u0ccd\\u0d4d';
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]+|(?<=\p{sc=Arab})\u0640+/gu;
// A joiner matters beside a virama, in emoji and in Arabic script.
const IDLE_JOINERS = new RegExp(
  `(?<=^|[\\sA-Za-z${INDIC}])(?<![${VIRAMA}])[\\u200c\\u200d]+(?![\\u200c\\u200d${VIRAMA}])`,
  'g',
);
// Two of these draw on top of each other, so the second cannot be seen.
const DOUBLED_SIGN = new RegExp(`(?=[${INDIC}])(\\p{Mn})\\1+`, 'gu');
const ARABIC_PRESENTATION_FORM = /[\ufb50-\ufbff\ufe80-\ufefc]/g;
// The bound keeps time linear: putting a run of marks in order is quadratic.
const CLUSTER = /\P{M}\p{M}{1,30}|[\u0958-\u095f\u09dc-\u09df\u0a33\u0a36\u0a59-\u0a5e\u0b5c\u0b5d]/gu;
const DANDA_LETTER = '[\\u0900-\\u0963\\u0970-\\u0a7f\\u0b00-\\u0b7f]';
const PIPE_FOR_DANDA = new RegExp(`(?<=${DANDA_LETTER}[)"'”’]? ?)\\|{1,2}(?!\\|)`, 'g');
const TABLE_ROW = /^\|.*\|[ \t]*$/m;
// One repair can uncover another, as in अ + ा + े.
const MOST_PASSES = 8;

function compose(text: MappedText): MappedText {
  const isComposed = !/\p{M}{31}/u.test(text.text) && text.text.normalize() === text.text;
  return isComposed ? text : text.replace(CLUSTER, ([cluster]) => cluster.normalize());
}

function repair(text: MappedText): MappedText {
  if (!/[^\0-\x7f]/.test(text.text)) return text;
  const visible = unstyleMapped(repairMojibake(text))
    .replace(INVISIBLE, '')
    .replace(IDLE_JOINERS, '')
    .replace(ARABIC_PRESENTATION_FORM, ([form]) => form.normalize('NFKC'));
  const repaired = repairLookAlikes(compose(visible)).replace(DOUBLED_SIGN, ([, sign]) => sign!);
  if (TABLE_ROW.test(repaired.text)) return repaired;
  return repaired.replace(PIPE_FOR_DANDA, ([pipes]) => (pipes === '|' ? '।' : '॥'));
}

function fold(text: MappedText, { spelling, digits, nasals, nuktas }: NormalizeOptions): MappedText {
  if (digits) text = foldDigits(text);
  if (nuktas) text = foldNuktas(text);
  if (nasals) text = foldNasals(text);
  if (!spelling) return text;
  return text.replace(TOKEN, (match) => (kindOfToken(match) === 'word' ? foldSpelling(match[0]) : match[0]));
}

/** `normalize`, with the way back to the original offsets. */
export function normalizeMapped(text: string, options: NormalizeOptions = {}): MappedText {
  let current = MappedText.of(text);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const next = fold(repair(current), options);
    if (next === current) break;
    current = next;
  }
  return current;
}

/** Repairs a text's encoding without changing its meaning, and applies the folds that `options` ask for. */
export function normalize(text: string, options: NormalizeOptions = {}): string {
  return normalizeMapped(text, options).text;
}
