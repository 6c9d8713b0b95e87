import { seededRandom, shuffle, softmax } from '@bolchal/sequence';

export type Features = { readonly places: ArrayLike<number>; readonly values: ArrayLike<number> };
export type Schedule = { readonly epochs: number; readonly rate: number };

// A label this unlikely has no gradient worth its multiplications.
const NEGLIGIBLE = 2e-3;

/** `weights` holds those of one feature after another. */
export function linearLogits({ places, values }: Features, weights: Float32Array, labels: number): number[] {
  const logits: number[] = [];
  for (let label = 0; label < labels; label++) {
    let logit = 0;
    for (let at = 0; at < places.length; at++) logit += values[at]! * weights[places[at]! * labels + label]!;
    logits.push(logit);
  }
  return logits;
}

/** Multinomial logistic regression by stochastic gradient descent. Stopping early is its regularizer. */
export function fitRegression(
  rows: readonly (Features & { readonly label: number })[],
  features: number,
  labels: number,
  { epochs, rate }: Schedule,
): Float32Array {
  const weights = new Float32Array(features * labels);
  const [order, random] = [[...rows], seededRandom(1)];
  const sizes = new Float64Array(labels);
  for (const { label } of rows) sizes[label]!++;
  let stepsLeft = epochs * rows.length;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const row of shuffle(order, random)) {
      // A small class counts for more, though not for as much as a large one.
      const balance = Math.min(3, (rows.length / labels / sizes[row.label]!) ** 0.3);
      const step = (rate * balance * stepsLeft--) / (epochs * rows.length);
      softmax(linearLogits(row, weights, labels)).forEach((probability, label) => {
        const error = probability - Number(label === row.label);
        if (Math.abs(error) < NEGLIGIBLE) return;
        for (let at = 0; at < row.places.length; at++)
          weights[row.places[at]! * labels + label]! -= step * error * row.values[at]!;
      });
    }
  }
  return weights;
}
