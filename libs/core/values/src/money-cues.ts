import type { NumberReading } from './numbers';
import type { Reading, Tokens } from './tokens';
import * as words from './words/money-cues';
import { COUNTED } from './words/numbers';

const LEAST_BARE_SUM = 11;
const LARGEST_BARE_SUM = 1e7;
// From here on, a figure that is not round is more often a train, a postal code or an id.
const SMALLEST_CODE = 1e4;
const MOST_FILLERS = 3;
const MOST_WORDS_TO_VERB = 5;

/** Round figures such as 1999 and 2000 are far more often prices. */
export function isYearLike({ value }: Reading<number>): boolean {
  return Number.isInteger(value) && value > 1900 && value < 2100 && value % 50 !== 0 && value % 100 !== 99;
}

/** Whether a number is written as prices are: 2.5k, 1,200, 500, 499. */
function isPriceLike(tokens: Tokens, at: number, { value, scale }: NumberReading): boolean {
  if (scale >= 100 || tokens[at]!.text.includes(',')) return true;
  return value < SMALLEST_CODE ? value % 10 === 0 || value % 10 === 9 : value % 100 === 0 || value % 100 === 99;
}

/** "salary 6 lakh hai", "paid me 500 for". */
function followsCue(tokens: Tokens, at: number, sum: NumberReading): boolean {
  const next = tokens[sum.end];
  const isClosed = !next || '.,!?।\n'.includes(next.text) || words.AFTER_SUM.has(tokens, sum.end);
  let cue = at - 1;
  while (cue > at - 1 - MOST_FILLERS && words.CUE_FILLERS.has(tokens, cue)) cue--;
  return isClosed && (words.MONEY_CUES.has(tokens, cue) || words.PAID_BEFORE.has(tokens, cue));
}

/** "5000 kat gaye", "500 extra liye". */
function isPaid(tokens: Tokens, sum: NumberReading, isPrice: boolean): boolean {
  let verb = sum.end;
  while (verb < sum.end + MOST_FILLERS && words.BEFORE_VERB.has(tokens, verb)) verb++;
  return words.PAID_AFTER.has(tokens, verb) || (isPrice && words.GIVEN_AFTER.has(tokens, verb));
}

/** "20k ka loan", "15000 ka phone liya", "800 me kharida". */
function isPriceOfThing(tokens: Tokens, sum: NumberReading, isPrice: boolean): boolean {
  const isOf = words.OF.has(tokens, sum.end);
  if (isOf && (words.MONEY_CUES.has(tokens, sum.end + 1) || words.PRICED_THINGS.has(tokens, sum.end + 1))) return true;
  if (!isPrice || !(isOf || words.FOR.has(tokens, sum.end)) || words.NOT_A_THING.has(tokens, sum.end + 1)) return false;
  // "2000 me liya" may be a year.
  if (!isOf && sum.scale === 1 && sum.value >= 1950 && sum.value <= 2030) return false;
  for (let at = sum.end + 1; at <= sum.end + MOST_WORDS_TO_VERB && tokens[at]?.kind === 'word'; at++) {
    if (words.BOUGHT.has(tokens, at)) return true;
  }
  return false;
}

/** Whether the words around a sum with no currency say that it is rupees. */
export function hasMoneyCue(tokens: Tokens, at: number, sum: NumberReading): boolean {
  if (tokens[sum.end - 1]!.key === 'lpa') return true;
  const isPrice = isPriceLike(tokens, at, sum);
  if (sum.scale < 100 && !tokens[at]!.text.includes(',')) {
    const fits = sum.value >= LEAST_BARE_SUM && sum.value < (isPrice ? LARGEST_BARE_SUM : SMALLEST_CODE);
    if (tokens[at]!.kind !== 'numeral' || !fits || isYearLike(sum)) return false;
  }
  if (COUNTED.has(tokens, sum.end) || words.NUMBERED_THINGS.has(tokens, at - 1)) return false;
  return followsCue(tokens, at, sum) || isPaid(tokens, sum, isPrice) || isPriceOfThing(tokens, sum, isPrice);
}
