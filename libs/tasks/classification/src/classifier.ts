import type { Classification } from '@bolchal/encoder';
import { announceRemaking } from '@bolchal/search';
import { roundScore } from '@bolchal/sequence';
import type { Span } from '@bolchal/text';
import { Evidence } from './check/evidence';
import type { LabelCheck } from './check/label-check';
import type { Example } from './examples';
import { readInput, type ClassifierModels } from './inputs';
import { train, type TrainOptions } from './train';
import { predictWith, readTrained, writeTrained, type ClassifierSettings, type Trained } from './trained';

export const NO_LABEL = 'none';

/** A score is the chance that a label is right. With the label `none`, `score` is still the best of `scores`. */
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
  private readonly predict: ReturnType<typeof predictWith>;
  private readonly evidence: Evidence;

  private constructor(
    private readonly trained: Trained,
    private readonly models: ClassifierModels,
    private readonly check: LabelCheck,
  ) {
    ({ settings: this.settings, warnings: this.warnings } = trained);
    this.predict = predictWith(trained);
    this.evidence = new Evidence(trained.remembered, this.settings.labels.length);
  }

  static async train(
    examples: readonly Example[],
    options: TrainOptions,
    models: ClassifierModels,
  ): Promise<Classifier> {
    return new Classifier(await train(examples, options, models), models, await models.labelCheck());
  }

  /** One of an earlier format, or of other embeddings, is fitted again as it opens. */
  static async open(
    path: string,
    models: ClassifierModels,
    onProgress?: TrainOptions['onProgress'],
  ): Promise<Classifier> {
    const trained = await readTrained(path, models.embeddings);
    if ('fits' in trained) return new Classifier(trained, models, await models.labelCheck());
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
    const { labels, threshold } = this.settings;
    const input = await readInput(text, this.models);
    const { shares, attention: weights } = this.predict(input);
    const candidates = this.evidence.candidates(input, shares);
    const scores = this.check.scores(candidates, shares, this.evidence.isWellTaught).map(roundScore);
    const score = Math.max(...scores);
    return {
      text,
      label: score >= threshold ? labels[scores.indexOf(score)]! : NO_LABEL,
      score,
      scores: Object.fromEntries(labels.map((label, at) => [label, scores[at]!])),
      similarity: roundScore(this.evidence.similarity(input)),
      ...(weights && { attention: input.spans.map((span, at) => ({ ...span, weight: roundScore(weights[at]!) })) }),
    };
  }
}
