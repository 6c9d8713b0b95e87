import { INDIA_OFFSET_MS } from '@bolchal/text';
import type { Tense } from './words/tense';

/** A calendar day, counted from 1 January 1970. */
export type Day = number;

const DAY_MS = 86_400_000;

export function dayInIndia(moment: Date): Day {
  return Math.floor((moment.getTime() + INDIA_OFFSET_MS) / DAY_MS);
}

export function splitDay(day: Day): { year: number; month: number; date: number } {
  const moment = new Date(day * DAY_MS);
  return { year: moment.getUTCFullYear(), month: moment.getUTCMonth() + 1, date: moment.getUTCDate() };
}

/** The first of a month; months past 12 or below 1 run into other years. */
export function monthStart(year: number, month: number): Day {
  return new Date(0).setUTCFullYear(year, month - 1, 1) / DAY_MS;
}

/** Undefined where the month has no such date. */
export function calendarDay(year: number, month: number, date: number): Day | undefined {
  const day = monthStart(year, month) + date - 1;
  return date >= 1 && day < monthStart(year, month + 1) ? day : undefined;
}

/** Monday is 0. */
export function dayOfWeek(day: Day): number {
  return (((day + 3) % 7) + 7) % 7;
}

/** A month after 31 January is the last day of February. */
export function addMonths(day: Day, months: number): Day {
  const { year, month, date } = splitDay(day);
  return calendarDay(year, month + months, date) ?? monthStart(year, month + months + 1) - 1;
}

/** Of days in rising order, the last up to today for the past, the first from today for the future, or else the nearest. */
export function choose(days: readonly (Day | undefined)[], today: Day, tense: Tense | undefined): Day | undefined {
  const past = days.findLast((day) => day !== undefined && day <= today);
  const future = days.find((day) => day !== undefined && day >= today);
  if (tense) return tense === 'past' ? past : future;
  return past !== undefined && (future === undefined || today - past < future - today) ? past : future;
}

export type Precision = 'day' | 'week' | 'month' | 'year';

/** ISO 8601, or undefined outside the years 1 to 9999. */
export function formatDay(day: Day, precision: Precision): string | undefined {
  if (!(day >= monthStart(1, 1) && day < monthStart(10_000, 1))) return undefined;
  if (precision === 'week') {
    const thursday = day - dayOfWeek(day) + 3;
    const { year } = splitDay(thursday);
    return `${year}-W${String(Math.floor((thursday - monthStart(year, 1)) / 7) + 1).padStart(2, '0')}`;
  }
  return new Date(day * DAY_MS).toISOString().slice(0, { day: 10, month: 7, year: 4 }[precision]);
}
