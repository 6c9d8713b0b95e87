import { setImmediate } from 'node:timers/promises';
import { classificationReport } from '@bolchal/metrics';
import { seededRandom, shuffle, softmax } from '@bolchal/sequence';
import type { Row } from './learners/learner';
import { LEARNERS, methodLearners, addLogits, type ClassifierMethod } from './methods';

/** A row, and then its variants, which are learned from only where it is. */
export type Family = readonly [Row, ...Row[]];

export type Trial = {
  readonly method: ClassifierMethod;
  readonly accuracy: number;
  readonly macroF1: number;
  /** Divides its logits, so that its scores are as often right as they say. */
  readonly temperature: number;
  readonly answers: readonly { readonly isRight: boolean }[];
};

const TEMPERATURES = Array.from({ length: 25 }, (_, step) => 0.4 * 1.15 ** step);
const LEAST_GAIN = 0.01;
// One-sided at about 5%.
const LEAST_DEVIATIONS = 1.65;

function scoreTrial(method: ClassifierMethod, logits: number[][], rows: readonly Row[]): Trial {
  const sharesAt = (temperature: number, at: number): number[] =>
    softmax(logits[at]!.map((logit) => logit / temperature));
  // With a handful of rows the loss alone could choose either extreme.
  const lossAt = (temperature: number): number =>
    rows.reduce(
      (loss, { label }, at) => loss - Math.log(sharesAt(temperature, at)[label]! + 1e-4),
      2 * Math.log(temperature) ** 2,
    );
  const losses = TEMPERATURES.map(lossAt);
  const temperature = TEMPERATURES[losses.indexOf(Math.min(...losses))]!;
  const answers = rows.map(({ label }, at) => {
    const shares = sharesAt(temperature, at);
    const best = shares.indexOf(Math.max(...shares));
    return { isRight: best === label, expected: String(label), predicted: String(best) };
  });
  const { accuracy, macroF1 } = classificationReport(answers);
  return { method, accuracy, macroF1, temperature, answers };
}

/** Each method's answers on rows that it did not learn from. */
export async function crossValidate(
  families: readonly Family[],
  labels: number,
  methods: readonly ClassifierMethod[],
  onProgress?: (fraction: number) => void,
): Promise<Trial[]> {
  // One method needs only its temperature, for which three folds are enough.
  const folds = Math.min(families.length > 2000 || methods.length === 1 ? 3 : 5, families.length);
  // Dealt out label by label, so that every fold has its share of each.
  const dealt = shuffle([...families], seededRandom(1)).sort(([left], [right]) => left.label - right.label);
  const names = [...new Set(methods.flatMap(methodLearners))];
  const logits = new Map(names.map((name) => [name, [] as number[][]]));
  const checked: Row[] = [];
  for (let fold = 0; fold < folds; fold++) {
    const learning = dealt.filter((_, at) => at % folds !== fold).flat();
    const held = dealt.filter((_, at) => at % folds === fold).map(([row]) => row);
    for (const [done, name] of names.entries()) {
      const { logits: linearLogits } = LEARNERS[name].predictor(LEARNERS[name].fit(learning, labels), labels);
      for (const row of held) logits.get(name)!.push(linearLogits(row));
      onProgress?.((fold + (done + 1) / names.length) / folds);
      await setImmediate();
    }
    checked.push(...held);
  }
  const summed = (method: ClassifierMethod): number[][] =>
    checked.map((_, at) => addLogits(methodLearners(method).map((name) => logits.get(name)![at]!)));
  return methods.map((method) => scoreTrial(method, summed(method), checked));
}

/** McNemar's test, on the rows that one got right and the other wrong. */
function clearlyBeats(challenger: Trial, holder: Trial): boolean {
  const differing = challenger.answers.filter(({ isRight }, at) => isRight !== holder.answers[at]!.isRight).length;
  const gain = challenger.accuracy - holder.accuracy;
  return gain >= LEAST_GAIN && gain * holder.answers.length > LEAST_DEVIATIONS * Math.sqrt(differing);
}

/** The encoder's head crosses languages, which these rows cannot show, so it stays unless it is clearly beaten. */
export function bestTrial(trials: readonly Trial[]): Trial {
  const named = (name: ClassifierMethod): Trial => trials.find(({ method }) => method === name)!;
  const holder = clearlyBeats(named('blend'), named('encoder')) ? named('blend') : named('encoder');
  const winners = trials.filter((trial) => clearlyBeats(trial, holder));
  return winners.sort((left, right) => right.accuracy - left.accuracy)[0] ?? holder;
}
