import type { Span } from '@bolchal/text';
import { continuesCode, scan, skip, type Reading, type Tokens } from './tokens';
import {
  AND,
  BEFORE_NON_NUMBER,
  CARDINALS,
  DECIMAL_POINT,
  DOUBTFUL_NUMBERS,
  ENGLISH_TENS,
  FRACTION_PREFIXES,
  FRACTIONS,
  LETTER_SCALES,
  SCALES,
  COUNTED,
} from './words/numbers';

export type NumberReading = Reading<number> & {
  /** The product of the scale words that end it: 100,000 in "7 lakh", 1 in "700". */
  readonly scale: number;
  /** The same without a last part that may belong to the next words, as in "5 lakh 3 din mein". */
  readonly shorter?: NumberReading;
};

/** A double holds this many digits exactly; a longer run is an id. */
const MAX_DIGITS = 15;

/** Removes binary noise, so that 1.1 lakh is 110000. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(MAX_DIGITS));
}

/** Zero to ninety-nine in words. */
export function readCardinal(tokens: Tokens, at: number): Reading<number> | undefined {
  const word = CARDINALS.read(tokens, at);
  if (!word || !ENGLISH_TENS.has(tokens, at)) return word;
  const unit = CARDINALS.read(tokens, skip(tokens, word.end, '-'));
  return unit && unit.value > 0 && unit.value < 10 ? { value: word.value + unit.value, end: unit.end } : word;
}

function readNumeral(tokens: Tokens, at: number): Reading<number> | undefined {
  const token = tokens[at];
  if (token?.kind !== 'numeral') return undefined;
  const digits = token.text.replaceAll(',', '');
  const value = Number(digits);
  return Number.isNaN(value) || digits.replace('.', '').length > MAX_DIGITS ? undefined : { value, end: at + 1 };
}

/** The digits that are spoken after "point". */
function readDecimals(tokens: Tokens, at: number): Reading<number> | undefined {
  let end = DECIMAL_POINT.skip(tokens, at);
  if (end === at) return undefined;
  let digits = '';
  for (let word = readCardinal(tokens, end); word && digits.length < MAX_DIGITS; word = readCardinal(tokens, end)) {
    digits += word.value;
    end = word.end;
  }
  return digits ? { value: Number(`0.${digits}`), end } : undefined;
}

/** What a scale word multiplies: 12.5, पच्चीस, डेढ़, साढ़े तीन. */
function readCoefficient(tokens: Tokens, at: number): Reading<number> | undefined {
  if (tokens[at]?.kind !== 'word') return readNumeral(tokens, at);
  const prefix = FRACTION_PREFIXES.read(tokens, at);
  if (!prefix) return FRACTIONS.read(tokens, at) ?? readCardinal(tokens, at);
  const whole = readNumeral(tokens, prefix.end) ?? readCardinal(tokens, prefix.end);
  if (whole) return { value: whole.value + prefix.value, end: whole.end };
  return prefix.value === 0.5 ? undefined : { value: 1 + prefix.value, end: prefix.end };
}

function readScale(tokens: Tokens, at: number, isMoney: boolean): Reading<number> | undefined {
  const letter = LETTER_SCALES.read(tokens, at);
  if (!letter) return SCALES.read(tokens, at);
  const { glued, text, key } = tokens[at]!;
  // Apart from its number, a small k is Hinglish for के.
  const attached = tokens[at - 1]?.kind === 'numeral' && (glued || text !== key) && tokens[at + 1]?.key !== 'liye';
  return attached && (isMoney || key === 'k') ? letter : undefined;
}

/** Reads the longest number at `at`, in digits, words or both. `isMoney` lets L, M and B be scales. */
export function readNumber(tokens: Tokens, at: number, isMoney = false): NumberReading | undefined {
  // Each part keeps its scale, so that a larger scale can multiply the smaller parts before it: 2 lakh 5 hazaar crore.
  const parts: { value: number; scale: number }[] = [];
  const total = (): number => parts.reduce((sum, { value }) => sum + value, 0);
  let reading: NumberReading | undefined;
  for (;;) {
    const from = reading?.end ?? at;
    const last = parts.at(-1)?.scale ?? Infinity;
    const joined =
      reading && tokens[from]?.key === 'and' && CARDINALS.has(tokens, from + 1) ? AND.skip(tokens, from) : from;
    let coefficient = readCoefficient(tokens, joined);
    const decimals = (coefficient ?? reading) && readDecimals(tokens, coefficient?.end ?? from);
    if (decimals) coefficient = { value: (coefficient?.value ?? 0) + decimals.value, end: decimals.end };
    if (coefficient && coefficient.value >= last) return reading;

    const scale = readScale(tokens, coefficient?.end ?? from, isMoney);
    if (!scale) {
      if (!coefficient) return reading;
      const isLoose =
        tokens[from]!.kind === 'numeral' || DOUBTFUL_NUMBERS.has(tokens, from) || tokens[from]!.key === 'दो';
      const shorter = isLoose || COUNTED.has(tokens, coefficient.end) ? reading : undefined;
      return { value: tidy(total() + coefficient.value), end: coefficient.end, scale: 1, shorter };
    }
    const isRepeated = parts.some((part) => part.scale === scale.value);
    if (isRepeated || (reading && !coefficient && scale.value < last)) return reading;

    let value = coefficient?.value ?? (reading ? 0 : 1);
    while (parts.length > 0 && parts.at(-1)!.scale < scale.value) value += parts.pop()!.value;
    parts.push({ value: value * scale.value, scale: scale.value });
    const carried = coefficient ? 1 : (reading?.scale ?? 1);
    reading = { value: tidy(total()), end: scale.end, scale: carried * scale.value };
  }
}

/** Whether the word at `at` only looks like a number, as the "do" of "de do" does. */
export function isFalseNumber(tokens: Tokens, at: number): boolean {
  const key = tokens[at]?.key;
  return (key === 'do' || key === 'दो' || key === 'saath' || key === 'sath') && BEFORE_NON_NUMBER.has(tokens, at - 1);
}

function readStandalone(tokens: Tokens, at: number, isExpected = false): Reading<number> | undefined {
  const longest = readNumber(tokens, at);
  if (!longest || continuesCode(tokens, at, '')) return undefined;
  const reading =
    longest.shorter && tokens[longest.end - 1]!.kind === 'numeral' && longest.shorter.scale > 1000
      ? longest.shorter
      : longest;
  if (reading.end > at + 1) return reading;
  const isDoubtful = !isExpected && DOUBTFUL_NUMBERS.has(tokens, at) && !COUNTED.has(tokens, reading.end);
  return isDoubtful || isFalseNumber(tokens, at) ? undefined : reading;
}

/** Finds numbers in digits of any script, and in Hindi, Hinglish and English words. */
export function findNumbers(text: string): (Span & { value: number })[] {
  return scan(text, (tokens, at) => readStandalone(tokens, at));
}

/** As `findNumbers`, where a number is expected, so that "do" or "teen" needs no unit after it. */
export function findExpectedNumbers(text: string): (Span & { value: number })[] {
  return scan(text, (tokens, at) => readStandalone(tokens, at, true));
}
