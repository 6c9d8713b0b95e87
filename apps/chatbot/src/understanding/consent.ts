import { isNumberWord } from '@bolchal/values';
import { isMark, Message, Phrases } from './message';

/** What cannot be undone, and so needs the passenger's consent. The last is that of an operator's own flow. */
export const CHANGES = ['book', 'cancel', 'orderFood', 'declared'] as const;
export type Change = (typeof CHANGES)[number];

/** The parts that a phrase can play. words.yml explains each. */
export const PARTS = [
  ...CHANGES,
  ...(['yes', 'ok', 'go', 'want', 'wish', 'it', 'please', 'courtesy', 'thanks'] as const),
  ...(['not', 'leave', 'doubt', 'other'] as const),
] as const;
export type Part = (typeof PARTS)[number];
export type ConsentWords = Phrases<Part>;

/** `act` is the verb of the change in question. That of another change is `other`, like any unknown word. */
type Token = Exclude<Part, Change> | 'act' | 'number' | 'mark';

const YES_EMOJI = /[👍👌✅✔☑🆗]/gu;
const KIND_EMOJI = /[🙏😊🙂😀😃😄☺❤\p{Emoji_Modifier}\uFE0F\u200C\u200D]|:-?\)/gu;
const ONLY_WORDS = /^[\p{L}\p{M}\s,.!।…'’-]*$/u;
const TRAILING_OFF = /\.{3}|…/;
const HARMLESS: readonly Token[] = ['yes', 'ok', 'go', 'act', 'want', 'wish', 'it', 'please', 'courtesy', 'thanks'];

/** Chat stretches and shortens its letters: "haaan" and "han" are one word. */
const squeeze = (text: string): string => text.toLowerCase().replace(/([\p{L}\p{M}])\1+/gu, '$1');

export function consentWords(entries: readonly (readonly [phrase: string, part: Part])[]): ConsentWords {
  return new Phrases(entries.map(([phrase, part]) => [squeeze(phrase), part] as const));
}

function tokenize(text: string, change: Change, known: ConsentWords): Token[] {
  const { words } = new Message(squeeze(text).replaceAll('’', "'"));
  const tokens: Token[] = [];
  for (let at = 0; at < words.length;) {
    const word = words[at]!;
    const { value: part, end = at + 1 } = known.from(words, at) ?? {};
    if (part === change) tokens.push('act');
    else if (part) tokens.push(CHANGES.includes(part as Change) ? 'other' : (part as Token));
    else if (isMark(word)) tokens.push('mark');
    else tokens.push(/^\d/.test(word.key) || isNumberWord(word.key) ? 'number' : 'other');
    at = end;
  }
  return tokens;
}

/** Whether the whole message agrees to `change`. One word or sign that is not known to be harmless makes it no yes. */
export function isPlainYes(text: string, change: Change, known: ConsentWords): boolean {
  const written = text.replace(KIND_EMOJI, ' ').replace(YES_EMOJI, ' yes ');
  if (!ONLY_WORDS.test(written)) return false;
  const tokens = tokenize(written, change, known).filter((token) => token !== 'mark');
  if (!tokens.every((token) => HARMLESS.includes(token))) return false;

  // With no yes beside it, "can you book it" may be a question.
  if (tokens.includes('wish') && !tokens.includes('yes') && !tokens.includes('ok')) return false;
  // "Cancel" alone may as well mean "stop this".
  const hasVerb = tokens.includes('act') && (change !== 'cancel' || tokens.length > 1);
  if (hasVerb || tokens.includes('go')) return true;
  if (TRAILING_OFF.test(written) || tokens.includes('wish') || tokens.includes('it')) return false;
  // "Ok thanks" is also how people take their leave.
  return tokens.includes('yes') || (tokens.includes('ok') && !tokens.includes('thanks'));
}

/** Whether a plain yes could not be a mere "ok" to some other answer. To cancel, it must say what to do. */
export function isFirmYes(text: string, change: Change, known: ConsentWords): boolean {
  const firm: Token[] = change === 'book' || change === 'orderFood' ? ['act', 'go', 'yes'] : ['act', 'go'];
  return tokenize(text, change, known).some((token) => firm.includes(token));
}

export function beginsWithYes(text: string, change: Change, known: ConsentWords): boolean {
  const first = tokenize(text, change, known).find((token) => token !== 'courtesy' && token !== 'mark');
  return first === 'yes' || first === 'ok';
}

// Each pattern is tried on the tokens of one clause, with spaces between them.
const NEGATED = /not( wish| want| it| please)* act|act( it| courtesy)* not|act go not( go)?$/;
const GIVEN_UP = /leave|not go|go not$/;
const POLITE_REQUEST = /(wish|please)( please| courtesy)? act/;
const REQUESTS = [
  POLITE_REQUEST,
  /act( it| courtesy| please)? (go|want|please)/,
  /^((yes|ok|courtesy|go) )*act( it| number|$)/,
  /^((it|number|courtesy|yes|ok) )+act( ok)?$/,
];
const WANTED: Partial<Record<Change, RegExp>> = { book: /want/, orderFood: /want|number|act$/ };

/** A message `asks` for a change, `withdraws` the request, `wonders` about it, or is `silent` on it. */
export type Stance = 'asks' | 'withdraws' | 'wonders' | 'silent';

/** Only a known form of request asks for a change, and only with no question, condition or negation on it. */
export function readStance(text: string, change: Change, known: ConsentWords): Stance {
  const tokens = tokenize(text, change, known);
  const clauses = tokens.join(' ').split(/ ?mark ?/);
  const says = (pattern?: RegExp): boolean => clauses.some((clause) => pattern?.test(clause));
  if (says(NEGATED)) return 'withdraws';
  if (tokens.includes('doubt') || (text.includes('?') && !says(POLITE_REQUEST))) return 'wonders';
  if (REQUESTS.some(says)) return 'asks';
  if (says(GIVEN_UP)) return 'withdraws';
  if (tokens.includes('not')) return 'wonders';
  return says(WANTED[change]) ? 'asks' : 'silent';
}
