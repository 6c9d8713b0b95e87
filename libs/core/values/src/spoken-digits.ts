import type { Span } from '@bolchal/text';
import { readCardinal } from './numbers';
import { scan, skip, tokenize, type Reading, type Tokens } from './tokens';
import {
  BORROWED_DIGITS,
  CARDINALS,
  DECIMAL_POINT,
  FRACTION_PREFIXES,
  FRACTIONS,
  REPEATS,
  SCALES,
} from './words/numbers';

// Fewer are more often a guess, as in "do teen chaar din", than a code.
const FEWEST_GROUPS = 3;
const FEWEST_DIGITS = 4;
const NUMBER_WORDS = [CARDINALS, BORROWED_DIGITS, REPEATS, SCALES, FRACTIONS, FRACTION_PREFIXES, DECIMAL_POINT];

/** A digit or a pair of them, in figures or in words, after any "double" or "triple". */
export function readGroup(tokens: Tokens, at: number, digitWords = BORROWED_DIGITS): Reading<string> | undefined {
  const repeat = REPEATS.read(tokens, at);
  const from = repeat?.end ?? at;
  const numeral = /^\d+$/.test(tokens[from]?.text ?? '') ? { value: tokens[from]!.text, end: from + 1 } : undefined;
  const group = numeral ?? readCardinal(tokens, from) ?? digitWords.read(tokens, from);
  // In "paanch sau" the word begins an amount.
  if (!group || SCALES.has(tokens, group.end)) return undefined;
  return { value: String(group.value).repeat(repeat?.value ?? 1), end: group.end };
}

function readRun(tokens: Tokens, at: number, fewestDigits: number): Reading<string> | undefined {
  let [digits, end] = ['', at];
  for (let group = readGroup(tokens, at); group; group = readGroup(tokens, skip(tokens, end, ',-'))) {
    [digits, end] = [digits + group.value, group.end];
  }
  return end - at >= FEWEST_GROUPS && digits.length >= fewestDigits ? { value: digits, end } : undefined;
}

/** Finds numbers that are read out digit by digit or in pairs, as phone numbers and codes are. */
export function findSpokenDigits(text: string, fewestDigits = FEWEST_DIGITS): (Span & { value: string })[] {
  return scan(text, (tokens, at) => readRun(tokens, at, fewestDigits));
}

/** Whether a word could be part of a longer spoken number. */
export function isNumberWord(word: string): boolean {
  const tokens = tokenize(word);
  return tokens[0]?.kind === 'numeral' || NUMBER_WORDS.some((words) => words.has(tokens, 0));
}
