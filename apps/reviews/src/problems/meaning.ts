// A clause or a review as the themes and a team's own types see it: its embedding and its words.
import { decodeVector, type StoredEntry } from '../entries';

export type Meaning = { readonly vector: Float32Array; readonly terms: readonly string[] };

export function dot(left: ArrayLike<number>, right: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < left.length; at++) total += left[at]! * right[at]!;
  return total;
}

export function addTo(sum: Float32Array, vector: ArrayLike<number>, weight: number): Float32Array {
  for (let at = 0; at < sum.length; at++) sum[at]! += weight * vector[at]!;
  return sum;
}

export const toUnit = (vector: Float32Array): Float32Array =>
  addTo(new Float32Array(vector.length), vector, 1 / (Math.sqrt(dot(vector, vector)) || 1));

export const readMeaning = ({ terms, vector }: StoredEntry): Meaning => ({
  vector: toUnit(new Float32Array(decodeVector(vector))),
  terms: terms ? [...new Set(terms.split(' '))] : [],
});

export const meanVector = (all: readonly Pick<Meaning, 'vector'>[]): Float32Array =>
  all.reduce<Float32Array>(
    (sum, { vector }) => addTo(sum, vector, 1 / all.length),
    new Float32Array(all[0]!.vector.length),
  );

/** How many of the texts hold each term. */
export function countTerms(all: readonly Meaning[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { terms } of all) for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}
