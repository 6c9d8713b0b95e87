import { addMonths, calendarDay, monthStart, splitDay, dayOfWeek, type Day } from './calendar';
import { exactly, readDayNumber, detectTense, withoutYear, type DateContext, type DateReading } from './date-parts';
import { readNamedDate } from './named-dates';
import { isFalseNumber, readNumber } from './numbers';
import { tenseAround } from './tense';
import { continuesCode, skip, type Reading, type Tokens } from './tokens';
import * as words from './words/calendar';
import { AND } from './words/numbers';
import { ONGOING } from './words/tense';

const STEPS = { this: 0, next: 1, coming: 1, last: -1 } as const;

const isTitleCase = (tokens: Tokens, at: number): boolean => /^[A-Z][a-z]/.test(tokens[at]?.text ?? '');

/** आज, tomorrow, and कल and परसों by the verb's tense. With no verb they point ahead. */
export function readNamedDay(context: DateContext, at: number): DateReading {
  const { tokens, today } = context;
  const fixed = words.NAMED_DAYS.read(tokens, at);
  const twoWay = fixed ? undefined : words.TWO_WAY_DAYS.read(tokens, at);
  const named = fixed ?? twoWay;
  if (!named || [0, 1, 2].some((back) => words.NOT_DAYS.skip(tokens, at - back) > at)) return undefined;
  const { end } = named;
  const inTitle = isTitleCase(tokens, at) && isTitleCase(tokens, end);
  if (fixed) return inTitle && tokens[end]!.key === 'tak' ? undefined : exactly(today + fixed.value, end);

  const tense = tenseAround(tokens, at, end);
  // "Kal Penn" is a name, and "Kal Delhi jana hai" is not.
  const hasHindi = [1, 2, 3].some(
    (offset) =>
      words.AFTER_DATE.has(tokens, end + offset) || /^(?:hai|h|me|mein)$/.test(tokens[end + offset]?.key ?? ''),
  );
  if (inTitle && !hasHindi && (!tense || /^(?:is|was|will|has|had|said|ne)$/.test(tokens[end + 1]?.key ?? '')))
    return undefined;
  const goesOn =
    /^(?:se|से)$/.test(tokens[end]?.key ?? '') && [1, 2, 3, 4, 5].some((offset) => ONGOING.has(tokens, end + offset));
  const isPast = (tense ?? (goesOn ? 'past' : context.prefer)) === 'past';
  return exactly(today + (isPast ? -named.value : named.value), end);
}

function readDirection(tokens: Tokens, at: number): Reading<words.Direction> | undefined {
  const direction = words.DIRECTIONS.read(tokens, at);
  // In "it is Monday" and "this is week two", "is" is English.
  return direction && tokens[at]!.key === 'is' && /^(?:\w*days?|week|month|year)$/.test(tokens[at + 1]?.key ?? '')
    ? undefined
    : direction;
}

/** "agle hafte", "last year": the unit, and how many of it to move by. */
function readPeriod(tokens: Tokens, at: number): Reading<{ unit: words.Unit; step: number }> | undefined {
  const direction = readDirection(tokens, at);
  const unit = direction && words.UNITS.read(tokens, direction.end);
  // "पिछले दिनों" and "last years" are no one period.
  if (!unit || /(?:s|ों|on?)$/.test(tokens[direction.end]!.key)) return undefined;
  return { value: { unit: unit.value, step: STEPS[direction.value] }, end: unit.end };
}

export function readAnyWeekday(tokens: Tokens, at: number): Reading<number> | undefined {
  return words.WEEKDAYS.read(tokens, at) ?? words.SHORT_WEEKDAYS.read(tokens, at);
}

const inWeek = (today: Day, step: number, weekday: number): Day => today - dayOfWeek(today) + 7 * step + weekday;
const onOrAfter = (day: Day, weekday: number): Day => day + ((weekday - dayOfWeek(day) + 7) % 7);

/** शुक्रवार, "is shukravar", "last Friday", "Friday next week". */
export function readWeekday(context: DateContext, at: number): DateReading {
  const { tokens, today } = context;
  const direction = readDirection(tokens, at);
  const weekday = words.WEEKDAYS.read(tokens, direction?.end ?? at);
  if (!weekday || words.BEFORE_NON_WEEKDAY.has(tokens, at - 1)) return undefined;
  const { value, end } = weekday;
  const week = direction ? undefined : readPeriod(tokens, end);
  if (week?.value.unit === 'week') return exactly(inWeek(today, week.value.step, value), week.end);
  if (direction?.value === 'next') return exactly(inWeek(today, 1, value), end);
  if (direction?.value === 'coming') return exactly(onOrAfter(today + 1, value), end);
  if (direction?.value === 'last') return exactly(onOrAfter(today - 7, value), end);
  return exactly(onOrAfter(detectTense(context, at, end) === 'past' ? today - 6 : today, value), end);
}

/** The day within a month: "20 तारीख" or "पहले शुक्रवार". */
function readDayWithin(tokens: Tokens, at: number, first: Day): DateReading {
  const { year, month } = splitDay(first);
  const number = readDayNumber(tokens, at);
  if (!number) return undefined;
  const weekday = words.ORDINALS.has(tokens, at) ? words.WEEKDAYS.read(tokens, number.end) : undefined;
  if (weekday) {
    return exactly(
      calendarDay(year, month, onOrAfter(first, weekday.value) - first + 7 * number.value - 6),
      weekday.end,
    );
  }
  const end = words.DAY_OF_MONTH.skip(tokens, number.end);
  return end > number.end || /^(?:ko|को)$/.test(tokens[end]?.key ?? '')
    ? exactly(calendarDay(year, month, number.value), end)
    : undefined;
}

