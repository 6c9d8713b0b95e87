import { RATE } from '@bolchal/audio';
import type { Piece } from './cutter';

const LONGEST_SAMPLES = 16 * RATE;

/** Puts a short recording of one channel together again, for models that read better with all of its context. */
export async function* wholeIfShort(pieces: AsyncIterable<Piece>): AsyncIterable<Piece> {
  let held: Piece[] | undefined = [];
  for await (const piece of pieces) {
    if (held && piece.channel === 0 && piece.end <= LONGEST_SAMPLES) held.push(piece);
    else {
      yield* [...(held ?? []), piece];
      held = undefined;
    }
  }
  if (!held?.some(({ samples }) => samples)) return;
  const { end } = held.at(-1)!;
  const samples = new Float32Array(end);
  for (const piece of held) samples.set(piece.samples ?? piece.quiet ?? [], piece.start);
  yield { channel: 0, start: 0, end, samples };
}
