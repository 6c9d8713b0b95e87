import { RATE, type Sound } from '@bolchal/audio';

/** A stretch of one channel. Pieces follow each other with no gap; a draft is the unfinished piece so far. */
export type Piece = {
  readonly channel: number;
  /** In samples from the start of the recording. */
  readonly start: number;
  readonly end: number;
  /** Where there is only silence or steady noise, the samples are in `quiet` instead. */
  readonly samples?: Float32Array;
  readonly quiet?: Float32Array;
  /** Where speech gave no pause to cut at, what comes just before or after the piece. */
  readonly before?: Float32Array;
  readonly after?: Float32Array;
  readonly isDraft?: boolean;
};

/** Samples in a frame, here and in every CTC model. */
export const FRAME = 320;
const framesIn = (seconds: number): number => Math.round((seconds * RATE) / FRAME);
const LONGEST = framesIn(14);
const SHORTEST_FORCED = framesIn(7);
const MARGIN = framesIn(0.8);
const LEAD = framesIn(0.3);
const STILL = framesIn(1.5);
const SMOOTHING = framesIn(0.1);
// In decibels. Speech rises and falls by more than the first, even in noise as loud as itself.
const STEADY_RANGE = 2.5;
const SILENT_LEVEL = -80;

/** The longer the piece, the shorter the pause that ends it. */
const pauseAfter = (frames: number): number => Math.max(framesIn(0.25), framesIn(0.9) - Math.round(frames / 15));

function isStill(levels: readonly number[]): boolean {
  const loudest = Math.max(...levels);
  return loudest < SILENT_LEVEL || loudest - Math.min(...levels) < STEADY_RANGE;
}

/** Cuts one channel at its pauses. Where it cuts does not depend on how the samples arrive. */
export class Cutter {
  private readonly samples = new Float32Array((LONGEST + MARGIN) * FRAME);
  private length = 0;
  private start = 0;
  private before?: Float32Array;
  private powers: number[] = [];
  private levels: number[] = [];

  constructor(private readonly channel: number) {}

  *push(samples: Float32Array): Iterable<Piece> {
    for (let at = 0; at < samples.length;) {
      const part = samples.subarray(at, at + FRAME - (this.length % FRAME));
      this.samples.set(part, this.length);
      [this.length, at] = [this.length + part.length, at + part.length];
      if (this.length % FRAME) continue;
      this.measure(this.samples.subarray(this.length - FRAME, this.length));
      const piece = this.nextPiece();
      if (piece) yield piece;
    }
  }

  /** All that has not been cut yet. */
  rest(): Piece {
    return this.pieceOf(this.length, this.levels.length < SMOOTHING || isStill(this.levels));
  }

  /** Differences between samples leave out hum and rumble. */
  private measure(frame: Float32Array): void {
    let power = 0;
    for (let index = 1; index < FRAME; index++) power += (frame[index]! - frame[index - 1]!) ** 2 / FRAME;
    this.powers = [...this.powers.slice(1 - SMOOTHING), power];
    this.levels.push(10 * Math.log10(1e-12 + this.powers.reduce((sum, each) => sum + each) / this.powers.length));
  }

  private nextPiece(): Piece | undefined {
    const { levels } = this;
    const count = levels.length;
    if (count === STILL && !this.before && isStill(levels)) return this.cut(STILL - 2 * LEAD, { isSilent: true });
    const pause = pauseAfter(count);
    if (count >= STILL) {
      const [loudest, quietest] = [Math.max(...levels), Math.min(...levels)];
      const isPause = Math.max(...levels.slice(-pause)) < Math.max(loudest - 35, quietest + (loudest - quietest) / 4);
      if (isPause) return this.cut(count - pause + Math.min(LEAD, pause >> 1));
    }
    if (count < LONGEST + MARGIN) return undefined;
    const quietest = levels.indexOf(Math.min(...levels.slice(SHORTEST_FORCED, LONGEST)), SHORTEST_FORCED);
    return this.cut(quietest - (SMOOTHING >> 1), { isForced: true });
  }

  private pieceOf(length: number, isSilent: boolean): Piece {
    const { channel, start, before } = this;
    return {
      channel,
      start,
      end: start + length,
      before,
      [isSilent ? 'quiet' : 'samples']: this.samples.slice(0, length),
    };
  }

  private cut(frames: number, { isSilent = false, isForced = false } = {}): Piece {
    const at = frames * FRAME;
    const piece = {
      ...this.pieceOf(at, isSilent),
      after: isForced ? this.samples.slice(at, at + MARGIN * FRAME) : undefined,
    };
    this.before = isForced ? this.samples.slice(at - MARGIN * FRAME, at) : undefined;
    this.samples.copyWithin(0, at, this.length);
    [this.start, this.length, this.levels] = [this.start + at, this.length - at, this.levels.slice(frames)];
    return piece;
  }
}

/** Each channel's pieces as they are completed. With `draftSeconds`, also the first channel's drafts, that often. */
export async function* cutIntoPieces(sounds: AsyncIterable<Sound>, draftSeconds = Infinity): AsyncIterable<Piece> {
  let cutters: Cutter[] | undefined;
  let sinceDraft = 0;
  for await (const { channels } of sounds) {
    if (!cutters) {
      cutters = channels.map((_, channel) => new Cutter(channel));
      // An empty piece of each tells the reader how many channels it must wait for.
      yield* cutters.map((cutter) => cutter.rest());
    }
    for (const [channel, cutter] of cutters.entries()) yield* cutter.push(channels[channel] ?? channels[0]!);
    if ((sinceDraft += channels[0]!.length) < draftSeconds * RATE) continue;
    sinceDraft = 0;
    yield { ...cutters[0]!.rest(), isDraft: true };
  }
  for (const cutter of cutters ?? []) yield cutter.rest();
}
