// Ratings and dates as exports write them.
import { INDIA_OFFSET_MS, normalize } from '@bolchal/text';
import { findDates, findNumbers } from '@bolchal/values';

export const DAY_ORDERS = ['day-first', 'month-first'] as const;
export type DayOrder = (typeof DAY_ORDERS)[number];
export const MOST_STARS = 5;

const NOTHING = /^(?:|-+|n\/?a|null|none|nan|nat|#n\/a)$/i;
const NUMERIC_DAY = /^(\d\d?)[./\s-]+(\d\d?)[./,\s-]+(\d{4}|\d\d)(?!\d)/;
const YEAR_FIRST = /^(\d{4})[./-]?(\d\d?)[./-]?(\d\d?)(?!\d)/;
/** ISO 8601 with a zone, also as PostgreSQL, Go and BigQuery write it. */
const ZONED = /^(\d{4}-\d\d-\d\d)[T ](\d\d:[\d:.]+) ?(?:(?:UTC|GMT)?([+-]\d\d):?(\d\d)?(?: [A-Z]{3,4})?|Z|UTC|GMT)$/i;
/** As e-mail, Twitter and JavaScript write a moment. */
const ZONED_IN_WORDS = /^(?=.*\b[a-z]{3} \d).* \d\d:\d\d(?::\d\d)? (?:GMT|UTC|[+-]\d{4})/i;
/** Hindi names the scale first: "5 में से 4". */
const SCALE_FIRST = /^\D{0,12}?(\d+)\D{0,12}में से\s*(\d+(?:[.,]\d+)?)\D*$/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const DAY_MS = 86_400_000;
const EXCEL_DAY_ZERO = Date.UTC(1899, 11, 30);
/** No rating or date is written longer than this. */
const LONGEST_CELL = 100;

export const isEmpty = (cell: string): boolean => NOTHING.test(cell);
const withAsciiDigits = (cell: string): string =>
  /^[ -~]*$/.test(cell) ? cell : normalize(cell.normalize('NFKC'), { digits: true });

/** A number of stars: 4, "4,0", "4.0 out of 5 stars", "4/5", "FOUR" or ★★★★☆. */
export function readRating(cell: string): number | undefined {
  if (cell.length > LONGEST_CELL) return undefined;
  const [, outOf, given] = SCALE_FIRST.exec(withAsciiDigits(cell)) ?? [];
  if (given) return readRating(`${given}/${outOf}`);
  if (/^[\d.]+e[+-]?\d+$/i.test(cell)) return Number(cell);
  const [, stars, scale = '5'] =
    /^\D{0,12}?(-?\d+(?:[.,]\d+)?)(?:\s*(?:\/|out of|of)\s*(\d+))?\D*$/i.exec(withAsciiDigits(cell)) ?? [];
  if (stars) return (Number(stars.replace(',', '.')) * 5) / Number(scale);
  return cell.match(/[★⭐*]/g)?.length ?? (/\d/.test(cell) ? undefined : findNumbers(cell)[0]?.value);
}

/** Whether a date is all digits with the year last, and so has an order. */
export const isInDigits = (cell: string): boolean => NUMERIC_DAY.test(withAsciiDigits(cell));

/** The order that a date in digits proves, if it can be read only one way. */
export function provenOrder(cell: string): DayOrder | undefined {
  const [, first, second] = NUMERIC_DAY.exec(withAsciiDigits(cell))?.map(Number) ?? [];
  if (first === undefined || first > 12 === second! > 12 || first > 31 || second! > 31) return undefined;
  return first > 12 ? 'day-first' : 'month-first';
}

function dayAt(milliseconds: number): string | undefined {
  const day = new Date(milliseconds);
  return day.getUTCFullYear() >= 1990 && day.getUTCFullYear() < 2100 ? day.toISOString().slice(0, 10) : undefined;
}

function realDay(year: number, month: number, date: number): string | undefined {
  const moment = Date.UTC(year < 100 ? 2000 + year : year, month - 1, date);
  return new Date(moment).getUTCMonth() === month - 1 ? dayAt(moment) : undefined;
}

function namedDay(cell: string): string | undefined {
  const [, date, name = '', year] = /^(\d\d?)[ -]([a-z]{3})[a-z]*[ -](\d{4}|\d\d)(?![\d:])/i.exec(cell) ?? [];
  if (year) return realDay(Number(year), MONTHS.indexOf(name.toLowerCase()) + 1, Number(date));
  // A day that depends on when it is read, such as "2 weeks ago", is none.
  const [one, other] = [2030, 2040].map(
    (now) => findDates(cell, { now: new Date(Date.UTC(now, 0)) }).at(-1)?.value?.date,
  );
  return one === other && one?.length === 10 ? one : undefined;
}

/** An ISO day. A moment with a time zone, or in seconds since 1970, falls on its day in India. */
export function readDay(written: string, order: DayOrder = 'day-first'): string | undefined {
  if (written.length > LONGEST_CELL) return undefined;
  const cell = withAsciiDigits(written);
  const [, day, time, hours = '+00', minutes = '00'] = ZONED.exec(cell) ?? [];
  if (day) return dayAt(Date.parse(`${day}T${time}${hours}:${minutes}`) + INDIA_OFFSET_MS);
  if (ZONED_IN_WORDS.test(cell)) return dayAt(Date.parse(cell) + INDIA_OFFSET_MS);
  if (/^\d{5}(?:[.,]\d+)?$/.test(cell)) return dayAt(EXCEL_DAY_ZERO + parseInt(cell) * DAY_MS);
  if (/^(?:\d{9,10}|\d{12,13})(?:\.\d+)?$/.test(cell))
    return dayAt(Number(cell) * (Number(cell) < 1e11 ? 1000 : 1) + INDIA_OFFSET_MS);
  const [, first, second, year] = NUMERIC_DAY.exec(cell)?.map(Number) ?? [];
  if (year !== undefined)
    return order === 'day-first' ? realDay(year, second!, first!) : realDay(year, first!, second!);
  const iso = YEAR_FIRST.exec(cell)?.map(Number);
  return iso ? realDay(iso[1]!, iso[2]!, iso[3]!) : namedDay(cell);
}
