import { isNumberWord } from '@bolchal/values';
import type { Segment, TimedWord } from '../transcript';
import { punctuationToken, WORDS_AHEAD, WORDS_BEHIND } from './features';
import { endsSentence, type PunctuationModel } from './punctuation-model';

// After this long, what is said next has no bearing on the last mark.
const LONGEST_WAIT_SECONDS = 5;
// Live audio is cut at a pause that may still be going on.
const LEAST_LIVE_PAUSE_SECONDS = 0.6;

const isHindi = (segment?: Segment): segment is Segment & { words: TimedWord[] } =>
  segment?.words !== undefined && segment.language === undefined;

/** People pause before and inside a number that they read out. A mark there would hide it from a search for secrets. */
function touchesNumber(words: readonly TimedWord[], index: number): boolean {
  const [last, next, afterNext] = words.slice(index, index + 3).map(({ text }) => isNumberWord(text));
  return Boolean(next && (last || afterNext || /^\d{3}/.test(words[index + 1]!.text)));
}

/** Adds marks to the words of one channel's segments, and changes nothing else. */
export class Punctuator {
  private held: Segment[] = [];
  private sentence: string[] = [];

  /** Unless it `isLive`, a segment waits for the words after it. */
  constructor(
    private readonly model: PunctuationModel,
    private readonly isLive: boolean,
  ) {}

  get heldSince(): number {
    return this.held[0]?.start ?? Infinity;
  }

  /** No later segment starts before `now`, which is `Infinity` at the end. */
  add(segments: readonly Segment[], now: number): Segment[] {
    const all = [...this.held, ...segments];
    const last = all.at(-1);
    const waits = !this.isLive && isHindi(last) && now - last.end < LONGEST_WAIT_SECONDS;
    this.held = waits ? all.slice(-1) : [];
    return all.slice(0, waits ? -1 : undefined).map((segment, index) => this.marked(segment, all[index + 1], now));
  }

  private marked(segment: Segment, next: Segment | undefined, now: number): Segment {
    if (!isHindi(segment)) return segment;
    const goesOn = isHindi(next) && next.start - segment.end < LONGEST_WAIT_SECONDS;
    const all = [...segment.words, ...(goesOn ? next.words : [])];
    const tokens = all.map(({ text }) => punctuationToken(text));
    const lastPause = this.isLive && !next ? Math.max(now - segment.end, LEAST_LIVE_PAUSE_SECONDS) : Infinity;
    const words = segment.words.map((word, index) => {
      this.sentence = [...this.sentence.slice(1 - WORDS_BEHIND), tokens[index]!];
      const following = all[index + 1];
      const ahead = tokens.slice(index + 1, index + 1 + WORDS_AHEAD);
      const pause = following ? following.start - word.end : lastPause;
      const mark = touchesNumber(all, index) ? '' : this.model.markAfter(this.sentence, ahead, pause);
      if (endsSentence(mark)) this.sentence = [];
      return { ...word, text: word.text + mark };
    });
    return { ...segment, words, text: words.map(({ text }) => text).join(' ') };
  }
}
