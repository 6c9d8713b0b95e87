import { spanOf, type Span } from '@bolchal/text';
import { readableText } from './digits';

export type Token = {
  readonly kind: 'numeral' | 'word' | 'symbol';
  readonly text: string;
  /** The spelling under which word tables know the token. */
  readonly key: string;
  readonly start: number;
  readonly end: number;
  /** No space comes before it. */
  readonly glued: boolean;
};

export type Tokens = readonly Token[];

/** A value read from tokens, and the index of the first token after it. */
export type Reading<Value> = { readonly value: Value; readonly end: number };

// A line break is a token, so that no value runs across one. The bound on digit groups keeps the pattern linear.
const TOKEN =
  /(\d{1,3}(?:,\d{2,3}){0,6},\d{3}(?!\d)(?:\.\d+)?|\d+(?:\.\d+)*)|([A-Za-z]+(?=[\u0900-\u0d7f])|\p{L}[\p{L}\p{M}\u200c\u200d]*)|[\S\n]/gu;

const SAME_SOUND: Readonly<Record<string, string>> = { 'ँ': 'ं', 'ी': 'ि', 'ू': 'ु', 'ॉ': 'ा', ई: 'इ', ऊ: 'उ', ऑ: 'आ' };

// The other Indic blocks share one layout. These are the places in it of the long vowels, and of their short ones.
const SHORT_VOWELS: Readonly<Record<number, number>> = {
  0x0f: 0x0e,
  0x13: 0x12,
  0x40: 0x3f,
  0x42: 0x41,
  0x47: 0x46,
  0x4b: 0x4a,
};
const NUKTA = 0x3c;
const VIRAMA = 0x4d;

function levelSign(sign: string): string {
  const code = sign.charCodeAt(0);
  const place = code % 0x80;
  if (code > 0xd7f || place === NUKTA || place === VIRAMA) return '';
  return String.fromCharCode(code - place + (SHORT_VOWELS[place] ?? place));
}

/** Levels the differences that writers do not keep: nukta, nasal signs and vowel length. */
function lookupKey(word: string): string {
  const first = word.charCodeAt(0);
  if (first < 0x900 || first > 0xd7f) return word.toLowerCase();
  if (first > 0x97f) return word.replace(/[\u0980-\u0d7f\u200c\u200d]/g, levelSign);
  return word.replace(/[़ः\u200c\u200dँीूॉईऊऑ]|[नण]्(?=[क-ध])|म्(?=[प-भ])|्$/g, (sign) =>
    sign.length === 2 ? 'ं' : (SAME_SOUND[sign] ?? ''),
  );
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let previousEnd = -1;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const kind = match[1] ? 'numeral' : match[2] ? 'word' : 'symbol';
    const [start, end] = [match.index, TOKEN.lastIndex];
    tokens.push({ kind, text: match[0], key: lookupKey(match[0]), start, end, glued: start === previousEnd });
    previousEnd = end;
  }
  return tokens;
}

/** Tries `read` at each token from left to right, and goes on after whatever it reads. */
export function scan<Value>(
  text: string,
  read: (tokens: Tokens, at: number) => Reading<Value> | undefined,
): (Span & { value: Value })[] {
  const readable = readableText(text);
  const tokens = tokenize(readable.text);
  const found: (Span & { value: Value })[] = [];
  for (let at = 0; at < tokens.length;) {
    const reading = read(tokens, at);
    if (reading) {
      const { start, end } = readable.original({ start: tokens[at]!.start, end: tokens[reading.end - 1]!.end });
      found.push({ ...spanOf(text, start, end), value: reading.value });
    }
    at = reading?.end ?? at + 1;
  }
  return found;
}

/** The index after the token at `at` if that is one of `symbols`; otherwise `at`. */
export function skip(tokens: Tokens, at: number, symbols: string): number {
  const token = tokens[at];
  return token?.kind === 'symbol' && symbols.includes(token.text) ? at + 1 : at;
}

/** Whether the numeral at `at` continues a code, a list or a longer figure: G991, 1,23 or 10/10. */
export function continuesCode(tokens: Tokens, at: number, joiners = ',/:'): boolean {
  const [token, before] = [tokens[at], tokens[at - 1]];
  if (token?.kind !== 'numeral' || !token.glued || !before) return false;
  if (before.kind === 'word') return /^[A-Z]+$|^[a-z]$/.test(before.text);
  return joiners.includes(before.text) && before.glued && tokens[at - 2]?.kind === 'numeral';
}

/** Whether more digits are joined on at `at`, by one of `joiners`. */
export function digitsFollow(tokens: Tokens, at: number, joiners: string): boolean {
  const next = tokens[at + 1];
  return skip(tokens, at, joiners) > at && tokens[at]!.glued && next?.kind === 'numeral' && next.glued;
}