/** "दूसरे रविवार", of this month. Where the text names another month, it gets no value. */
export function readNthWeekday(context: DateContext, at: number): DateReading {
  const { tokens, today } = context;
  if (!words.ORDINALS.has(tokens, at) || !words.WEEKDAYS.has(tokens, at + 1)) return undefined;
  // पहले is also "before": "isse pehle somvar ko".
  if (/(?:se|से)$/.test(tokens[at - 1]?.key ?? '')) return undefined;
  const isOfOther = words.LINKS.has(tokens, at - 1) || /^(?:of|in)$/.test(tokens[at + 2]?.key ?? '');
  if (isOfOther || words.BEFORE_NON_WEEKDAY.has(tokens, at - 1)) return exactly(undefined, at + 2);
  return readDayWithin(tokens, at, today - splitDay(today).date + 1);
}

/** "agle mahine", "पिछले साल", "last March", and a day within one: "अगले हफ़्ते सोमवार". */
export function readRelativePeriod(context: DateContext, at: number): DateReading {
  const { tokens, today } = context;
  const direction = readDirection(tokens, at);
  if (!direction) return undefined;
  const now = splitDay(today);
  const period = readPeriod(tokens, at);
  if (!period) {
    const month = words.MONTHS.read(tokens, direction.end);
    const step = STEPS[direction.value];
    if (!month || step === 0 || (tokens[month.end] && tokens[month.end]!.kind === 'numeral')) return undefined;
    const from = monthStart(now.year, now.month + step);
    return exactly(withoutYear(from, month.value, 1, step > 0 ? 'future' : 'past'), month.end, 'month');
  }

  const { unit, step } = period.value;
  const inner = skip(tokens, words.LINKS.skip(tokens, period.end), ',-');
  if (unit === 'day') {
    // "The next day" of a story, and the "last day" of anything, count from a day that is not today.
    const isStory =
      tokens[period.end - 1]!.key === 'day' || (step > 0 && detectTense(context, at, period.end) === 'past');
    return isStory ? undefined : exactly(today + step, period.end);
  }
  if (unit === 'week') {
    const weekday = readAnyWeekday(tokens, inner);
    return weekday
      ? exactly(inWeek(today, step, weekday.value), weekday.end)
      : exactly(today + 7 * step, period.end, 'week');
  }
  if (unit === 'month') {
    const first = monthStart(now.year, now.month + step);
    return readDayWithin(tokens, inner, first) ?? exactly(first, period.end, 'month');
  }
  const within = readNamedDate(context, inner);
  if (within?.value.day === undefined || within.value.precision === 'year') {
    return exactly(monthStart(now.year + step, 1), period.end, 'year');
  }
  const { month, date } = splitDay(within.value.day);
  return exactly(calendarDay(now.year + step, month, date), within.end, within.value.precision);
}

/** A length of time such as "2 saal 3 mahine" or "डेढ़ महीने". */
function readLength(tokens: Tokens, at: number): Reading<{ months: number; days: number }> | undefined {
  let [months, days, end] = [0, 0, at];
  for (let part = 0; part < 4; part++) {
    const from = part === 0 ? at : AND.skip(tokens, end);
    const count = /^an?$/.test(tokens[from]?.key ?? '') ? { value: 1, end: from + 1 } : readNumber(tokens, from);
    const unit = count && words.UNITS.read(tokens, count.end);
    if (!unit) break;
    if (unit.value === 'day' || unit.value === 'week') days += count.value * (unit.value === 'week' ? 7 : 1);
    else months += count.value * (unit.value === 'year' ? 12 : 1);
    end = unit.end;
  }
  return end === at
    ? undefined
    : { value: { months: Math.floor(months), days: Math.round(days + (months % 1) * 30) }, end };
}

/** "3 din baad", "2 years ago", "in a week": counted from `anchor`, or else from today. */
export function readOffset(context: DateContext, at: number, anchor?: Day): DateReading {
  const { tokens, today } = context;
  const opening = /^(?:in|after)$/.test(tokens[at]?.key ?? '') ? tokens[at]!.key : undefined;
  const length = readLength(tokens, opening ? at + 1 : at);
  if (!length) return undefined;
  const ending = words.OFFSET_ENDINGS.read(tokens, length.end);
  const end = ending?.end ?? (opening ? length.end : words.WITHIN.skip(tokens, length.end));
  if (!opening && end === length.end) return undefined;
  const tense = detectTense(context, at, end);
  // "3 din mein" and "after 3 days" are lengths of time, unless the verb points ahead.
  if (!ending && tense !== 'future') return undefined;

  const sign = ending?.value ?? 1;
  // "2-3 din baad" is no one day, and "3 din baad aaya" or "shaadi ke 3 din baad" counts from some other event.
  const isVague =
    continuesCode(tokens, at, '-/') || (tokens[at - 1]?.kind === 'numeral' && tokens[at]!.kind === 'numeral');
  const fromEvent =
    words.COUNTED_FROM.has(tokens, at - 1) || isFalseNumber(tokens, at) || (sign > 0 && tense === 'past');
  if (isVague || (anchor === undefined && fromEvent)) return exactly(undefined, end);
  return exactly(addMonths(anchor ?? today, sign * length.value.months) + sign * length.value.days, end);
}
