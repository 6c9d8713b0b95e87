import type { Inference } from '@bolchal/runtime';
import { FRAME, type Piece } from '../cutter';
import { framesOf, type Frames } from './frames';

/** Gives the frames of a piece with speech, without those of its margins. */
export type Hearing = (piece: Piece) => Promise<Frames>;

// Convolutions need this much to give a frame at all.
const FEWEST_SAMPLES = 4 * FRAME;

export const lengthWithMargins = ({ before, samples, after }: Piece): number =>
  Math.max(FEWEST_SAMPLES, (before?.length ?? 0) + (samples?.length ?? 0) + (after?.length ?? 0));

/** A piece's samples, between those that it hears across a forced cut. */
export function withMargins(piece: Piece): Float32Array {
  const { before = [], samples = [], after = [] } = piece;
  const whole = new Float32Array(lengthWithMargins(piece));
  whole.set(before);
  whole.set(samples, before.length);
  whole.set(after, before.length + samples.length);
  return whole;
}

export function withoutMargins(frames: Frames, { before, samples }: Piece): Frames {
  const lead = before?.length ?? 0;
  return frames.slice(lead / FRAME, (lead + samples!.length) / FRAME);
}

function standardized(samples: Float32Array): Float32Array {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const variance = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / samples.length;
  return samples.map((sample) => (sample - mean) / Math.sqrt(variance + 1e-7));
}

export type CtcGraph = {
  /** An ONNX file from `input_values` to `logits`. */
  readonly path: string;
  /** Whether it wants its samples with mean 0 and variance 1. */
  readonly normalizes: boolean;
  /** Whether it also has the output `foreign`. */
  readonly hearsLanguage?: boolean;
};

export function pieceByPiece(graph: CtcGraph, tokenCount: number, inference: Inference): Hearing {
  const { path, normalizes, hearsLanguage } = graph;
  const outputs = hearsLanguage ? ['logits', 'foreign'] : ['logits'];
  return async (piece) => {
    const whole = withMargins(piece);
    const input = { data: normalizes ? standardized(whole) : whole, dims: [whole.length] };
    // Its size keeps it out of any batch.
    const job = { models: [path], inputs: { input_values: input }, outputs, size: whole.length };
    const { logits, foreign } = await inference.run(job);
    const frames = framesOf(logits!, tokenCount);
    foreign?.forEach((odds, index) => (frames[index]!.foreign = odds));
    return withoutMargins(frames, piece);
  };
}
