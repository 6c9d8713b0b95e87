import { epochsFor, indexVocabulary, type Learner } from './learner';
import { fitRegression, linearLogits, type Features } from './softmax-regression';

const GRAM_SIZES = [2, 3, 4];
const MOST_WEIGHTS = 6_000_000;

function listGrams(words: readonly string[]): Set<string> {
  const grams = new Set<string>();
  words.forEach((word, at) => {
    const padded = ` ${word} `;
    grams.add(`\t${word}`).add(`${words[at - 1] ?? ''}\t\t${word}`);
    for (const size of GRAM_SIZES) {
      for (let start = 0; start + size <= padded.length; start++) grams.add(padded.slice(start, start + size));
    }
  });
  return grams;
}

/** Of length 1 with the n-grams that are unknown, so that a text of new words says little. */
function weighGrams(grams: Set<string>, known: ReadonlyMap<string, number>, rarities: Float32Array): Features {
  const places = Int32Array.from([...grams].flatMap((gram) => known.get(gram) ?? []));
  const values = Float32Array.from(places, (place) => rarities[place]!);
  const squares = values.reduce(
    (sum, value) => sum + value ** 2,
    (grams.size - places.length) * (rarities.at(-1) ?? 0) ** 2,
  );
  return { places, values: values.map((value) => value / Math.sqrt(squares)) };
}

/** Logistic regression on word and character n-grams. Its weights end with each n-gram's rarity. */
export const tfIdf: Learner = {
  fit(rows, labels) {
    const spread = new Map<string, number>();
    for (const { words } of rows) for (const gram of listGrams(words)) spread.set(gram, (spread.get(gram) ?? 0) + 1);
    const commonest = [...spread].sort((left, right) => right[1] - left[1]).slice(0, MOST_WEIGHTS / labels);
    const vocabulary = commonest.map(([gram]) => gram);
    const rarities = Float32Array.from(commonest, ([, count]) => 1 + Math.log((1 + rows.length) / (1 + count)));
    const known = indexVocabulary(vocabulary);
    const described = rows.map(({ words, label }) => ({ ...weighGrams(listGrams(words), known, rarities), label }));
    const fitted = fitRegression(described, vocabulary.length, labels, {
      epochs: epochsFor(rows.length, 6000, 4),
      rate: 4,
    });
    const weights = new Float32Array(fitted.length + rarities.length);
    weights.set(fitted);
    weights.set(rarities, fitted.length);
    return { vocabulary, weights };
  },

  predictor({ vocabulary, weights }, labels) {
    const [known, rarities] = [indexVocabulary(vocabulary), weights.subarray(vocabulary.length * labels)];
    return { logits: ({ words }) => linearLogits(weighGrams(listGrams(words), known, rarities), weights, labels) };
  },
};
