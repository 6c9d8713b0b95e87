import { roundScore } from '@bolchal/sequence';
import { isNumberWord } from '@bolchal/values';
import type { ReadWord } from './engine';
import { masked, type PersonalFinder } from './mask';
import { withDigits } from './rewrite';
import { isSpeltOut, speltLetters } from './spelling-out';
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

export type PhraserOptions = Pick<SpeechOptions, 'digits' | 'mask'> & { readonly findPersonal: PersonalFinder };

/** Turns one channel's words into segments. It holds back a number that may go on after a pause. */
export class Phraser {
  /** The last of what has been given out, as it was said. */
  earlier = '';
  private held: ReadWord[] = [];

  constructor(private readonly options: PhraserOptions) {}

  /** No later segment can start before this. */
  get heldSince(): number {
    return this.held[0]?.start ?? Infinity;
  }

  /** `now` is how far the channel has been heard; `Infinity` at its end. `other` is what another channel said last. */
  async add(words: readonly ReadWord[], now: number, other = ''): Promise<Segment[]> {
    const all = [...this.held, ...words];
    const ready = all.slice(0, this.countReady(all, now));
    this.held = all.slice(ready.length);
    const written = await this.written(ready, other);
    this.earlier = [this.earlier, ...ready.map(({ text }) => text)].join(' ').slice(-REMEMBERED_CHARACTERS);
    return runsOfOneKind(written)
      .flatMap((run) => (isTimed(run[0]!) ? phrases(run) : [run]))
      .map(toSegment);
  }

  /** A guess at the phrase being spoken. With `mask` it stops short of a code, whose kind is not known yet. */
  async draft(words: readonly ReadWord[]): Promise<Segment[]> {
    const all = [...this.held, ...words];
    const shown = this.options.mask ? all.slice(0, this.countBeforeCode(all)) : all;
    return shown.length ? [toSegment(await this.written(shown, ''))] : [];
  }

  /** How many words come before the number, or with `mask` the letters, that they end in. */
  private countBeforeCode(words: readonly ReadWord[]): number {
    const { mask } = this.options;
    const count = words.findLastIndex(({ text }) => !isNumberWord(text) && !(mask && speltLetters(text))) + 1;
    const code = words.slice(count).map(({ text }) => text);
    return code.some(isNumberWord) || isSpeltOut(code) ? count : words.length;
  }

  private countReady(words: readonly ReadWord[], now: number): number {
    const { digits, mask } = this.options;
    if (!(digits || mask) || now - (words.at(-1)?.end ?? 0) > NUMBER_PAUSE_SECONDS) return words.length;
    const ready = this.countBeforeCode(words);
    return words.length - ready > MOST_HELD_WORDS ? words.length : ready;
  }

  private async written(words: readonly ReadWord[], other: string): Promise<readonly ReadWord[]> {
    const { digits, mask, findPersonal } = this.options;
    const safe = mask && words.length ? await masked(words, { own: this.earlier, other }, findPersonal) : words;
    return digits ? withDigits(safe) : safe;
  }
}
