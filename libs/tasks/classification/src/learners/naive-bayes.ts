import { indexVocabulary, type Learner } from './learner';
import { linearLogits } from './softmax-regression';

const SMOOTHING = 0.2;

/** Multinomial, on the presence of words. The last row of its weights is the prior. */
export const naiveBayes: Learner = {
  fit(rows, labels) {
    const vocabulary = [...new Set(rows.flatMap(({ words }) => words))];
    const places = indexVocabulary(vocabulary);
    const counts = new Float32Array((vocabulary.length + 1) * labels).fill(SMOOTHING);
    const totals = new Float64Array(labels).fill(SMOOTHING * vocabulary.length);
    const priors = vocabulary.length * labels;
    for (const { words, label } of rows) {
      counts[priors + label]!++;
      for (const word of new Set(words)) {
        counts[places.get(word)! * labels + label]!++;
        totals[label]!++;
      }
    }
    return {
      vocabulary,
      weights: counts.map((count, at) => Math.log(at < priors ? count / totals[at % labels]! : count)),
    };
  },

  predictor({ vocabulary, weights }, labels) {
    const known = indexVocabulary(vocabulary);
    return {
      logits({ words }) {
        const places = [...new Set(words.flatMap((word) => known.get(word) ?? [])), vocabulary.length];
        return linearLogits({ places, values: places.map(() => 1) }, weights, labels);
      },
    };
  },
};
