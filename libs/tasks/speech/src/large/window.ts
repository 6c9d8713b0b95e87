// Whisper's encoder hears exactly 30 seconds. tools/train/recipes/speech/large/windows.py fills them in the same way.
import { RATE } from '@bolchal/audio';
import type { Tensors } from '@bolchal/runtime';
import { lengthWithMargins } from '../ctc/hearing';
import { FRAME, type Piece } from '../cutter';

export const WINDOW_FRAMES = 1500;
// The silence after the speech cannot be left out, but its frames are much alike: one in ten stands in for its
// neighbours. The frames just after the speech and at the window's end are unlike the rest, and are all kept.
const SILENCE_STEP = 10;
const FRAMES_AFTER_SPEECH = 15;
const FRAMES_AT_END = 32;
// Speech does not wait for more speech through a longer silence than this.
const LONGEST_SPAN_SAMPLES = 180 * RATE;

const frameCount = (samples: number): number => Math.ceil(samples / FRAME);

/** The pieces in their order, in groups whose speech fits one window. */
export async function* windowsOfPieces(pieces: AsyncIterable<Piece>): AsyncGenerator<Piece[]> {
  let window: Piece[] = [];
  let used = 0;
  for await (const piece of pieces) {
    const frames = piece.samples ? frameCount(lengthWithMargins(piece)) : 0;
    if (used + frames > WINDOW_FRAMES || piece.end - (window[0]?.start ?? Infinity) > LONGEST_SPAN_SAMPLES) {
      yield window;
      [window, used] = [[], 0];
    }
    // A piece that has been heard is known by its identity, but a quiet one need not keep its samples.
    window.push(piece.samples ? piece : { ...piece, quiet: undefined });
    used += frames;
  }
  yield window;
}

/** The encoder's and the head's inputs; and the frame at which each sound starts, and the last one ends. */
export type Window = { readonly inputs: Tensors; readonly bounds: readonly number[] };

/**
 * Sounds that follow one another. Only `frames` go through the layers, and attention takes each frame's keys and values
 * from its place in `stand_ins`.
 */
export function fillWindow(sounds: readonly Float32Array[]): Window {
  const samples = new Float32Array(WINDOW_FRAMES * FRAME);
  const bounds = [0];
  for (const sound of sounds) {
    samples.set(sound, bounds.at(-1)! * FRAME);
    bounds.push(bounds.at(-1)! + frameCount(sound.length));
  }
  const used = bounds.at(-1)!;

  const frames: number[] = [];
  const standIns = Int32Array.from({ length: WINDOW_FRAMES }, (_, frame) => {
    const isThinned = frame >= used + FRAMES_AFTER_SPEECH && frame < WINDOW_FRAMES - FRAMES_AT_END;
    if (!isThinned || frame % SILENCE_STEP === 0) frames.push(frame);
    return frames.length - 1;
  });
  const members = new Float32Array(sounds.length * used);
  sounds.forEach((_, index) => members.fill(1, index * used + bounds[index]!, index * used + bounds[index + 1]!));
  const inputs = {
    samples: { data: samples, dims: [samples.length] },
    frames: { data: Int32Array.from(frames), dims: [frames.length] },
    stand_ins: { data: standIns, dims: [WINDOW_FRAMES] },
    members: { data: members, dims: [sounds.length, used] },
  };
  return { inputs, bounds };
}
