import type { Span } from '@bolchal/text';
import { hasMoneyCue, isYearLike } from './money-cues';
import { isFalseNumber, readNumber, tidy, type NumberReading } from './numbers';
import { continuesCode, digitsFollow, scan, skip, type Reading, type Tokens } from './tokens';
import {
  AFTER_NON_CURRENCY,
  CURRENCY_NAMES,
  CURRENCY_SIGNS,
  DOUBTFUL_NAMES,
  MILLIONS_OF,
  MINOR_UNITS,
  RANGE_WORDS,
} from './words/currencies';
import { IN_MINUS, MINUS, NEVER_NEGATIVE } from './words/money-cues';
import { AND, COUNTED, DOUBTFUL_NUMBERS, SCALES } from './words/numbers';
import { worldCurrencies } from './words/world-currencies';

/** Major units and an ISO 4217 code. A range has `amountMax`. */
export type Money = { amount: number; amountMax?: number; currency: string };

type MoneyReading = Reading<Money> | undefined;

/** A number that is whole in itself, and not the start of a longer figure such as 1,2345. */
function readSum(tokens: Tokens, at: number): NumberReading | undefined {
  const sum = readNumber(tokens, at, true);
  return sum && !isFalseNumber(tokens, at) && !digitsFollow(tokens, sum.end, ',:') ? sum : undefined;
}

/** Whether a sign between two numbers goes with the second: "2 ₹500", but "500 rs 2 baar". */
function belongsToNext(tokens: Tokens, sum: NumberReading, sign: Reading<string>): boolean {
  const at = skip(tokens, sign.end, '.');
  const next = tokens[at]?.kind === 'numeral' ? readSum(tokens, at) : undefined;
  if (!next || tokens[sum.end]!.glued || MINOR_UNITS.has(tokens, next.end)) return false;
  if (tokens[at]!.glued) return true;
  if (COUNTED.has(tokens, next.end)) return false;
  const hasOwnSign = CURRENCY_SIGNS.has(tokens, next.end) && tokens[next.end + 1]?.kind !== 'numeral';
  return !hasOwnSign && (tokens[sum.end]!.kind === 'symbol' || next.value > sum.value || isYearLike(sum));
}

/** The currency that follows `sum`. */
function readCurrencyAfter(tokens: Tokens, sum: NumberReading): Reading<string> | undefined {
  const at = tokens[sum.end]?.glued && tokens[sum.end + 1]?.glued ? skip(tokens, sum.end, '-') : sum.end;
  const name = CURRENCY_NAMES.read(tokens, at);
  if (name) {
    const isWeight = name.value === 'GBP' && AFTER_NON_CURRENCY.has(tokens, name.end);
    return isWeight || (DOUBTFUL_NAMES.has(tokens, at) && sum.scale === 1) ? undefined : name;
  }
  const sign = CURRENCY_SIGNS.read(tokens, sum.end);
  if (sign) return belongsToNext(tokens, sum, sign) ? undefined : sign;
  if (tokens[at]?.kind === 'word')
    return tokens[at + 1]?.kind === 'word' ? worldCurrencies().read(tokens, at) : undefined;
  const end = skipOnlyMark(tokens, sum.end);
  return end > sum.end ? (CURRENCY_NAMES.read(tokens, end) ?? { value: 'INR', end }) : undefined;
}

/** Passes the "/-" that closes an Indian price. */
function skipOnlyMark(tokens: Tokens, at: number): number {
  return tokens[at]?.text === '/' && skip(tokens, at + 1, '-=') > at + 1 && tokens[at + 1]!.glued ? at + 2 : at;
}

/** Closes a sum, with the paise or cents that follow it. */
function finish(tokens: Tokens, money: Money, at: number): MoneyReading {
  const minor = money.amountMax === undefined ? readSum(tokens, AND.skip(tokens, at)) : undefined;
  const unit = minor && minor.value < 100 ? MINOR_UNITS.read(tokens, minor.end) : undefined;
  if (minor && unit) return { value: { ...money, amount: tidy(money.amount + minor.value / 100) }, end: unit.end };
  // English drops the word "cents" at the end of a sentence: "15 dollars 50."
  const isCents =
    minor &&
    /^(?:dollars?|euros?|pounds?)$/.test(tokens[at - 1]!.key) &&
    '.!?'.includes(tokens[minor.end]?.text ?? '.');
  if (isCents && minor.value < 100 && Number.isInteger(minor.value)) {
    return { value: { ...money, amount: tidy(money.amount + minor.value / 100) }, end: minor.end };
  }
  return { value: money, end: skipOnlyMark(tokens, at) };
}

