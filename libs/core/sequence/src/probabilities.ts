export function softmax(scores: readonly number[]): number[] {
  const greatest = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - greatest));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** Six places: more would only be noise in a result. */
export function roundScore(score: number): number {
  return Math.round(score * 1e6) / 1e6;
}

export function dot(left: ArrayLike<number>, right: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < left.length; at++) total += left[at]! * right[at]!;
  return total;
}
