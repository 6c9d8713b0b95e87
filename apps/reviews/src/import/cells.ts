// Ratings and dates as exports write them.
import { normalize } from '@bolchal/text';
import { findDates, findNumbers } from '@bolchal/values';

export type DayOrder = 'day first' | 'month first';

const NOTHING = /^(?:|-+|n\/?a|null|none|nan|nat|#n\/a)$/i;
const NUMERIC_DAY = /^(\d\d?)[./\s-]+(\d\d?)[./\s-]+(\d{4}|\d\d)(?!\d)/;
const YEAR_FIRST = /^(\d{4})[./-]?(\d\d?)[./-]?(\d\d?)(?!\d)/;
const ZONED = /^\d{4}-\d\d-\d\d[T ]\d\d:[\d:.]+ ?(?:Z|UTC|[+-]\d\d:?\d\d)$/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const [DAY, INDIA] = [86_400_000, 19_800_000];
const EXCEL_DAY_ZERO = Date.UTC(1899, 11, 30);

export const isEmpty = (cell: string): boolean => NOTHING.test(cell);
const withAsciiDigits = (cell: string): string => (/^[ -~]*$/.test(cell) ? cell : normalize(cell, { digits: true }));

/** A number of stars: 4, "4,0", "4.0 out of 5 stars", "4/5", "FOUR" or ★★★★☆. */
export function ratingOf(cell: string): number | undefined {
  if (/^[\d.]+e[+-]?\d+$/i.test(cell)) return Number(cell);
  const [, stars, scale = '5'] =
    /^\D{0,12}?(-?\d+(?:[.,]\d+)?)(?:\s*(?:\/|out of|of)\s*(\d+))?\D*$/i.exec(withAsciiDigits(cell)) ?? [];
  if (stars) return (Number(stars.replace(',', '.')) * 5) / Number(scale);
  return cell.match(/[★⭐*]/g)?.length ?? (/\d/.test(cell) ? undefined : findNumbers(cell)[0]?.value);
}

/** The order that a date in digits proves, if it can be read only one way. */
export function orderOf(cell: string): DayOrder | undefined {
  const [, first, second] = NUMERIC_DAY.exec(withAsciiDigits(cell))?.map(Number) ?? [];
  if (first === undefined || first > 12 === second! > 12 || first > 31 || second! > 31) return undefined;
  return first > 12 ? 'day first' : 'month first';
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
export function dayOf(written: string, order: DayOrder = 'day first'): string | undefined {
  const cell = withAsciiDigits(written);
  if (ZONED.test(cell)) return dayAt(Date.parse(cell) + INDIA);
  if (/^\d{5}(?:[.,]\d+)?$/.test(cell)) return dayAt(EXCEL_DAY_ZERO + parseInt(cell) * DAY);
  if (/^(?:\d{9,10}|\d{12,13})(?:\.\d+)?$/.test(cell))
    return dayAt(Number(cell) * (Number(cell) < 1e11 ? 1000 : 1) + INDIA);
  const [, first, second, year] = NUMERIC_DAY.exec(cell)?.map(Number) ?? [];
  if (year !== undefined)
    return order === 'day first' ? realDay(year, second!, first!) : realDay(year, first!, second!);
  const iso = YEAR_FIRST.exec(cell)?.map(Number);
  return iso ? realDay(iso[1]!, iso[2]!, iso[3]!) : cell.length < 100 ? namedDay(cell) : undefined;
}