/** In "7-9 lakh" the scale counts for both ends; in "500 se 2 lakh" it does not. */
function moneyRange(low: NumberReading, high: NumberReading, currency: string): Money | undefined {
  const shared = tidy(low.value * (high.scale / low.scale));
  const amount = shared < high.value && (low.scale === 1 || high.scale > 1e9) ? shared : low.value;
  return amount < high.value ? { amount, amountMax: high.value, currency } : undefined;
}

/** A sum after its currency has nothing to close it, so a doubtful last part is left out. */
function readOpenSum(tokens: Tokens, at: number): NumberReading | undefined {
  const sum = readSum(tokens, at);
  if (!sum) return undefined;
  if (readCurrencyAfter(tokens, sum)) return sum;
  if (tokens[at]!.kind === 'word' && sum.end === at + 1) return undefined;
  // Only words carry on a sum in words or in thousands: "2 hazaar 500", but not "5 lakh 2020 mein".
  const carriesOn = sum.shorter?.scale === 1000 && sum.value % 50 === 0 && !COUNTED.has(tokens, sum.end);
  return carriesOn ? sum : (sum.shorter ?? sum);
}

/** ₹500, Rs. 7-9 lakh, रुपये 200. */
function readCurrencyFirst(tokens: Tokens, at: number): MoneyReading {
  const name = CURRENCY_NAMES.read(tokens, at);
  const sign = CURRENCY_SIGNS.read(tokens, at) ?? (name?.value === 'INR' ? name : undefined);
  if (!sign) return undefined;
  const start = MINUS.skip(tokens, skip(tokens, skip(tokens, sign.end, '.:॰'), '-₹'));
  const sum = readOpenSum(tokens, start);
  if (!sum || (sign === name && COUNTED.has(tokens, sum.end)) || tokens[sum.end]?.text === '%') return undefined;
  // In "rs. 2 log aaye" the full stop ends a sentence.
  if (start > sign.end && !tokens[start]!.glued && sum.value < 10 && COUNTED.has(tokens, sum.end)) return undefined;
  const currency = sign.value;

  const close = (money: Money, last: NumberReading): MoneyReading => {
    const after = readCurrencyAfter(tokens, last);
    const isName = after && CURRENCY_NAMES.has(tokens, last.end);
    // "$5 Canadian dollars" is told by its name.
    if (isName && tokens[at]!.text === '$') return finish(tokens, { ...money, currency: after.value }, after.end);
    const repeats = after?.value === currency && (isName || tokens[after.end]?.kind !== 'numeral');
    return finish(tokens, money, repeats ? after.end : last.end);
  };
  const link = RANGE_WORDS.read(tokens, sum.end);
  const again = link && CURRENCY_SIGNS.read(tokens, link.end);
  const high = link && readOpenSum(tokens, again?.value === currency ? skip(tokens, again.end, '.') : link.end);
  const range = high && !COUNTED.has(tokens, high.end) ? moneyRange(sum, high, currency) : undefined;
  return high && range ? close(range, high) : close({ amount: sum.value, currency }, sum);
}

/** The upper end of "7-9 lakh", "5 se 10 hazaar" or "do teen sau". */
function readUpperEnd(tokens: Tokens, at: number, low: NumberReading): NumberReading | undefined {
  const link = RANGE_WORDS.read(tokens, low.end);
  if (link) return isYearLike(low) ? undefined : readSum(tokens, link.end);
  const inWords = tokens[at]!.kind === 'word' && tokens[low.end]?.kind === 'word' && low.scale === 1;
  const high = inWords ? readSum(tokens, low.end) : undefined;
  return high && high.value / high.scale <= 2 * low.value && high.value / high.scale > low.value ? high : undefined;
}

