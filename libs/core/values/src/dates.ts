import { BolchalError, type Span } from '@bolchal/text';
import { dayInIndia, formatDay } from './calendar';
import type { DateContext, DateReading } from './date-parts';
import { readNamedDate } from './named-dates';
import { readNumericDate } from './numeric-dates';
import {
  readAnyWeekday,
  readNamedDay,
  readNthWeekday,
  readOffset,
  readRelativePeriod,
  readWeekday,
} from './relative-dates';
import { scan, skip } from './tokens';
import { COUNTED_FROM, WEEKDAYS } from './words/calendar';
import type { Tense } from './words/tense';

export type DateOptions = {
  /** The moment that "today" is taken from, in India's time zone. */
  readonly now: Date;
  /** Which way to look where no verb says. A booking assistant wants `future`. */
  readonly prefer?: Tense;
};

/** ISO 8601, as precise as the text: `2026-03-11`, `2026-W11`, `2026-03` or `2026`. */
export type DateValue = { date: string };

/** A calendar date, with the weekday that may stand before or after it. */
function readCalendarDate(context: DateContext, at: number): DateReading {
  const { tokens } = context;
  // In "this Friday, 13 June" the date says it all.
  const weekday = readAnyWeekday(tokens, /^(?:this|इस)$/.test(tokens[at]!.key) ? at + 1 : at);
  const start = weekday ? skip(tokens, weekday.end, ',-') : at;
  const date = readNumericDate(context, start) ?? readNamedDate(context, start);
  if (date?.value.precision !== 'day') return weekday ? undefined : date;
  return weekday ? date : { ...date, end: WEEKDAYS.skip(tokens, date.end) };
}

function readDate(context: DateContext, at: number): DateReading {
  const date =
    readCalendarDate(context, at) ??
    readNamedDay(context, at) ??
    readNthWeekday(context, at) ??
    readWeekday(context, at) ??
    readRelativePeriod(context, at);
  if (!date) return readOffset(context, at);
  // "kal se 4 din baad" is one date.
  const { day, precision } = date.value;
  const isAnchor = day !== undefined && precision === 'day' && COUNTED_FROM.has(context.tokens, date.end);
  return (isAnchor ? readOffset(context, date.end + 1, day) : undefined) ?? date;
}

/** Finds dates in Devanagari, Hinglish and English. One that is impossible, or cannot be placed, has no value. */
export function findDates(text: string, { now, prefer }: DateOptions): (Span & { value?: DateValue })[] {
  if (Number.isNaN(now.getTime())) {
    throw new BolchalError('invalid_input', '"now" is not a valid date. Give one such as 2026-03-10T09:00:00+05:30.');
  }
  const today = dayInIndia(now);
  return scan(text, (tokens, at) => readDate({ tokens, today, prefer }, at)).map(({ value, ...span }) => {
    const date = value.day === undefined ? undefined : formatDay(value.day, value.precision);
    return date === undefined ? span : { ...span, value: { date } };
  });
}
