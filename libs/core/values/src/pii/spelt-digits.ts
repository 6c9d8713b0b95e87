import type { Span } from '@bolchal/text';
import { readNumber } from '../numbers';
import { readGroup } from '../spoken-digits';
import { skip, type Reading, type Tokens } from '../tokens';
import { DIGIT_WORDS } from '../words/digits';

// One number word alone is far more often "give", "a" or "with".
const FEWEST_WORDS = 2;
// A larger number in words is an amount, never a code.
const LARGEST_CODE = 999_999;

function readDigits(tokens: Tokens, at: number): Reading<string> | undefined {
  const group = readGroup(tokens, at, DIGIT_WORDS);
  if (group || tokens[at]?.kind !== 'word') return group;
  const number = readNumber(tokens, at);
  const isCode = number && number.end > at + 1 && Number.isInteger(number.value) && number.value <= LARGEST_CODE;
  return isCode ? { value: String(number.value), end: number.end } : undefined;
}

/** The words of numbers that are read out, each with its digits as `text`. */
export function findSpeltDigits(tokens: Tokens): Span[] {
  const found: Span[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const before = found.length;
    let words = 0;
    for (let group = readDigits(tokens, at); group; group = readDigits(tokens, at)) {
      if (tokens[at]!.kind === 'word') {
        words += group.end - at;
        found.push({ text: group.value, start: tokens[at]!.start, end: tokens[group.end - 1]!.end });
      }
      at = skip(tokens, group.end, ',-');
    }
    if (words < FEWEST_WORDS) found.length = before;
  }
  return found;
}