/** 500 rupaye, 7-9 lakh रुपये, 499/-, 50 paise, and "budget 20k". */
function readSumFirst(tokens: Tokens, at: number): MoneyReading {
  const sum = readSum(tokens, at);
  if (!sum || continuesCode(tokens, at) || (SCALES.has(tokens, at) && tokens[at - 1]?.kind === 'numeral'))
    return undefined;

  const high = readUpperEnd(tokens, at, sum);
  const last = high && moneyRange(sum, high, '') ? high : sum;
  const money = (currency: string): Money =>
    last === sum ? { amount: sum.value, currency } : moneyRange(sum, last, currency)!;
  const currency = readCurrencyAfter(tokens, last);
  if (currency) {
    // The scale may come last: "5₹ lakh", "75 USD million".
    const scale =
      last === sum && sum.scale === 1 && CURRENCY_SIGNS.has(tokens, sum.end) && SCALES.read(tokens, currency.end);
    if (scale) return { value: { amount: tidy(sum.value * scale.value), currency: currency.value }, end: scale.end };
    return finish(tokens, money(currency.value), currency.end);
  }
  const millions = MILLIONS_OF.read(tokens, sum.end);
  if (millions) return { value: { amount: tidy(sum.value * 1e6), currency: millions.value }, end: millions.end };

  const unit = MINOR_UNITS.read(tokens, tokens[sum.end]?.glued ? skip(tokens, sum.end, '-') : sum.end);
  // "ek paisa" and "do paise" are turns of phrase, and "500 paise kat gaye" means rupees.
  const isIdiom = unit?.value === 'INR' && (sum.value >= 100 || (tokens[at]!.kind === 'word' && sum.value < 5));
  if (
    unit &&
    !isIdiom &&
    !SCALES.has(tokens, at - 1) &&
    !DOUBTFUL_NUMBERS.has(tokens, at) &&
    !AFTER_NON_CURRENCY.has(tokens, unit.end)
  ) {
    return { value: { amount: tidy(sum.value / 100), currency: unit.value }, end: unit.end };
  }
  return hasMoneyCue(tokens, at, last) ? { value: money('INR'), end: last.end } : undefined;
}

/** Whether the token at `at` makes the sum after it negative, as against a dash that leads to a price or joins two. */
function isMinus(tokens: Tokens, at: number): boolean {
  const before = tokens[at - 1];
  const endsInSign = CURRENCY_SIGNS.has(tokens, at - 1) && before!.glued && tokens[at - 2]!.kind === 'numeral';
  const followsSum = before?.kind === 'numeral' || endsInSign || CURRENCY_NAMES.has(tokens, at - 1);
  if (MINUS.has(tokens, at)) return !followsSum;
  if (tokens[at]?.text !== '-' || !tokens[at + 1]?.glued || followsSum || NEVER_NEGATIVE.has(tokens, at - 1))
    return false;
  // "₹-450" and "(-₹450)" are negative; "Rs-450" and "price:-₹450" are how prices are typed.
  return !tokens[at]!.glued || /^[\p{Sc}(=\n]$/u.test(before!.text);
}

function readUnsigned(tokens: Tokens, at: number): MoneyReading {
  return readCurrencyFirst(tokens, at) ?? readSumFirst(tokens, at);
}

/** A sum with its sign: -₹450, ₹-450, माइनस पाँच सौ रुपये, "500 rupaye minus me". */
function readMoney(tokens: Tokens, at: number): MoneyReading {
  const isSigned = isMinus(tokens, at);
  const money = readUnsigned(tokens, isSigned ? at + 1 : at);
  if (!money || money.value.amountMax !== undefined) return isSigned ? undefined : money;
  const sign = CURRENCY_SIGNS.read(tokens, at);
  const isSignedWithin = sign && !NEVER_NEGATIVE.has(tokens, at - 1) && isMinus(tokens, skip(tokens, sign.end, '.'));
  const isNegative = isSigned || isSignedWithin || IN_MINUS.has(tokens, money.end);
  return isNegative ? { ...money, value: { ...money.value, amount: 0 - money.value.amount } } : money;
}

/** Finds sums of money in Devanagari, Hinglish and English. */
export function findMoney(text: string): (Span & { value: Money })[] {
  return scan(text, readMoney);
}
