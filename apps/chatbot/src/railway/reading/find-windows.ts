import { DAY_MINUTES, localTime } from '@bolchal/railway';
import { findTimes, type TimeValue } from '@bolchal/values';
import type { Tagged } from '../../understanding/message';
import type { Vocabulary } from '../../understanding/vocabulary';
import type { Window } from '../slots';
import { readCount } from './find-codes';
import type { Findings } from './mention';

const HOUR = 60;
const PARTS_OF_DAY = {
  morning: [4, 12],
  afternoon: [12, 17],
  evening: [16, 21],
  night: [20, 24],
  day: [6, 18],
} as const;
const MINUTES_AROUND = 90;
// "5 baje" with no more said is the evening's, and "8 baje" the morning's.
const FIRST_MORNING_HOUR = 7;

const toMinutes = (time: string): number => Number(time.slice(0, 2)) * HOUR + Number(time.slice(3, 5));

function likelier({ time, alternative }: TimeValue, part?: keyof typeof PARTS_OF_DAY): number {
  const isLate = part && part !== 'day' ? part !== 'morning' : toMinutes(time) < FIRST_MORNING_HOUR * HOUR;
  return toMinutes(alternative && isLate ? alternative : time);
}

function readRange(found: Findings, span: Tagged, words: Vocabulary, now: Date): [number, number] | undefined {
  const { message } = found;
  const [at, end] = message.wordIndexes(span);
  const inside = message.words.slice(at, end);
  const cue = words.timeCues.within(inside) ?? words.timeCues.from(message.words, end)?.value;
  if (inside.some(({ key }) => words.hourWords.has(key))) {
    const from = toMinutes(localTime(now).slice(11));
    return [from, from + HOUR * (readCount(span.text) ?? 1)];
  }
  // The reader has said that this is a time, so a bare number is an hour.
  const marked = findTimes(span.text).length ? span.text : span.text.replace(/\d+(?!.*\d)/, '$& baje');
  const [first, second] = findTimes(marked).map(({ value }) => likelier(value, words.dayParts.within(message.words)));
  if (first === undefined) {
    const part = words.dayParts.within(inside);
    if (!part) return undefined;
    const [from, to] = PARTS_OF_DAY[part];
    return [cue === 'before' ? 0 : from * HOUR, cue === 'after' ? DAY_MINUTES : to * HOUR];
  }
  if (second !== undefined) return [first, second > first ? second : second + DAY_MINUTES];
  if (cue) return cue === 'before' ? [0, first] : [first, DAY_MINUTES];
  return [Math.max(0, first - MINUTES_AROUND), first + MINUTES_AROUND];
}

/** When to leave or to arrive: "raat", "8 se pehle", "agle do ghante". */
export function findWindows(found: Findings, vocabulary: Vocabulary, now: Date): void {
  const { message } = found;
  const namesPart = (span: Tagged): boolean => vocabulary.dayParts.within(message.wordsIn(span)) !== undefined;
  const times = message.tagged.filter(({ role }) => ['time', 'arrival', 'not'].includes(role));
  // "Tonight" is a day and a time in one word.
  const days = message.tagged.filter((span) => span.role === 'date' && namesPart(span) && !/\d/.test(span.text));
  for (const span of [...times, ...days]) {
    const isTime = span.role !== 'not' || findTimes(span.text).length || namesPart(span);
    const range = isTime ? readRange(found, span, vocabulary, now) : undefined;
    const side = span.role === 'arrival' ? 'arrival' : 'departure';
    if (range) found.add(span, 'window', { side, from: range[0], to: range[1] } satisfies Window);
  }
}
