import { findDates, findMoney, findNumbers } from '@bolchal/nlp';
import type { Range } from '@bolchal/text';
import type { Message, Phrases } from './message';
import type { Asked, Slot } from './slots';
import type { Vocabulary } from './vocabulary';

const TEN_DIGITS = /(?<![\d+])(?:\d{3}[ -]?\d{7}|\d{3}[ -]\d{3}[ -]\d{4})(?!\d)/g;
const DIGITS = /(?<!\d[.,:/-]?)\d+(?![.,:/-]?\d)/g;
const COACH =
  /(?<![\p{L}\p{N}])(HA|AB|[ABS]E|DL|[HABMECSDG]|एस|बी|ए|डी|सी|एम)([ -]?)([1-9]|1\d|2[0-4])(?![\p{L}\p{N}])/giu;
const COACH_LETTERS: Record<string, string> = { एस: 'S', बी: 'B', ए: 'A', डी: 'D', सी: 'C', एम: 'M' };
const WORDS_TO_A_CUE = 4;
// A larger number before "seat" or "berth" is the seat's own.
const MOST_TICKETS = 9;

const matchRange = ({ 0: text, index }: RegExpExecArray): Range => ({ start: index, end: index + text.length });

/** The index of the last of a few words before `range` that is one of `cues`, or -1. */
function lastCue(message: Message, range: Range, cues: Phrases): number {
  const [at] = message.wordIndexes(range);
  return message.words.findLastIndex(({ key }, index) => index < at && index >= at - WORDS_TO_A_CUE && cues.has(key));
}

/** PNRs and train numbers; a telephone number or an amount is neither. */
export function findNumberSlots(message: Message, vocabulary: Vocabulary, asked?: Asked): void {
  for (const match of message.rest.matchAll(TEN_DIGITS)) {
    const range = matchRange(match);
    const isPhone = lastCue(message, range, vocabulary.phoneWords) > lastCue(message, range, vocabulary.pnrWords);
    message.claim(range, isPhone ? undefined : 'pnr', match[0].replace(/\D/g, ''));
  }
  if (/\d{3}/.test(message.rest)) for (const amount of findMoney(message.rest)) message.claim(amount);
  for (const match of message.rest.matchAll(DIGITS)) {
    const range = matchRange(match);
    const { length } = match[0];
    if (length === 5 && asked !== 'pnr') message.claim(range, 'train', match[0]);
    else if (length >= 5 && (asked === 'pnr' || lastCue(message, range, vocabulary.pnrWords) >= 0)) {
      message.mistakes.add('bad_pnr');
    } else if (length >= 4 && asked === 'train' && message.words.length === 1) message.mistakes.add('bad_train_number');
  }
}

export function findCoaches(message: Message): void {
  for (const match of message.rest.matchAll(COACH)) {
    const [, letters, gap, number] = match;
    // "a 2 hour delay" names no coach.
    if (gap === ' ' && /^(?:a|m|be|se|ab|ha)$/i.test(letters!)) continue;
    message.claim(matchRange(match), 'coach', (COACH_LETTERS[letters!] ?? letters!.toUpperCase()) + number);
  }
}

export function findPhrases(message: Message, kind: Slot, phrases: Phrases<string>): void {
  for (const at of message.words.keys()) {
    const found = phrases.from(message.words, at);
    const range = found && message.textRange(at, found.end);
    if (range && message.isFree(range)) message.claim(range, kind, found.value);
  }
}

/** Numbers that the words beside them explain: "platform 4", "do log". */
export function findCounts(message: Message, { platformWords, people }: Vocabulary): void {
  for (const number of findNumbers(message.rest)) {
    if (!Number.isInteger(number.value) || number.value < 1 || number.value > 99) continue;
    const [at, end] = message.wordIndexes(number);
    const counted = people.from(message.words, end);
    if (platformWords.before(message.words, at)) message.claim(number, 'platform', String(number.value));
    else if (counted) message.claim(message.textRange(at, counted.end), 'passengers', String(number.value));
  }
}

/** "2 ticket", "do sleeper seat". It follows the dates, so that "March 5 ticket" is no party of five. */
export function findTicketCounts(message: Message, { ticketWords, consent }: Vocabulary): void {
  const { words } = message;
  for (const number of findNumbers(message.rest)) {
    if (!Number.isInteger(number.value) || number.value < 1 || number.value > MOST_TICKETS) continue;
    const [at, end] = message.wordIndexes(number);
    const noun = words.slice(end).find((word) => message.isFree(word));
    // In "book kar do ticket" the "do" is a verb, and in "B2 seat" the digit is a coach's.
    const isVerb = at > 0 && consent.from(words, at - 1)?.end === end;
    const isWholeWord = words[at]!.start === number.start;
    if (noun && ticketWords.has(noun.key) && !isVerb && isWholeWord) {
      message.claim(number, 'passengers', String(number.value));
    }
  }
}

/** A wish for a berth cannot be passed on, and must not be taken for part of a name. */
export function findBerths(message: Message, { berths }: Vocabulary): void {
  for (const at of message.words.keys()) {
    const found = berths.from(message.words, at);
    if (!found) continue;
    message.claim(message.textRange(at, found.end));
    message.mistakes.add('berth_choice');
  }
}

export function findDays(message: Message, now: Date, asked?: Asked): void {
  const isDayAlone = asked === 'date' && /^\s*\d\d?(?:st|nd|rd|th)?\s*$/.test(message.rest);
  const text = isDayAlone ? `${message.rest.replace(/\D+$/, '')} tarikh` : message.rest;
  for (const { start, end, value } of findDates(text, { now, prefer: 'future' })) {
    const isDay = value !== undefined && /^\d{4}-\d\d-\d\d$/.test(value.date);
    if (!isDay) message.mistakes.add(value ? 'vague_date' : 'impossible_date');
    message.claim({ start, end: Math.min(end, message.rest.length) }, isDay ? 'date' : undefined, value?.date);
  }
}
