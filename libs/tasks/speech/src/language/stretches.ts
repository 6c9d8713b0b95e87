import { likeliest, type Alphabet, type Frames } from '../ctc/frames';
import { FRAME, type Piece } from '../cutter';

/** Speech between two pauses of a piece, whose language is judged alone. `first` is its first frame in the piece. */
export type Stretch = { readonly piece: Piece; readonly first: number; readonly frames: Frames };

// Half a second: a speaker who changes language mostly pauses for longer, and so does a change of speaker.
const PAUSE_FRAMES = 25;
// Fewer say too little about their language, so they stay with a neighbour.
const FEWEST_LETTERS = 20;

export function splitAtPauses(piece: Piece, frames: Frames, { tokens }: Alphabet): Stretch[] {
  const path = frames.map(likeliest);
  const letters = path.flatMap((token, frame) => (tokens[token]!.trim() && token !== path[frame - 1] ? frame : []));
  if (!letters.length) return [];
  const starts = [0];
  let firstLetter = 0;
  for (let index = 1; index <= letters.length - FEWEST_LETTERS; index++) {
    if (index - firstLetter < FEWEST_LETTERS || letters[index]! - letters[index - 1]! < PAUSE_FRAMES) continue;
    starts.push((letters[index]! + letters[index - 1]!) >> 1);
    firstLetter = index;
  }
  return starts.map((first, index) => ({ piece, first, frames: frames.slice(first, starts[index + 1]) }));
}

/** A stretch's samples, and its place among those of the recording. */
export function stretchSound({ piece, first, frames }: Stretch): { samples: Float32Array; start: number; end: number } {
  const samples = piece.samples!.subarray(first * FRAME, (first + frames.length) * FRAME);
  const start = piece.start + first * FRAME;
  return { samples, start, end: start + samples.length };
}
