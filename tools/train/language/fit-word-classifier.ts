import { softmax, visitFeatures, type ScriptSettings } from '@bolchal/language';
import type { Distribution } from './distributions';
import { shuffle, type Random } from '@bolchal/sequence';

const STEPS_PER_CLASS = 150_000;
const LEARNING_RATE = 0.12;
// Words are drawn by a power of their frequency, so that rare ones teach the letter patterns.
const FREQUENCY_POWER = 0.65;
const LARGEST_WEIGHT = 4;

export type WordClassifier = { readonly settings: ScriptSettings; readonly weights: Int8Array };

/** Fits a softmax over the classes of one script to each word's share of frequency among them, with AdaGrad. */
export function fitWordClassifier(classes: readonly Distribution[], bits: number, random: Random): WordClassifier {
  const width = classes.length;
  const targets = new Map<string, Float32Array>();
  for (const [column, { words }] of classes.entries()) {
    for (const [form, frequency] of words) {
      if (!targets.has(form)) targets.set(form, new Float32Array(width));
      targets.get(form)![column] = frequency;
    }
  }
  const examples = [...targets].map(([form, frequencies]) => {
    const total = frequencies.reduce((sum, frequency) => sum + frequency);
    return { form, target: frequencies.map((frequency) => frequency / total), draw: total ** FREQUENCY_POWER };
  });
  const drawScale = (STEPS_PER_CLASS * width) / examples.reduce((sum, { draw }) => sum + draw, 0);
  const steps = examples.flatMap((example) => Array(Math.floor(example.draw * drawScale + random())).fill(example));

  const weights = new Float32Array(width << bits);
  const squares = new Float32Array(1 << bits).fill(0.5);
  const errors = new Float64Array(width);
  for (const [step, { form, target }] of shuffle<(typeof examples)[number]>(steps, random).entries()) {
    const buckets: number[] = [];
    visitFeatures(form, bits, (bucket) => buckets.push(bucket));
    errors.fill(0);
    for (const bucket of buckets) {
      for (let column = 0; column < width; column++) errors[column]! += weights[bucket * width + column]!;
    }
    softmax(errors);
    let square = 0;
    for (let column = 0; column < width; column++) square += (errors[column]! -= target[column]!) ** 2;
    const rate = LEARNING_RATE * Math.min(2, 4 * (1 - step / steps.length));
    for (const bucket of buckets) {
      const size = rate / Math.sqrt((squares[bucket]! += square));
      for (let column = 0; column < width; column++) weights[bucket * width + column]! -= size * errors[column]!;
    }
  }
  const scale = LARGEST_WEIGHT / 127;
  return {
    settings: { classes: classes.map(({ code }) => code), bits, scale },
    weights: Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / scale)))),
  };
}
