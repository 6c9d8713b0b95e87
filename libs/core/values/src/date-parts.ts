import { choose, calendarDay, splitDay, type Day, type Precision } from './calendar';
import { isFalseNumber, readCardinal, readNumber } from './numbers';
import { tenseAround } from './tense';
import { skip, type Reading, type Tokens } from './tokens';
import { AFTER_YEAR, BEFORE_YEAR, ORDINAL_ENDINGS, ORDINALS, THIRTIETH } from './words/calendar';
import { CURRENCY_NAMES, CURRENCY_SIGNS } from './words/currencies';
import { COUNTED, ENGLISH_TENS, SCALES } from './words/numbers';
import type { Tense } from './words/tense';

/** `day` is missing where the words name no real day, or count from one that the text does not give. */
export type DateReading = Reading<{ day: Day | undefined; precision: Precision }> | undefined;

export type DateContext = { readonly tokens: Tokens; readonly today: Day; readonly prefer?: Tense };

export function exactly(day: Day | undefined, end: number, precision: Precision = 'day'): DateReading {
  return { value: { day, precision }, end };
}

export function detectTense({ tokens, prefer }: DateContext, start: number, end: number): Tense | undefined {
  return tenseAround(tokens, start, end) ?? prefer;
}

/** Whether the number that ends before `at` counts something, or is a sum of money. */
export function isQuantity(tokens: Tokens, at: number): boolean {
  const isSum = CURRENCY_SIGNS.has(tokens, at) && tokens[skip(tokens, at + 1, '.')]?.kind !== 'numeral';
  const isCount = COUNTED.has(tokens, at) && !/^(?:order|ticket|टिकट|time)/.test(tokens[at]!.key);
  return isSum || isCount || SCALES.has(tokens, at) || CURRENCY_NAMES.has(tokens, at);
}

/** A numeral of `fewest` to `most` digits and nothing else. */
export function readDigits(tokens: Tokens, at: number, fewest: number, most: number): number | undefined {
  const token = tokens[at];
  const fits = token?.kind === 'numeral' && token.text.length >= fewest && token.text.length <= most;
  return fits && !/[.,]/.test(token.text) ? Number(token.text) : undefined;
}

/** 5, 5th, पाँच, पहली, twenty second. */
export function readDayNumber(tokens: Tokens, at: number): Reading<number> | undefined {
  const digits = readDigits(tokens, at, 1, 2);
  if (digits !== undefined) return { value: digits, end: ORDINAL_ENDINGS.skip(tokens, at + 1) };
  const cardinal = readCardinal(tokens, at);
  if (!cardinal) return ORDINALS.read(tokens, at) ?? THIRTIETH.read(tokens, at);
  const unit =
    cardinal.end === at + 1 && ENGLISH_TENS.has(tokens, at) && ORDINALS.read(tokens, skip(tokens, at + 1, '-'));
  if (unit) return { value: cardinal.value + unit.value, end: unit.end };
  return cardinal.value > 0 && cardinal.value <= 31 && !isFalseNumber(tokens, at) ? cardinal : undefined;
}

/** A two-digit year is at most twenty years ahead. */
export function fullYear(twoDigits: number, today: Day): number {
  const latest = splitDay(today).year + 20;
  return latest - ((latest - twoDigits) % 100);
}

function readYearNumber(tokens: Tokens, at: number): Reading<number> | undefined {
  if (tokens[at]?.kind === 'numeral') {
    const value = readDigits(tokens, at, 4, 4);
    return value === undefined ? undefined : { value, end: at + 1 };
  }
  // English says a year in halves: nineteen ninety four.
  const century = /^(?:eighteen|nineteen|twenty)$/.test(tokens[at]?.key ?? '') ? readCardinal(tokens, at) : undefined;
  const rest = century && readCardinal(tokens, century.end);
  return century && rest ? { value: century.value * 100 + rest.value, end: rest.end } : readNumber(tokens, at);
}

/** 1947, सन उन्नीस सौ सैंतालीस, 1853 ईसवी. */
export function readYear(tokens: Tokens, at: number): Reading<number> | undefined {
  const year = readYearNumber(tokens, BEFORE_YEAR.skip(tokens, at));
  if (!year || !Number.isInteger(year.value) || year.value < 1000 || year.value > 2199) return undefined;
  return isQuantity(tokens, year.end) ? undefined : { value: year.value, end: AFTER_YEAR.skip(tokens, year.end) };
}

/** The day that a month and a date mean when no year is given. Eight years always hold a 29 February. */
export function withoutYear(today: Day, month: number, date: number, tense: Tense | undefined): Day | undefined {
  const { year } = splitDay(today);
  const days = Array.from({ length: 17 }, (_, index) => calendarDay(year - 8 + index, month, date));
  return choose(days, today, tense);
}
