import type { Span } from '@bolchal/text';
import { readDigits } from './date-parts';
import { readNumber } from './numbers';
import { continuesCode, digitsFollow, scan, type Reading, type Tokens } from './tokens';
import * as words from './words/clock';

/** `HH:MM` on the 24-hour clock. Where the text leaves the half of the day open, `alternative` is the later reading. */
export type TimeValue = { time: string; alternative?: string };

/** `isMarked` says that the words alone make it a time, with no "pm" needed. */
type Clock = Reading<number> & { isMarked: boolean };

const HALF_DAY = 12 * 60;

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

function readTime(tokens: Tokens, at: number): Reading<TimeValue> | undefined {
  const named = words.NAMED_HOURS.read(tokens, at);
  if (named) return { value: { time: format(named.value * 60) }, end: named.end };

  const before = words.DAY_PARTS.read(tokens, at);
  const start = before ? words.PART_LINKS.skip(tokens, before.end) : at;
  const clock = readClock(tokens, start);
  if (!clock || clock.value < 0 || clock.value > 24 * 60) return undefined;
  // "Which one am I" and "ek PM" hold no time.
  const meridiem =
    clock.isMarked || tokens[start]!.kind === 'numeral' ? words.MERIDIEMS.read(tokens, clock.end) : undefined;
  const canTrail = !before && (clock.isMarked || /^(?:in|at)$/.test(tokens[clock.end]?.key ?? ''));
  const after = meridiem ?? (canTrail ? words.DAY_PARTS.read(tokens, clock.end) : undefined);
  if (!clock.isMarked && !after && !(before && tokens[start]!.text.includes('.'))) return undefined;

  const end = after?.end ?? clock.end;
  const part = (after ?? before)?.value;
  if (part) return { value: { time: format(inPart(clock.value, part)) }, end };
  const isPlain = clock.value >= 13 * 60 || tokens[start]!.text.startsWith('0');
  const early = clock.value % HALF_DAY;
  return {
    value: isPlain ? { time: format(clock.value) } : { time: format(early), alternative: format(early + HALF_DAY) },
    end,
  };
}

/** Finds times of day in Devanagari, Hinglish and English. */
export function findTimes(text: string): (Span & { value: TimeValue })[] {
  return scan(text, readTime);
}
