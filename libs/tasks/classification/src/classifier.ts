import type { Classification } from '@bolchal/encoder';
import { announceRemaking } from '@bolchal/search';
import { roundScore, softmax } from '@bolchal/sequence';
import type { Span } from '@bolchal/text';
import { similarityTo } from './cross-validate';
import type { Example } from './examples';
import { readInput, type ClassifierModels } from './inputs';
import type { Predictor } from './learners/learner';
import { LEARNERS, methodLearners, addLogits } from './methods';
import { train, type TrainOptions } from './train';
import { readTrained, writeTrained, type ClassifierSettings, type Trained } from './trained';

export const NO_LABEL = 'none';

/** With the label `none`, `score` is still that of the best of `scores`. */
export type Classified = Classification & {
  text: string;
  /** How like the nearest label's examples the text is. */
  similarity: number;
  /** Each word's share, from the `attention` method. */
  attention?: (Span & { weight: number })[];
};

/** A user's own labels. */
export class Classifier {
  readonly settings: ClassifierSettings;
  /** Of examples that were left out, or could not be checked. */
  readonly warnings: readonly string[];
  private readonly predictors: Predictor[];

  private constructor(
    private readonly trained: Trained,
    private readonly models: ClassifierModels,
  ) {
    ({ settings: this.settings, warnings: this.warnings } = trained);
    const { method, labels } = this.settings;
    this.predictors = methodLearners(method).map((name, at) =>
      LEARNERS[name].predictor(trained.fits[at]!, labels.length),
    );
  }

  static async train(
    examples: readonly Example[],
    options: TrainOptions,
    models: ClassifierModels,
  ): Promise<Classifier> {
    return new Classifier(await train(examples, options, models), models);
  }

  /** One that was fitted on other embeddings is fitted again as it opens. */
  static async open(
    path: string,
    models: ClassifierModels,
    onProgress?: TrainOptions['onProgress'],
  ): Promise<Classifier> {
    const trained = await readTrained(path);
    if (trained.settings.embeddings === models.embeddings) return new Classifier(trained, models);
    announceRemaking(path, trained.examples.length);
    return Classifier.train(trained.examples, { ...trained.settings, onProgress }, models);
  }

  async save(path: string): Promise<void> {
    writeTrained(path, this.trained);
  }

  classify(text: string): Promise<Classified>;
  classify(texts: readonly string[]): Promise<Classified[]>;
  classify(input: string | readonly string[]): Promise<Classified | Classified[]>;
  async classify(input: string | readonly string[]): Promise<Classified | Classified[]> {
    const results = await this.models.each(Array.isArray(input) ? input : [input], (text) => this.decide(text));
    return Array.isArray(input) ? results : results[0]!;
  }

  private async decide(text: string): Promise<Classified> {
    const { labels, temperature, threshold, leastSimilarity } = this.settings;
    const input = await readInput(text, this.models);
    const logits = addLogits(this.predictors.map((predictor) => predictor.logits(input)));
    const shares = softmax(logits.map((logit) => logit / temperature)).map(roundScore);
    const [score, similarity] = [Math.max(...shares), roundScore(similarityTo(this.trained.centres, input))];
    const weights = this.predictors[0]!.attention?.(input);
    return {
      text,
      label: score >= threshold && similarity >= leastSimilarity ? labels[shares.indexOf(score)]! : NO_LABEL,
      score,
      scores: Object.fromEntries(labels.map((label, at) => [label, shares[at]!])),
      similarity,
      ...(weights && { attention: input.spans.map((span, at) => ({ ...span, weight: roundScore(weights[at]!) })) }),
    };
  }
}
