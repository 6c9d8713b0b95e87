import { classifierSettings, TextClassifier, type Branch, type Encoder, type Reading } from '@bolchal/encoder';
import type { LanguageIdentifier } from '@bolchal/language';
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

// Short, misspelt reviews look like many languages, so a text is refused only when it is clearly in another.
const LEAST_COVERED_PROBABILITY = 0.1;
const ARABIC_LETTER = /\p{sc=Arab}/u;

export const unknownSentiment = (): Sentiment => ({ label: 'unknown', score: 0, scores: {} });

export class SentimentModel {
  readonly branch: Branch;

  private constructor(
    private readonly classifier: TextClassifier<SentimentLabel>,
    private readonly languages: readonly string[],
    private readonly identifier: LanguageIdentifier,
  ) {
    this.branch = classifier.branch;
  }

  static async open(path: string, encoder: Encoder, identifier: LanguageIdentifier): Promise<SentimentModel> {
    const folder = await openModelFolder(path, settingsSchema);
    return new SentimentModel(await TextClassifier.open(folder, encoder), folder.settings.languages, identifier);
  }

  covers(text: string): boolean {
    const probabilities = this.identifier.probabilities(text);
    // In Latin letters, Urdu and Hindi are one language.
    const languages = ARABIC_LETTER.test(text) ? this.languages : [...this.languages, 'ur'];
    return languages.reduce((total, code) => total + (probabilities[code] ?? 0), 0) >= LEAST_COVERED_PROBABILITY;
  }

  decide(reading: Reading): Sentiment {
    return this.classifier.decide(reading) ?? unknownSentiment();
  }
}
