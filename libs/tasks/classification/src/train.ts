import { roundScore } from '@bolchal/sequence';
import { oneOf } from '@bolchal/text';
import { bestTrial, labelCentres, crossValidate, type Family, type Trial } from './cross-validate';
import { checkExamples, type Example } from './examples';
import { readInput, respell, type ClassifierModels } from './inputs';
import { CLASSIFIER_METHODS, LEARNERS, methodLearners, type ClassifierMethod } from './methods';
import type { Trained } from './trained';

export type TrainOptions = {
  /** Also learns from each text in the other script, and misspelt. */
  readonly augment?: boolean;
  /** Keeps this method, whatever the comparison says. */
  readonly method?: ClassifierMethod;
  readonly onProgress?: (fraction: number) => void;
};

// The share of right answers that "none of these" may cost.
const LOST_SHARE = 0.03;
const HIGHEST_THRESHOLD = 0.5;
// A question in another language is less like the examples than they are like each other.
const SIMILARITY_MARGIN = 0.7;
const HIGHEST_SIMILARITY = 0.35;

const lowEnd = (values: number[]): number =>
  values.sort((left, right) => left - right)[Math.floor(values.length * LOST_SHARE)] ?? 0;

const chooseThreshold = ({ answers }: Trial): number =>
  Math.min(0.8 * lowEnd(answers.flatMap(({ isRight, score }) => (isRight ? score : []))), HIGHEST_THRESHOLD);

export async function train(
  given: readonly Example[],
  options: TrainOptions,
  models: ClassifierModels,
): Promise<Trained> {
  const { augment = false, onProgress } = options;
  const asked = options.method === undefined ? undefined : oneOf('method', options.method, CLASSIFIER_METHODS);
  const { examples, labels, warnings } = checkExamples(given);
  let read = 0;
  const inputs = await models.each(
    examples.map(({ text }) => text),
    async (text) => {
      const texts = [text, ...(augment ? await respell(text, models) : [])];
      const own = await Promise.all(texts.map((each) => readInput(each, models)));
      onProgress?.((0.4 * ++read) / examples.length);
      return own.map(({ words, vector }) => ({ words, vector }));
    },
  );
  const families = inputs.map((own, at) =>
    own.map((input) => ({ ...input, label: labels.indexOf(examples[at]!.label) })),
  );
  const { trials, similarities } = await crossValidate(families as unknown as Family[], labels.length, (done) =>
    onProgress?.(0.4 + 0.5 * done),
  );
  const kept = trials.find(({ method }) => method === asked) ?? bestTrial(trials);
  const rows = families.flat();
  return {
    examples: examples.map(({ text, label }) => ({ text, label })),
    fits: methodLearners(kept.method).map((name) => LEARNERS[name].fit(rows, labels.length)),
    centres: labelCentres(rows, labels.length),
    warnings,
    settings: {
      version: 1,
      embeddings: models.embeddings,
      labels,
      method: kept.method,
      augment,
      temperature: roundScore(kept.temperature),
      threshold: roundScore(chooseThreshold(kept)),
      leastSimilarity: roundScore(Math.min(SIMILARITY_MARGIN * lowEnd(similarities), HIGHEST_SIMILARITY)),
      comparison: trials.map(({ method, accuracy, macroF1 }) => ({
        method,
        accuracy: roundScore(accuracy),
        macroF1: roundScore(macroF1),
      })),
    },
  };
}
