import { INDIA_OFFSET_MS } from '@bolchal/text';

const MINUTE = 60_000;

export const DAY_MINUTES = 24 * 60;

/** A moment as India's clocks show it: `2026-03-11T17:05`. Such strings sort in time order. */
export const localTime = (moment: Date): string =>
  new Date(moment.getTime() + INDIA_OFFSET_MS).toISOString().slice(0, 16);

export const localDate = (moment: Date): string => localTime(moment).slice(0, 10);

/** The local time that lies `minutes` after the midnight that begins `date`. */
export const timeOn = (date: string, minutes: number): string =>
  new Date(Date.parse(date) + minutes * MINUTE).toISOString().slice(0, 16);

export const addDays = (date: string, days: number): string => timeOn(date, days * DAY_MINUTES).slice(0, 10);

export const minutesBetween = (earlier: string, later: string): number =>
  (Date.parse(`${later}Z`) - Date.parse(`${earlier}Z`)) / MINUTE;

/** `count` days in a row. */
export const daysFrom = (first: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => addDays(first, index));

export const wholeDays = (minutes: number): number => Math.floor(minutes / DAY_MINUTES);

/** 1 is Monday. */
export const weekday = (date: string): number => new Date(date).getUTCDay() || 7;

/** `25:10` or `25:10:00` as seconds; hours pass 24 on a train's later days. */
export function parseSeconds(time: string): number | undefined {
  const parts = /^(\d{1,3}):([0-5]\d)(?::([0-5]\d))?$/.exec(time);
  return parts ? Number(parts[1]) * 3600 + Number(parts[2]) * 60 + Number(parts[3] ?? 0) : undefined;
}

export function parseMinutes(time: string): number | undefined {
  const seconds = parseSeconds(time);
  return seconds && Math.floor(seconds / 60);
}
