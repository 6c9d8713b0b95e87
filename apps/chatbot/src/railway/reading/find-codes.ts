import { CLASSES } from '@bolchal/railway';
import type { Range } from '@bolchal/text';
import { findDates, findExpectedNumbers, findMoney, findNumbers, findSpokenDigits } from '@bolchal/values';
import type { Message, Phrases } from '../../understanding/message';
import type { Vocabulary } from '../../understanding/vocabulary';
import type { WorkingSlot } from '../slots';
import type { Findings } from './mention';

const TEN_DIGITS = /(?<!\d)(?:\+?91[ -]?)?(\d{3}[ -]?\d{7}|\d{3}[ -]\d{3}[ -]\d{4})(?!\d)/g;
const DIGITS = /(?<!\d[.,:/-]?)\d+(?![.,:/-]?\d)/g;
const COACH =
  /(?<![\p{L}\p{N}])(HA|AB|[ABS]E|DL|[HABMECSDG]|एस|बी|ए|डी|सी|एम)([ -]?)([1-9]|1\d|2[0-4])(?![\p{L}\p{N}])/giu;
const COACH_LETTERS: Record<string, string> = { एस: 'S', बी: 'B', ए: 'A', डी: 'D', सी: 'C', एम: 'M' };
const WITHOUT_AC = ['SL', '2S'];

const matchRange = ({ 0: text, index }: RegExpExecArray): Range => ({ start: index, end: index + text.length });

/** The reader has said that these words are a number, so "do" is no verb. */
export function readCount(text: string): number | undefined {
  const count = findExpectedNumbers(text.replace(/(?<=\d)\p{L}+/u, ''))[0]?.value;
  return Number.isInteger(count) ? count : undefined;
}

/** PNRs, train numbers and telephone numbers, in figures or read out. An amount is none of them. */
export function findNumberSlots(found: Findings, trains: ReadonlySet<string>, asked?: string): void {
  const { message } = found;
  function take(range: Range, digits: string, hasCountryCode = false): void {
    const role = message.roleOf(range);
    const isPhone = hasCountryCode || (role === 'phone' && asked !== 'pnr' && /^[6-9]/.test(digits));
    if (digits.length === 10) found.add(range, isPhone ? 'phone' : 'pnr', digits);
    else if (digits.length === 5 && (trains.has(digits) || (asked !== 'pnr' && role !== 'pnr')))
      found.add(range, 'train', digits);
    else if (digits.length >= 5 && (asked === 'pnr' || role === 'pnr')) found.mistake('bad_pnr');
    else if (digits.length >= 4 && asked === 'train' && message.words.length === 1) found.mistake('bad_train_number');
  }

  for (const match of message.rest.matchAll(TEN_DIGITS)) {
    take(matchRange(match), match[1]!.replace(/\D/g, ''), match[0] !== match[1]);
  }
  if (/\d{3}/.test(message.rest)) for (const amount of findMoney(message.rest)) message.claim(amount);
  for (const match of message.rest.matchAll(DIGITS)) take(matchRange(match), match[0]);
  for (const spoken of findSpokenDigits(message.rest)) {
    if (['train', 'pnr', 'phone'].includes(message.roleOf(spoken) ?? '') || !/\d\d/.test(spoken.text))
      take(spoken, spoken.value);
  }
}

export function findCoaches(found: Findings): void {
  for (const match of found.message.rest.matchAll(COACH)) {
    const [, letters, gap, number] = match;
    // "a 2 hour delay" names no coach.
    if (gap === ' ' && /^(?:a|m|be|se|ab|ha)$/i.test(letters!) && found.message.roleOf(matchRange(match)) !== 'coach')
      continue;
    found.add(matchRange(match), 'coach', (COACH_LETTERS[letters!] ?? letters!.toUpperCase()) + number);
  }
}

export function freePhrases<Value>(message: Message, phrases: Phrases<Value>): (Range & { value: Value })[] {
  const all: (Range & { value: Value })[] = [];
  for (let at = 0; at < message.words.length; at++) {
    const phrase = phrases.from(message.words, at);
    const range = phrase && message.textRange(at, phrase.end);
    if (!range || !message.isFree(range)) continue;
    all.push({ ...range, value: phrase.value });
    at = phrase.end - 1;
  }
  return all;
}

export function findPhrases(found: Findings, slot: WorkingSlot, phrases: Phrases<string>): void {
  for (const phrase of freePhrases(found.message, phrases)) found.add(phrase, slot, phrase.value);
}

/** To wish for AC is to rule out the classes without it. */
export function findComfort(found: Findings, { comforts }: Vocabulary): void {
  for (const span of found.message.withRole('class', 'not')) {
    const comfort = comforts.within(found.message.wordsIn(span));
    if (!comfort) continue;
    const wantsAc = (comfort === 'ac') === (span.role === 'class');
    const unwanted = CLASSES.filter((each) => WITHOUT_AC.includes(each) === wantsAc);
    found.mentions.push(...unwanted.map((value) => ({ ...span, slot: 'class' as const, value, isRuledOut: true })));
    found.message.claim(span);
  }
}

/** How many travel, a seat's number and a platform's. */
export function findCounts(found: Findings, { platformWords }: Vocabulary): void {
  const { message } = found;
  for (const number of findNumbers(message.rest)) {
    const isPlatform = platformWords.before(message.words, message.wordIndexes(number)[0]);
    if (isPlatform && /^[1-9]\d?$/.test(String(number.value))) found.add(number, 'platform', String(number.value));
  }
  for (const span of message.withRole('count', 'seat')) {
    const count = readCount(span.text);
    if (count && count < (span.role === 'seat' ? 200 : 100))
      found.add(span, span.role === 'seat' ? 'seat' : 'passengers', String(count));
  }
}

export function findDays(found: Findings, now: Date, asked?: string): void {
  const { message } = found;
  const isDayAlone = asked === 'date' && /^\s*\d\d?(?:st|nd|rd|th)?\s*$/.test(message.rest);
  const text = isDayAlone ? `${message.rest.replace(/\D+$/, '')} tarikh` : message.rest;
  function take(range: Range, date?: string): void {
    if (date && /^\d{4}-\d\d-\d\d$/.test(date)) return found.add(range, 'date', date);
    found.mistake(date ? 'vague_date' : 'impossible_date');
    message.claim(range);
  }
  for (const { start, end, text: written, value } of findDates(text, { now, prefer: 'future' })) {
    // A journey lies ahead, even in "kal jana tha", so the day is read again with no verb beside it.
    const ahead = value && (findDates(written, { now, prefer: 'future' })[0]?.value ?? value);
    take({ start, end: Math.min(end, message.rest.length) }, ahead?.date);
  }
  // In "15 ko jana hai" and "20/1" only the reader can tell that the number is a day.
  for (const span of message.withRole('date')) {
    const day = /^\d\d?(?=\D*$)/.exec(span.text)?.[0];
    const [read] = findDates(day ? `${day} tarikh` : `${span.text} ko`, { now, prefer: 'future' });
    if (day || read) take(span, read?.value?.date);
    else found.mistake('vague_date');
  }
}
