import { dot } from '@bolchal/sequence';
import { chooseInContext, type Described, type LanguageModel, type Settings } from '@bolchal/transliteration';
import type { WordPair } from '../language/corpora';

/** What a search found for one word, and how right each spelling is. */
export type Choice = {
  readonly found: readonly Described[];
  readonly right: ReadonlyMap<string, number>;
  readonly weight: number;
};

const NEAR_TIE = 0.002;
const STEPS = 250;
const LEARNING_RATE = 0.08;

/** The weights under which the right spellings are likeliest, by Adam on a softmax over each word's spellings. */
export function fitRanking(choices: readonly Choice[]): number[] {
  const lists = choices.flatMap(({ found, right, weight }) => {
    const total = found.reduce((sum, { text }) => sum + (right.get(text) ?? 0), 0);
    return total ? [{ found, weight, targets: found.map(({ text }) => (right.get(text) ?? 0) / total) }] : [];
  });
  const weights = lists[0]!.found[0]!.features.map((_, index) => Number(index === 0));
  const [means, squares] = [weights.map(() => 0), weights.map(() => 0)];
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map(() => 0);
    // A fifth of the lists a step is as good as all, and faster.
    for (let row = step % 5; row < lists.length; row += 5) {
      const { found, targets, weight } = lists[row]!;
      const costs = found.map(({ features }) => dot(features, weights));
      const least = Math.min(...costs);
      const total = costs.reduce((sum, cost) => sum + Math.exp(least - cost), 0);
      for (const [place, { features }] of found.entries()) {
        const error = weight * (targets[place]! - Math.exp(least - costs[place]!) / total);
        features.forEach((value, index) => (gradient[index]! += error * value));
      }
    }
    for (const [index, slope] of gradient.entries()) {
      means[index] = 0.9 * means[index]! + 0.1 * slope;
      squares[index] = 0.98 * squares[index]! + 0.02 * slope ** 2;
      weights[index]! -= (LEARNING_RATE * (1 - step / STEPS) * means[index]) / (Math.sqrt(squares[index]) + 1e-9);
    }
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}

/** The weighted share of words whose best spelling is a right one. */
export function rankingAccuracy(choices: readonly Choice[], weights: readonly number[]): number {
  let [hits, total] = [0, 0];
  for (const { found, right, weight } of choices) {
    const costs = found.map(({ features }) => dot(features, weights));
    hits += weight * Number(right.has(found[costs.indexOf(Math.min(...costs))]?.text ?? ''));
    total += weight;
  }
  return hits / total;
}

/**
 * The context weights, from a small grid, that get the most held-out words right. A near tie goes to more
 * context, because chat is spelt more loosely than the held-out sentences.
 */
export function fitContext(
  model: LanguageModel,
  sentences: readonly (readonly WordPair[])[],
): { weights: Settings['context']; accuracy: number } {
  const typed = new Set(sentences.flat().map(({ roman }) => roman));
  const ranked = new Map([...typed].map((roman) => [roman, model.toNative.rank(roman)]));
  const trials = [0.4, 0.6, 0.8, 1].flatMap((inContext) =>
    [0.6, 0.8, 1].map((share) => {
      const weights = { inContext, alone: Number((inContext * share).toFixed(2)) };
      const hits = sentences.flatMap((words) => {
        const clause = words.map(({ roman }) => ranked.get(roman)!);
        return chooseInContext(clause, { ...model.context!, weights }).map(
          (text, index) => text === words[index]!.native,
        );
      });
      return { weights, accuracy: hits.filter(Boolean).length / hits.length };
    }),
  );
  const best = Math.max(...trials.map(({ accuracy }) => accuracy));
  return trials.findLast(({ accuracy }) => accuracy >= best - NEAR_TIE)!;
}
