import { Readable } from 'node:stream';
import { RATE } from '@bolchal/audio';
import type { Piece } from './cutter';
import type { Engine, Reader } from './engine';
import { Phraser } from './phraser';
import type { Heard, SpeechOptions, TimedWord } from './transcript';

export type Plan = SpeechOptions & {
  readonly language: string;
  readonly engine: Engine;
  /** How many pieces are worked on at once. */
  readonly lookahead: number;
  readonly numbersChannels: boolean;
};

type Side = { readonly read: Reader; readonly phraser: Phraser; heardUntil: number };

// A word that was carried over a forced cut starts before its piece does, by less than this.
const CARRIED_SECONDS = 2.1;

/** Reads pieces into segments, in the order in which they were spoken across all channels. */
export async function* recognize(pieces: AsyncIterable<Piece>, plan: Plan): AsyncIterable<Heard> {
  const { engine, signal } = plan;
  const sides: Side[] = [];
  let working = 0;

  async function read(piece: Piece): Promise<{ piece: Piece; words?: TimedWord[] }> {
    signal?.throwIfAborted();
    // A draft is a courtesy, which a busy machine leaves out.
    if (piece.isDraft && (working > 0 || !piece.samples || !engine.timesWords)) return { piece };
    sides[piece.channel] ??= {
      read: engine.newReader(plan),
      phraser: new Phraser(plan, engine.timesWords),
      heardUntil: 0,
    };
    working++;
    return { piece, words: await sides[piece.channel]!.read(piece).finally(() => working--) };
  }

  let waiting: Heard[] = [];
  function add(channel: number, words: readonly TimedWord[], now: number): void {
    const side = sides[channel]!;
    side.heardUntil = now;
    const number = plan.numbersChannels && { channel: channel + 1 };
    waiting.push(...side.phraser.add(words, now).map((segment) => ({ ...segment, ...number, final: true })));
  }

  function takeSettled(): Heard[] {
    const ends = sides.map(({ heardUntil, phraser }) => Math.min(heardUntil - CARRIED_SECONDS, phraser.heldSince));
    const settled = sides.length > 1 ? Math.min(...ends) : Infinity;
    const ready = waiting.filter(({ start }) => start < settled);
    waiting = waiting.filter(({ start }) => start >= settled);
    return ready.sort((left, right) => left.start - right.start || left.channel! - right.channel!);
  }

  const results: AsyncIterable<Awaited<ReturnType<typeof read>>> = Readable.from(pieces, { highWaterMark: 1 }).map(
    read,
    { concurrency: plan.lookahead },
  );
  for await (const { piece, words } of results) {
    if (!words) continue;
    if (piece.isDraft) yield* sides[0]!.phraser.draft(words).map((segment) => ({ ...segment, final: false }));
    else add(piece.channel, words, piece.end / RATE);
    yield* takeSettled();
  }
  sides.forEach((_, channel) => add(channel, [], Infinity));
  yield* takeSettled();
}
