import type { Span } from '@bolchal/text';
import { readDigits } from './date-parts';
import { readNumber } from './numbers';
import { continuesCode, digitsFollow, scan, type Reading, type Tokens } from './tokens';
import { MONTHS } from './words/calendar';
import * as words from './words/clock';
import { NUMBERED_THINGS } from './words/money-cues';
import { AND } from './words/numbers';

/** `HH:MM` on the 24-hour clock. Where the text leaves the half of the day open, `alternative` is the later reading. */
export type TimeValue = { time: string; alternative?: string };

/** `isMarked` says that the words alone make it a time, with no "pm" needed. */
type Clock = Reading<number> & { isMarked: boolean };

const HALF_DAY = 12 * 60;
const DAY = 2 * HALF_DAY;

/** 17:30, 17:30:05, 5.30, 5 or साढ़े पाँच, as minutes after midnight. */
function readFace(tokens: Tokens, at: number): Clock | undefined {
  const hour = readDigits(tokens, at, 1, 2);
  if (hour !== undefined && digitsFollow(tokens, at + 1, ':')) {
    const minute = readDigits(tokens, at + 2, 2, 2) ?? 60;
    const end = digitsFollow(tokens, at + 3, ':') ? at + 5 : at + 3;
    return minute < 60 ? { value: hour * 60 + minute, end, isMarked: true } : undefined;
  }
  if (tokens[at]?.text.includes('.')) {
    const dotted = /^(\d\d?)\.([0-5]\d)$/.exec(tokens[at].text);
    return dotted ? { value: Number(dotted[1]) * 60 + Number(dotted[2]), end: at + 1, isMarked: false } : undefined;
  }
  const fraction = words.ENGLISH_FRACTIONS.read(tokens, at);
  const number = readNumber(tokens, fraction?.end ?? at);
  if (!number || !Number.isInteger(number.value * 4)) return undefined;
  return { value: number.value * 60 + (fraction?.value ?? 0), end: number.end, isMarked: fraction !== undefined };
}

/** A clock face with the words that close it: बजे, "बजकर दस मिनट", "बजने में पाँच मिनट". */
function readClock(tokens: Tokens, at: number): Clock | undefined {
  const face = continuesCode(tokens, at, ':') && tokens[at - 1]!.text !== 'T' ? undefined : readFace(tokens, at);
  if (!face) return undefined;
  const past = words.PAST_THE_HOUR.read(tokens, face.end);
  const link = past ?? words.TO_THE_HOUR.read(tokens, face.end);
  const minutes = link && readNumber(tokens, link.end);
  if (minutes && minutes.value < 60 && Number.isInteger(minutes.value)) {
    const value = face.value + (past ? minutes.value : -minutes.value);
    return { value, end: words.MINUTES.skip(tokens, minutes.end), isMarked: true };
  }
  const end = words.O_CLOCK.skip(tokens, face.end);
  return { value: face.value, end, isMarked: face.isMarked || end > face.end };
}

function inPart(minutes: number, part: words.DayPart): number {
  const early = minutes % HALF_DAY;
  if (minutes >= 13 * 60) return minutes;
  if (part === 'am' || part === 'morning') return early;
  if (part === 'night') return early < 6 * 60 ? early : early + HALF_DAY;
  return part === 'afternoon' && early >= 9 * 60 ? early : early + HALF_DAY;
}

