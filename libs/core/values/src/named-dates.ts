import { choose, calendarDay, monthStart, splitDay } from './calendar';
import {
  exactly,
  fullYear,
  isQuantity,
  readDayNumber,
  readDigits,
  readYear,
  detectTense,
  withoutYear,
  type DateContext,
  type DateReading,
} from './date-parts';
import { continuesCode, digitsFollow, skip, type Reading, type Tokens } from './tokens';
import * as words from './words/calendar';
import { CURRENCY_SIGNS } from './words/currencies';
import { SCALES } from './words/numbers';

function readMonth(tokens: Tokens, at: number): Reading<number> | undefined {
  const month = words.MONTHS.read(tokens, at);
  const hasStop = month && words.SHORT_MONTHS.has(tokens, at) && tokens[month.end + 1]?.kind === 'numeral';
  return hasStop ? { value: month.value, end: skip(tokens, month.end, '.॰') } : month;
}

/** The year after a day and a month: ", 2020", "-20" or " '20". */
function readClosingYear({ tokens, today }: DateContext, at: number): Reading<number> | undefined {
  const isShort = digitsFollow(tokens, at, '-/') || skip(tokens, at, "'’") > at;
  const short = isShort ? readDigits(tokens, at + 1, 2, 2) : undefined;
  if (short !== undefined) return { value: fullYear(short, today), end: at + 2 };
  return readYear(tokens, skip(tokens, at, ',-/'));
}

/** Whether something besides the number shows that "may" or "mar" is a month. */
function looksLikeDate(tokens: Tokens, start: number, month: number, end: number): boolean {
  if (!words.DOUBTFUL_MONTHS.has(tokens, month)) return true;
  const inside = tokens.slice(start, end);
  if (!inside.some(({ kind }) => kind === 'numeral'))
    return inside.length > 1 && tokens[month]!.text === 'May' && month > start;
  const isMarked = inside.length > 2 || inside[1]!.glued || /^M/.test(tokens[month]!.text);
  return (
    isMarked ||
    tokens[end]?.kind !== 'word' ||
    words.AFTER_DATE.has(tokens, end) ||
    words.BEFORE_DATE.has(tokens, start - 1)
  );
}

/** Finishes a day and a month with the year that follows them, or with the one that the tense suggests. */
function complete(context: DateContext, start: number, monthAt: number, date: number, end: number): DateReading {
  const { tokens, today } = context;
  const month = words.MONTHS.read(tokens, monthAt)!.value;
  const year = readClosingYear(context, end);
  if (year) return exactly(calendarDay(year.value, month, date), year.end);
  if (date > 39 || !looksLikeDate(tokens, start, monthAt, end)) return undefined;
  return exactly(withoutYear(today, month, date, detectTense(context, start, end)), end);
}

/** "27 ko aaunga" names a day, but "27 ko 3 se guna karo" and "un 5 ko bulaya" do not: it takes a verb of going or meeting. */
function isBareDay({ tokens }: DateContext, at: number, end: number): boolean {
  if (tokens[at]!.kind !== 'numeral' || !/^(?:ko|को)$/.test(tokens[end]?.key ?? '')) return false;
  return words.TRAVEL_VERB.test(tokens[end + 1]?.key ?? '') && !words.PLURAL_POINTERS.has(tokens, at - 1);
}

/** 15 अगस्त 1947, 5th of May, 05-Aug-16, and "22 tareekh" with no month. */
function readDayFirst(context: DateContext, at: number): DateReading {
  const { tokens, today } = context;
  const date = readDayNumber(tokens, at);
  if (!date || continuesCode(tokens, at) || CURRENCY_SIGNS.has(tokens, at - 1)) return undefined;
  const afterWord = words.DAY_OF_MONTH.skip(tokens, date.end);
  const monthAt = tokens[afterWord]?.key === 'of' ? afterWord + 1 : skip(tokens, afterWord, '-/');
  const month = readMonth(tokens, monthAt);
  // पहले is also "before", and then the month has a day of its own.
  const isBefore = /^(?:पहले|pehle|pahle)$/.test(tokens[at]!.key);
  if (month && !isBefore) return complete(context, at, monthAt, date.value, month.end);
  if (isBefore || (afterWord === date.end && !isBareDay(context, at, date.end))) return undefined;
  const now = splitDay(today);
  const days = [-2, -1, 0, 1, 2].map((offset) => calendarDay(now.year, now.month + offset, date.value));
  return exactly(choose(days, today, detectTense(context, at, afterWord)), afterWord);
}

