import { Readable } from 'node:stream';
import { RATE } from '@bolchal/audio';
import type { Piece } from './cutter';
import type { Engine, Reader, ReadingOptions, ReadWord } from './engine';
import type { PersonalFinder } from './mask';
import { Phraser } from './phraser';
import type { PunctuationModel } from './punctuation/punctuation-model';
import { Punctuator } from './punctuation/punctuator';
import type { Heard } from './transcript';
import { withoutStrayScript } from './whisper/stray-script';

export type Plan = ReadingOptions & {
  readonly engine: Engine;
  /** Reads the drafts of live audio. */
  readonly drafter?: Engine;
  readonly punctuation?: PunctuationModel;
  readonly findPersonal: PersonalFinder;
  readonly isLive: boolean;
  /** How many pieces are worked on at once. */
  readonly lookahead: number;
  readonly numbersChannels: boolean;
};

type Side = {
  readonly read: Reader;
  readonly readDraft?: Reader;
  readonly phraser: Phraser;
  readonly punctuator?: Punctuator;
  heardUntil: number;
};

function newSide(plan: Plan): Side {
  const { engine, drafter, punctuation, isLive } = plan;
  const read = engine.newReader(plan);
  return {
    read,
    readDraft: drafter === engine ? read : drafter?.newReader(plan),
    phraser: new Phraser(plan),
    punctuator: punctuation && new Punctuator(punctuation, isLive),
    heardUntil: 0,
  };
}

// A word that was carried over a forced cut starts before its piece does, by less than this.
const CARRIED_SECONDS = 2.1;

/** Reads pieces into segments, in the order in which they were spoken across all channels. */
export async function* recognize(pieces: AsyncIterable<Piece>, plan: Plan): AsyncIterable<Heard> {
  const { signal } = plan;
  const sides: Side[] = [];
  let working = 0;

  async function read(piece: Piece): Promise<{ piece: Piece; words?: ReadWord[] }> {
    signal?.throwIfAborted();
    const side = (sides[piece.channel] ??= newSide(plan));
    const reader = piece.isDraft ? side.readDraft : side.read;
    // A draft is a courtesy, which a busy machine leaves out.
    if (!reader || (piece.isDraft && (working > 0 || !piece.samples))) return { piece };
    working++;
    return { piece, words: withoutStrayScript(await reader(piece).finally(() => working--), plan.language) };
  }

  let waiting: Heard[] = [];
  async function add(channel: number, words: readonly ReadWord[], now: number): Promise<void> {
    const side = sides[channel]!;
    side.heardUntil = now;
    const number = plan.numbersChannels && { channel: channel + 1 };
    const other = sides.find((each) => each !== side)?.phraser.earlier;
    const plain = await side.phraser.add(words, now, other);
    const segments = side.punctuator?.add(plain, Math.min(now, side.phraser.heldSince)) ?? plain;
    waiting.push(...segments.map((segment) => ({ ...segment, ...number, final: true })));
  }

  function takeSettled(): Heard[] {
    const ends = sides.map(({ heardUntil, phraser, punctuator }) =>
      Math.min(heardUntil - CARRIED_SECONDS, phraser.heldSince, punctuator?.heldSince ?? Infinity),
    );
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
    if (piece.isDraft) yield* (await sides[0]!.phraser.draft(words)).map((segment) => ({ ...segment, final: false }));
    else await add(piece.channel, words, piece.end / RATE);
    yield* takeSettled();
  }
  for (const channel of sides.keys()) await add(channel, [], Infinity);
  yield* takeSettled();
}
