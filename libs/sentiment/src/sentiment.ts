import type { Branch, Encoder, Reading } from '@bolchal/encoder';
import type { LanguageIdentifier } from '@bolchal/language';
import { openModelFolder } from '@bolchal/runtime';
import { roundScore, softmax } from '@bolchal/sequence';
import { z } from 'zod';

export const SENTIMENT_LABELS = ['negative', 'neutral', 'positive'] as const;
export type SentimentLabel = (typeof SENTIMENT_LABELS)[number];

/** `unknown`, with no scores, is the answer to text in a language that the model does not cover. */
export type Sentiment = {
  label: SentimentLabel | 'unknown';
  score: number;
  scores: Partial<Record<SentimentLabel, number>>;
};

const settingsSchema = z.object({
  trunk: z.string(),
  labels: z.array(z.enum(SENTIMENT_LABELS)),
  languages: z.array(z.string()),
  temperature: z.number().positive(),
});

// Short, misspelt reviews look like many languages, so a text is refused only when it is clearly in another.
const LEAST_COVERED_PROBABILITY = 0.1;
const ARABIC_LETTER = /\p{sc=Arab}/u;

export const unknownSentiment = (): Sentiment => ({ label: 'unknown', score: 0, scores: {} });

export class SentimentModel {
  private constructor(
    readonly branch: Branch,
    private readonly settings: z.infer<typeof settingsSchema>,
    private readonly identifier: LanguageIdentifier,
  ) {}

  static async open(path: string, encoder: Encoder, identifier: LanguageIdentifier): Promise<SentimentModel> {
    const folder = await openModelFolder(path, settingsSchema);
    return new SentimentModel(await encoder.branch(folder, false), folder.settings, identifier);
  }

  covers(text: string): boolean {
    const probabilities = this.identifier.probabilities(text);
    // In Latin letters, Urdu and Hindi are one language.
    const languages = ARABIC_LETTER.test(text) ? this.settings.languages : [...this.settings.languages, 'ur'];
    return languages.reduce((total, code) => total + (probabilities[code] ?? 0), 0) >= LEAST_COVERED_PROBABILITY;
  }

  /** A long text's windows vote with their probabilities, each by its length. */
  decide(reading: Reading): Sentiment {
    const { labels, temperature } = this.settings;
    const windows = reading.ofWindows(this.branch);
    if (!windows.length) return unknownSentiment();
    const totals = labels.map(() => 0);
    for (const { values, share } of windows) {
      const probabilities = softmax(Array.from(values, (logit) => logit / temperature));
      probabilities.forEach((probability, index) => (totals[index]! += probability * share));
    }
    const best = totals.indexOf(Math.max(...totals));
    const scores = Object.fromEntries(labels.map((label, index) => [label, roundScore(totals[index]!)]));
    return { label: labels[best]!, score: roundScore(totals[best]!), scores };
  }
}
