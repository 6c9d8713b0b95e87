import { roundScore } from '@bolchal/sequence';
import { isNumberWord } from '@bolchal/values';
import type { ReadWord } from './engine';
import { masked, withDigits } from './rewrite';
import type { Segment, SpeechOptions } from './transcript';

const PAUSE_SECONDS = 0.7;
const LONGEST_SECONDS = 7;
// People pause inside a long number, often until the other side has repeated it.
const NUMBER_PAUSE_SECONDS = 5;
const MOST_HELD_WORDS = 60;
const REMEMBERED_CHARACTERS = 80;

/** Splits at pauses, and then at the longest gap near the middle until each phrase is short enough for a subtitle. */
function phrases(words: readonly ReadWord[]): (readonly ReadWord[])[] {
  if (words.length < 2) return words.length ? [words] : [];
  const gaps = words.slice(1).map(({ start }, index) => start - words[index]!.end);
  const isLong = words.at(-1)!.end - words[0]!.start > LONGEST_SECONDS;
  const merits = gaps.map((gap, index) => gap - Math.abs((index + 1) / words.length - 0.5) / 4);
  const pause = gaps.findIndex((gap) => gap >= PAUSE_SECONDS);
  const at = 1 + (pause < 0 && isLong ? merits.indexOf(Math.max(...merits)) : pause);
  return at ? [...phrases(words.slice(0, at)), ...phrases(words.slice(at))] : [words];
}

const isTimed = ({ confidence }: ReadWord): boolean => confidence !== undefined;

/** A segment is in one language, and Whisper's words are a segment for each stretch that it read. */
function runsOfOneKind(words: readonly ReadWord[]): ReadWord[][] {
  const runs: ReadWord[][] = [];
  for (const [index, word] of words.entries()) {
    const last = words[index - 1];
    const goesOn = last && last.language === word.language && (isTimed(word) ? isTimed(last) : word.start < last.end);
    if (goesOn) runs.at(-1)!.push(word);
    else runs.push([word]);
  }
  return runs;
}

function toSegment(words: readonly ReadWord[]): Segment {
  const { start, language } = words[0]!;
  const text = words.map((word) => word.text).join(' ');
  const whole = { text, start, end: words.at(-1)!.end, ...(words.every((word) => word.language) && { language }) };
  if (!words.every(isTimed)) return whole;
  const confidence = roundScore(words.reduce((sum, word) => sum + word.confidence!, 0) / words.length);
  return { ...whole, confidence, words: words.map(({ language, ...word }) => word) };
}

/** Turns one channel's words into segments. It holds back a number that may go on after a pause. */
export class Phraser {
  private held: ReadWord[] = [];
  private earlier = '';

  constructor(private readonly options: Pick<SpeechOptions, 'digits' | 'mask'>) {}

  /** No later segment can start before this. */
  get heldSince(): number {
    return this.held[0]?.start ?? Infinity;
  }

  /** `now` is how far the channel has been heard; `Infinity` at its end. */
  add(words: readonly ReadWord[], now: number): Segment[] {
    const all = [...this.held, ...words];
    const ready = all.slice(0, this.countReady(all, now));
    this.held = all.slice(ready.length);
    const written = this.written(ready);
    this.earlier = [this.earlier, ...ready.map(({ text }) => text)].join(' ').slice(-REMEMBERED_CHARACTERS);
    return runsOfOneKind(written)
      .flatMap((run) => (isTimed(run[0]!) ? phrases(run) : [run]))
      .map(toSegment);
  }

  /** A guess at the phrase being spoken. With `mask` it stops short of a number, whose kind is not known yet. */
  draft(words: readonly ReadWord[]): Segment[] {
    const all = [...this.held, ...words];
    const shown = this.options.mask ? all.slice(0, all.findLastIndex(({ text }) => !isNumberWord(text)) + 1) : all;
    return shown.length ? [toSegment(this.written(shown))] : [];
  }

  private countReady(words: readonly ReadWord[], now: number): number {
    const { digits, mask } = this.options;
    if (!(digits || mask) || now - (words.at(-1)?.end ?? 0) > NUMBER_PAUSE_SECONDS) return words.length;
    const ready = words.findLastIndex(({ text }) => !isNumberWord(text)) + 1;
    return words.length - ready > MOST_HELD_WORDS ? words.length : ready;
  }

  private written(words: readonly ReadWord[]): readonly ReadWord[] {
    const safe = this.options.mask ? masked(words, this.earlier) : words;
    return this.options.digits ? withDigits(safe) : safe;
  }
}
