import {
  classifierSettings,
  readTextClassifier,
  type TextClassifier,
  type Branch,
  type Encoder,
  type Reading,
} from '@bolchal/encoder';
import { openModelFolder } from '@bolchal/runtime';
import { z } from 'zod';

export const SENTIMENT_LABELS = ['negative', 'neutral', 'positive'] as const;
export type SentimentLabel = (typeof SENTIMENT_LABELS)[number];

/** `unknown`, with no scores, is the answer to text in a language that the model does not cover. */
export type Sentiment = {
  label: SentimentLabel | 'unknown';
  score: number;
  scores: Partial<Record<SentimentLabel, number>>;
};

const settingsSchema = classifierSettings.extend({
  labels: z.array(z.enum(SENTIMENT_LABELS)),
  languages: z.array(z.string()),
});

export const unknownSentiment = (): Sentiment => ({ label: 'unknown', score: 0, scores: {} });

export class SentimentModel {
  readonly branch: Branch;

  private constructor(
    private readonly classifier: TextClassifier<SentimentLabel>,
    readonly languages: readonly string[],
  ) {
    this.branch = classifier.branch;
  }

  static async open(path: string, encoder: Encoder): Promise<SentimentModel> {
    const folder = await openModelFolder(path, settingsSchema);
    return new SentimentModel(await readTextClassifier(folder, encoder), folder.settings.languages);
  }

  decide(reading: Reading): Sentiment {
    return this.classifier.decide(reading) ?? unknownSentiment();
  }
}