/** August 15, जून की बाईस तारीख, जनवरी 2020, and a month alone. */
function readMonthFirst(context: DateContext, at: number): DateReading {
  const { tokens, today } = context;
  const month = readMonth(tokens, at);
  if (!month) return undefined;
  const linked = words.LINKS.skip(tokens, month.end);
  const year = readYear(tokens, skip(tokens, month.end, ',-/'));
  if (year && digitsFollow(tokens, year.end, '-/') && readDigits(tokens, year.end + 1, 1, 2) !== undefined) {
    const date = Number(tokens[year.end + 1]!.text);
    // "March 2020-21" is a financial year.
    if (date !== (year.value + 1) % 100) return exactly(calendarDay(year.value, month.value, date), year.end + 2);
  }
  // In "july twenty twenty twelve" the first number is the day.
  const date = readDayNumber(tokens, skip(tokens, linked, '-/'));
  if (year && !(date && !SCALES.has(tokens, date.end) && readYear(tokens, date.end)))
    return exactly(monthStart(year.value, month.value), year.end, 'month');

  if (
    date &&
    !isQuantity(tokens, date.end) &&
    !words.MONTHS.has(tokens, date.end) &&
    !digitsFollow(tokens, date.end, ':')
  ) {
    const end = words.DAY_OF_MONTH.skip(tokens, date.end);
    // "जून की दो घटनाएँ" are two events.
    const isCount =
      linked > month.end && end === date.end && tokens[end]?.kind === 'word' && !words.AFTER_DATE.has(tokens, end);
    const reading = isCount ? undefined : complete(context, at, at, date.value, end);
    if (reading) return reading;
  }
  const isCued = words.BEFORE_PERIOD.has(tokens, at - 1) || words.AFTER_PERIOD.has(tokens, month.end);
  const isVerb = tokens[at]!.key === 'may' && tokens[month.end]?.key === 'me';
  if (words.SHORT_MONTHS.has(tokens, at) || isVerb || (words.MONTHS_NEEDING_CUE.has(tokens, at) && !isCued))
    return undefined;
  const thisMonth = today - splitDay(today).date + 1;
  return exactly(withoutYear(thisMonth, month.value, 1, detectTense(context, at, month.end)), month.end, 'month');
}

/** 2020/Sep/23, सन 1990, and "2019 mein". */
function readYearFirst({ tokens, today }: DateContext, at: number): DateReading {
  const year = readYear(tokens, at);
  if (
    !year ||
    continuesCode(tokens, at, '/-:') ||
    CURRENCY_SIGNS.has(tokens, skip(tokens, at - 1, '.') === at ? at - 2 : at - 1)
  )
    return undefined;
  const month = skip(tokens, year.end, '-/') > year.end ? readMonth(tokens, year.end + 1) : undefined;
  const date = month && digitsFollow(tokens, month.end, '-/') ? readDigits(tokens, month.end + 1, 1, 2) : undefined;
  if (month && date !== undefined) return exactly(calendarDay(year.value, month.value, date), month.end + 2);

  const isNamed = words.BEFORE_YEAR.has(tokens, at) || words.AFTER_YEAR.has(tokens, year.end - 1);
  const isCued = words.BEFORE_PERIOD.has(tokens, at - 1) || words.AFTER_PERIOD.has(tokens, year.end);
  // "1999 mein liya" is more often a price.
  const isPrice = year.value % 50 === 0 || year.value % 50 === 49;
  const isLikely = isCued && !isPrice && year.value > 1800 && year.value <= splitDay(today).year + 25;
  return isNamed || isLikely ? exactly(monthStart(year.value, 1), year.end, 'year') : undefined;
}

/** Dates that name their month, their day of the month or their year. */
export function readNamedDate(context: DateContext, at: number): DateReading {
  return readDayFirst(context, at) ?? readMonthFirst(context, at) ?? readYearFirst(context, at);
}
