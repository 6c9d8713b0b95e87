import { BYTE_STEPS, vectorBytes } from '@bolchal/search';

/** Embeddings side by side, a byte for each number. */
export const packVectors = (vectors: readonly ArrayLike<number>[]): Uint8Array =>
  Buffer.concat(vectors.map((vector) => new Uint8Array(vectorBytes(vector).buffer)));

export function unpackVectors(bytes: Uint8Array, count: number): Float32Array[] {
  const values = Float32Array.from(new Int8Array(bytes), (byte) => byte / BYTE_STEPS);
  const width = values.length / count;
  return Array.from({ length: count }, (_, at) => values.subarray(at * width, (at + 1) * width));
}
