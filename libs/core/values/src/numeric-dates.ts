import { calendarDay, monthStart, type Day } from './calendar';
import {
  exactly,
  fullYear,
  isQuantity,
  detectTense,
  withoutYear,
  type DateContext,
  type DateReading,
} from './date-parts';
import { continuesCode, digitsFollow, skip, type Tokens } from './tokens';
import { AFTER_DATE, BEFORE_DATE, CODE_CUES } from './words/calendar';
import { CURRENCY_SIGNS } from './words/currencies';

/** The numbers of 05/04/2026, 05-04-2026 or 05.04.2026. A fourth is read too, to show that it is no date. */
function readFields(tokens: Tokens, at: number): { fields: string[]; separator: string; end: number } {
  const { text } = tokens[at]!;
  if (text.includes('.')) return { fields: text.split('.', 4), separator: '.', end: at + 1 };
  const separator = tokens[at + 1]?.text === '/' ? '/' : '-';
  const fields = [text];
  let end = at + 1;
  for (; fields.length < 4 && digitsFollow(tokens, end, separator); end += 2) fields.push(tokens[end + 1]!.text);
  return { fields, separator, end };
}

/** Day first, unless only the other order can be meant (12/25). */
function monthAndDate(first: number, second: number): [month: number, date: number] {
  return second > 12 && first <= 12 ? [first, second] : [second, first];
}

function realDay(year: number, month: number, date: number): Day | undefined {
  return month >= 1 && month <= 12 ? calendarDay(year, month, date) : undefined;
}

/** Dates in digits alone. Versions, ratings and ids look like them, so the shorter forms need more evidence. */
export function readNumericDate(context: DateContext, at: number): DateReading {
  const { tokens, today } = context;
  if (tokens[at]?.kind !== 'numeral') return undefined;
  const { fields, separator, end } = readFields(tokens, at);
  if (fields.length < 2 || fields.length > 3) return undefined;
  const before = skip(tokens, at - 1, '.:') === at ? at - 2 : at - 1;
  const isRange = tokens[at - 1]?.text === '-' && separator !== '-';
  if (continuesCode(tokens, at, isRange ? '' : '/-') || CURRENCY_SIGNS.has(tokens, before)) return undefined;

  const shape = fields.join(' ');
  const [first, second, third] = fields.map(Number) as [number, number, number];
  const isCode = CODE_CUES.has(tokens, before);
  if (isCode && separator === '.') return undefined;
  if (/^[12]\d{3} \d\d? \d\d?$/.test(shape)) return exactly(realDay(first, second, third), end);
  if (/^\d\d? \d\d? (?:1\d|2[01])\d\d$/.test(shape))
    return exactly(realDay(third, ...monthAndDate(first, second)), end);
  if (isCode || isQuantity(tokens, end)) return undefined;

  const isCued = BEFORE_DATE.has(tokens, before) || /^(?:ko|को)$/.test(tokens[end]?.key ?? '');
  if (/^\d\d? \d\d? \d\d$/.test(shape) && first <= 31 && second <= 12) {
    const isPlain = separator === '/' || (separator === '-' && shape.length === 8);
    return isPlain || isCued ? exactly(realDay(fullYear(third, today), second, first), end) : undefined;
  }
  if (separator === '.') return undefined;
  if (/^(?:0[1-9]|1[0-2]) (?:19|20)\d\d$/.test(shape) && (separator === '/' || shape.startsWith('0'))) {
    return exactly(monthStart(second, first), end, 'month');
  }
  const isPadded =
    /^0\d \d\d$|^\d\d 0\d$/.test(shape) && (isCued || (separator === '/' && AFTER_DATE.has(tokens, end)));
  const isShort = /^\d\d? \d\d?$/.test(shape) && separator === '/' && isCued && shape.length > 3 && shape !== '24 7';
  const [month, date] = monthAndDate(first, second);
  if (!(isPadded || isShort) || month < 1 || month > 12 || date > 31) return undefined;
  return exactly(withoutYear(today, month, date, detectTense(context, at, end)), end);
}
