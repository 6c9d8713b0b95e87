import { seededRandom, shuffle } from '@bolchal/sequence';
import { backward, forward, weightCount, WIDTH } from './attention-network';
import { epochsFor, indexVocabulary, type Learner } from './learner';

const RATE = 0.12;
// Hiding words teaches the unknown word's row, and keeps the network from leaning on one.
const HIDDEN_SHARE = 0.1;
// Attention is quadratic, so a long text is read in stretches whose logits are averaged.
const WORDS_IN_STRETCH = 32;
const UNKNOWN = 0;

function splitStretches(words: readonly string[], known: ReadonlyMap<string, number>): number[][] {
  const ids = words.length ? words.map((word) => known.get(word) ?? UNKNOWN) : [UNKNOWN];
  const count = Math.ceil(ids.length / WORDS_IN_STRETCH);
  return Array.from({ length: count }, (_, at) =>
    ids.slice((at * ids.length) / count, ((at + 1) * ids.length) / count),
  );
}

export const selfAttention: Learner = {
  fit(rows, labels) {
    const vocabulary = ['', ...new Set(rows.flatMap(({ words }) => words))];
    const [known, random] = [indexVocabulary(vocabulary), seededRandom(1)];
    const weights = new Float32Array(weightCount(vocabulary.length, labels)).map(() => (random() - 0.5) * 0.3);
    const [gradient, squares] = [new Float32Array(weights.length), new Float32Array(weights.length)];
    /** One step of Adagrad on a stretch of the weights. */
    function descend(start: number, end: number, rate: number): void {
      for (let at = start; at < end; at++) {
        squares[at]! += gradient[at]! ** 2;
        weights[at]! -= (rate * gradient[at]!) / Math.sqrt(squares[at]! + 1e-4);
        gradient[at] = 0;
      }
    }
    const stretches = rows.flatMap(({ words, label }) => splitStretches(words, known).map((ids) => ({ ids, label })));
    for (let epoch = epochsFor(stretches.length, 4000, 2); epoch > 0; epoch--) {
      for (const { ids, label } of shuffle(stretches, random)) {
        const shown = ids.map((id) => (random() < HIDDEN_SHARE ? UNKNOWN : id));
        backward(weights, labels, shown, label, gradient);
        descend(0, weightCount(0, labels), RATE);
        for (const id of shown) descend(weightCount(id, labels), weightCount(id, labels) + WIDTH, 2 * RATE);
      }
    }
    return { vocabulary, weights };
  },

  predictor({ vocabulary, weights }, labels) {
    const known = indexVocabulary(vocabulary);
    const passes = (words: readonly string[]) =>
      splitStretches(words, known).map((ids) => forward(weights, labels, ids));
    return {
      logits: ({ words }) =>
        passes(words).reduce<number[]>(
          (mean, { logits }, _, all) => logits.map((logit, label) => (mean[label] ?? 0) + logit / all.length),
          [],
        ),
      attention: ({ words }) =>
        passes(words).flatMap(({ received }, _, all) => received.map((share) => share / all.length)),
    };
  },
};