function format(minutes: number): string {
  return [Math.floor(minutes / 60) % 24, minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** What may be a time. One that does not `standAlone`, such as a bare 5, is a time only as an end of a range. */
type Point = {
  /** Minutes after midnight: one reading, or the two halves of the day. */
  readonly readings: readonly number[];
  readonly end: number;
  readonly standsAlone: boolean;
  readonly hasPart: boolean;
  /** The hour as it was typed. */
  readonly hour: string;
};

const bothHalves = (minutes: number): number[] => [minutes % HALF_DAY, (minutes % HALF_DAY) + HALF_DAY];

function readPoint(tokens: Tokens, at: number): Point | undefined {
  const named = words.NAMED_HOURS.read(tokens, at);
  if (named) return { readings: [named.value * 60], end: named.end, standsAlone: true, hasPart: true, hour: '' };

  const before = words.DAY_PARTS.read(tokens, at);
  const start = before ? words.PART_LINKS.skip(tokens, before.end) : at;
  const clock = readClock(tokens, start);
  if (!clock || clock.value < 0 || clock.value > DAY) return undefined;
  // "Which one am I" and "ek PM" hold no time.
  const meridiem =
    clock.isMarked || tokens[start]!.kind === 'numeral' ? words.MERIDIEMS.read(tokens, clock.end) : undefined;
  const canTrail = !before && (clock.isMarked || /^(?:in|at)$/.test(tokens[clock.end]?.key ?? ''));
  const after = meridiem ?? (canTrail ? words.DAY_PARTS.read(tokens, clock.end) : undefined);

  const hour = tokens[start]!.text;
  const part = (after ?? before)?.value;
  const isPlain = clock.value >= 13 * 60 || hour.startsWith('0');
  return {
    readings: part ? [inPart(clock.value, part)] : isPlain ? [clock.value] : bothHalves(clock.value),
    end: after?.end ?? clock.end,
    standsAlone: clock.isMarked || after !== undefined || (before !== undefined && hour.includes('.')),
    hasPart: part !== undefined,
    hour,
  };
}

/** The end of a range that leaves its half of the day open takes the one that makes the range shortest. */
function shareHalf(point: Point, other: Point, direction: 1 | -1): Point {
  // In "06:30 to 09:30 pm" the zero is only padding.
  const isPadded = !point.hasPart && other.hasPart && point.hour.startsWith('0') && /^\d\d/.test(other.hour);
  const readings = isPadded ? bothHalves(point.readings[0]!) : point.readings;
  if (readings.length === 1 || other.readings.length > 1) return point;
  const length = (minutes: number): number => (direction * (minutes - other.readings[0]!) + DAY) % DAY || DAY;
  return { ...point, readings: readings.toSorted((left, right) => length(left) - length(right)).slice(0, 1) };
}

/** "shaam 5 se 7 baje", "3-5 pm", "between 9 am and 5". `secondAt` is where the later end begins. */
function readRange(
  tokens: Tokens,
  at: number,
  first: Point,
): { first: Point; second: Point; secondAt: number } | undefined {
  const and = AND.read(tokens, first.end);
  const link = and ?? words.UNTIL.read(tokens, first.end);
  const second = link && readPoint(tokens, link.end);
  if (!second || (!first.standsAlone && !second.standsAlone && !first.hasPart)) return undefined;
  if (and && tokens[at - 1]?.key !== 'between' && !words.BETWEEN.has(tokens, second.end)) return undefined;

  // "Platform 3 se 5 baje" and "June 3 - 5 pm" hold one time, and so does "5 baje se 2 ghante".
  const isNumberOfThing =
    NUMBERED_THINGS.has(tokens, at - 1) || MONTHS.has(tokens, at - 1) || continuesCode(tokens, at, '-/');
  if (!first.standsAlone && !first.hasPart && isNumberOfThing) return undefined;
  const next = tokens[second.end];
  const isClosed =
    !next ||
    '.,!?।\n)'.includes(next.text) ||
    words.AFTER_RANGE.has(tokens, second.end) ||
    words.BETWEEN.has(tokens, second.end);
  if (!second.standsAlone && !isClosed) return undefined;
  return { first: shareHalf(first, second, -1), second: shareHalf(second, first, 1), secondAt: link.end };
}

function toReading({ readings: [time, alternative], end }: Point): Reading<TimeValue> {
  return {
    value: { time: format(time!), ...(alternative !== undefined && { alternative: format(alternative) }) },
    end,
  };
}

/** Finds times of day in Devanagari, Hinglish and English. Each end of a range is a time of its own. */
export function findTimes(text: string): (Span & { value: TimeValue })[] {
  let range: ReturnType<typeof readRange>;
  return scan(text, (tokens, at) => {
    if (range && at <= range.secondAt) return at === range.secondAt ? toReading(range.second) : undefined;
    const point = readPoint(tokens, at);
    range = point && readRange(tokens, at, point);
    if (range) return toReading(range.first);
    return point?.standsAlone ? toReading(point) : undefined;
  });
}
