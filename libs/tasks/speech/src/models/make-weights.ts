// Makes a graph's weights from its publisher's checkpoint. tools/train/recipes/export/hollow.py writes the plan.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import type { Safetensors } from './safetensors';

export const planSchema = z.object({
  bytes: z.int(),
  sha256: z.string(),
  /** In the order of their offsets. One with `scales` is rounded to int8 and transposed; the rest become float32. */
  tensors: z.array(
    z.object({
      source: z.string(),
      offset: z.int(),
      scales: z.object({ inputs: z.int(), outputs: z.int() }).optional(),
    }),
  ),
});
export type Plan = z.infer<typeof planSchema>;

// Few enough that they stay in the processor's cache while they are transposed.
const ROWS_AT_ONCE = 64;

async function rounded(
  checkpoint: Safetensors,
  source: string,
  inputScales: Float32Array,
  outputScales: Float32Array,
): Promise<Int8Array> {
  const { rows, columns } = checkpoint.shape(source);
  const transposed = new Int8Array(rows * columns);
  for (let first = 0; first < rows; first += ROWS_AT_ONCE) {
    const count = Math.min(ROWS_AT_ONCE, rows - first);
    const weights = await checkpoint.rows(source, first, count);
    for (let column = 0; column < columns; column++) {
      for (let row = 0; row < count; row++) {
        const steps = weights[row * columns + column]! / inputScales[column]! / outputScales[first + row]!;
        transposed[column * rows + first + row] = Math.floor(steps + 0.5);
      }
    }
  }
  return transposed;
}

/** Holds one tensor at a time. `count` is told of the bytes as they are made. */
export async function makeWeights(
  checkpoint: Safetensors,
  { plan, scales }: { plan: Plan; scales: Uint8Array },
  path: string,
  count: (bytes: number) => void,
): Promise<void> {
  const floats = new Float32Array(Uint8Array.from(scales).buffer);
  const scalesFrom = (byte: number): Float32Array => floats.subarray(byte / floats.BYTES_PER_ELEMENT);

  async function* bytes(): AsyncIterable<Uint8Array> {
    let written = 0;
    for (const { source, offset, scales: places } of plan.tensors) {
      const { buffer, byteLength } = places
        ? await rounded(checkpoint, source, scalesFrom(places.inputs), scalesFrom(places.outputs))
        : await checkpoint.rows(source, 0, checkpoint.shape(source).rows);
      yield new Uint8Array(offset - written);
      yield new Uint8Array(buffer);
      count(offset + byteLength - written);
      written = offset + byteLength;
    }
  }
  await pipeline(bytes, createWriteStream(path, { flush: true }));
}
