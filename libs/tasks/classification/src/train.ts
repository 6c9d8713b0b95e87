import { roundScore } from '@bolchal/sequence';
import { oneOf } from '@bolchal/text';
import { bestTrial, crossValidate, type Family } from './cross-validate';
import { checkExamples, type Example } from './examples';
import { readInput, respell, type ClassifierModels } from './inputs';
import type { Row } from './learners/learner';
import { CLASSIFIER_METHODS, LEARNERS, methodLearners, type ClassifierMethod } from './methods';
import { asStored, type Trained } from './trained';

export type TrainOptions = {
  /** Also learns from each text in the other script, and misspelt. */
  readonly augment?: boolean;
  /** Fits this method, and compares no others. */
  readonly method?: ClassifierMethod;
  readonly onProgress?: (fraction: number) => void;
};

const MOST_REMEMBERED_OF_LABEL = 200;

/** The rows that later texts are compared with: all of a small label, and an even sample of a large one. */
function sampleEachLabel(rows: readonly Row[], labels: number): Row[] {
  return Array.from({ length: labels }, (_, own) => rows.filter(({ label }) => label === own)).flatMap((group) => {
    const count = Math.min(group.length, MOST_REMEMBERED_OF_LABEL);
    return Array.from({ length: count }, (_, at) => group[Math.floor((at * group.length) / count)]!);
  });
}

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
      return own.map(({ words, terms, vector }) => ({ words, terms, vector }));
    },
  );
  const families = inputs.map((own, at) =>
    own.map((input) => ({ ...input, label: labels.indexOf(examples[at]!.label) })),
  );
  const methods = asked ? [asked] : CLASSIFIER_METHODS;
  const trials = await crossValidate(families as unknown as Family[], labels.length, methods, (done) =>
    onProgress?.(0.4 + 0.5 * done),
  );
  const kept = asked ? trials[0]! : bestTrial(trials);
  const rows = families.flat();
  return {
    examples: examples.map(({ text, label }) => ({ text, label })),
    fits: methodLearners(kept.method).map((name) => LEARNERS[name].fit(rows, labels.length)),
    remembered: sampleEachLabel(
      families.map(([row]) => row!),
      labels.length,
    ).map(asStored),
    warnings,
    settings: {
      version: 2,
      embeddings: models.embeddings,
      labels,
      method: kept.method,
      augment,
      temperature: roundScore(kept.temperature),
      threshold: (await models.labelCheck()).threshold,
      comparison: trials.map(({ method, accuracy, macroF1 }) => ({
        method,
        accuracy: roundScore(accuracy),
        macroF1: roundScore(macroF1),
      })),
    },
  };
}
