// Logistic regression that tells a few examples from the run of a data set's complaints, few of which are of their kind.
import { newPace } from '@bolchal/runtime';
import { sigmoid } from '@bolchal/sequence';
import { addTo, countTerms, dot, meanVector, type Meaning } from './meaning';

/** It is stored as JSON. */
export type TypeModel = { readonly bias: number; readonly vector: number[]; readonly terms: [string, number][] };
type Texts = readonly Meaning[];

// A text this near an example is most likely one more, and must not be learned as its opposite.
const PARAPHRASE = 0.85;
const ENOUGH_OTHERS = 200;
const STEPS = 120;
const RATE = 2;
const DECAY = 0.005;
// Brings a rare word's weight near the length of an embedding.
const WORD_SCALE = 1 / 8;
// All rejections together count for at most this much beside the examples, and each for no more than an example.
const MOST_REJECTED_WEIGHT = 1;

export function scorer({ bias, vector, terms }: TypeModel): (text: Meaning) => number {
  const weights = new Map(terms);
  return (text) =>
    sigmoid(text.terms.reduce((sum, term) => sum + (weights.get(term) ?? 0), bias + dot(vector, text.vector)));
}

/** `usual` stands for all else that reviews say, where a data set is too small to show it. */
type Lessons = Record<'examples' | 'rejected' | 'sample' | 'usual', Texts>;

export async function learnType({ examples, rejected, sample, usual }: Lessons): Promise<TypeModel> {
  const others = sample.filter(({ vector }) => examples.every((example) => dot(example.vector, vector) < PARAPHRASE));
  const all = [...examples, ...rejected, ...others, ...usual];
  const mean = meanVector([...others, ...usual]);
  const lacking = Math.max(usual.length, ENOUGH_OTHERS - others.length);
  const rarities = new Map([...countTerms(all)].map(([term, count]) => [term, Math.log(all.length / count)]));
  const places = new Map([...rarities.keys()].map((term, place) => [term, place]));
  const scales = Float32Array.from(rarities.values(), (rarity) => WORD_SCALE * rarity);
  const toRows = (texts: Texts, label: number, weight: number) =>
    texts.map(({ vector, terms }) => ({
      ...{ label, weight, vector: addTo(vector.slice(), mean, -1) },
      places: terms.map((term) => places.get(term)!),
    }));
  const rows = [
    ...toRows(examples, 1, 1 / examples.length),
    ...toRows(rejected, 0, Math.min(1 / examples.length, MOST_REJECTED_WEIGHT / rejected.length)),
    ...toRows(others, 0, 1 / (others.length + lacking)),
    ...toRows(usual, 0, lacking / usual.length / (others.length + lacking)),
  ];

  const pace = newPace();
  const byMeaning = new Float32Array(mean.length);
  const byWords = new Float32Array(places.size);
  let bias = 0;
  for (let step = 0; step < STEPS; step++) {
    const errors = rows.map(({ label, weight, vector, places: own }) => {
      const logit = own.reduce((sum, place) => sum + scales[place]! * byWords[place]!, bias + dot(byMeaning, vector));
      return weight * (sigmoid(logit) - label);
    });
    for (const weights of [byMeaning, byWords]) addTo(weights, weights, -RATE * DECAY);
    for (const [index, error] of errors.entries()) {
      addTo(byMeaning, rows[index]!.vector, -RATE * error);
      for (const place of rows[index]!.places) byWords[place]! -= RATE * error * scales[place]!;
      bias -= error;
    }
    await pace();
  }
  return {
    bias: bias - dot(byMeaning, mean),
    vector: [...byMeaning],
    terms: [...places].map(([term, place]) => [term, scales[place]! * byWords[place]!]),
  };
}
