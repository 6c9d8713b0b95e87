import { epochsFor, type Learner } from './learner';
import { fitRegression, linearLogits } from './softmax-regression';

/** Logistic regression on the shared encoder's embeddings. Its weights end with their mean, which is taken off first. */
export const encoderHead: Learner = {
  fit(rows, labels) {
    const width = rows[0]!.vector.length;
    const mean = new Float32Array(width);
    for (const { vector } of rows) vector.forEach((value, at) => (mean[at]! += value / rows.length));
    const places = Int32Array.from(mean.keys());
    const centred = rows.map(({ vector, label }) => ({
      places,
      values: mean.map((usual, at) => vector[at]! - usual),
      label,
    }));
    const weights = new Float32Array(width * (labels + 1));
    weights.set(fitRegression(centred, width, labels, { epochs: epochsFor(rows.length, 8000, 5), rate: 3 }));
    weights.set(mean, width * labels);
    return { vocabulary: [], weights };
  },

  predictor({ weights }, labels) {
    const mean = weights.subarray((weights.length / (labels + 1)) * labels);
    const places = Int32Array.from(mean.keys());
    return {
      logits: ({ vector }) =>
        linearLogits({ places, values: mean.map((usual, at) => vector[at]! - usual) }, weights, labels),
    };
  },
};
