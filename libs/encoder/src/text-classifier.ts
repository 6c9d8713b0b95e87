import type { ModelFolder } from '@bolchal/runtime';
import { roundScore, softmax } from '@bolchal/sequence';
import { z } from 'zod';
import type { Branch, Encoder, Reading } from './encoder';

export type Classification<Label extends string = string> = {
  label: Label;
  score: number;
  scores: Record<Label, number>;
};

export const classifierSettings = z.object({
  trunk: z.string(),
  labels: z.array(z.string()),
  temperature: z.number().positive(),
});

type Settings<Label> = { readonly trunk: string; readonly labels: readonly Label[]; readonly temperature: number };

/** A branch that gives a whole text one of its labels, with calibrated scores. */
export class TextClassifier<Label extends string = string> {
  private constructor(
    readonly branch: Branch,
    private readonly settings: Settings<Label>,
  ) {}

  static async open<Label extends string>(
    folder: ModelFolder<Settings<Label>>,
    encoder: Encoder,
  ): Promise<TextClassifier<Label>> {
    return new TextClassifier(await encoder.branch(folder, false), folder.settings);
  }

  /** A long text's windows vote with their probabilities, each by its length. A text with no words gets no label. */
  decide(reading: Reading): Classification<Label> | undefined {
    const { labels, temperature } = this.settings;
    const totals = reading.meanOf(this.branch, (logits) => softmax(Array.from(logits, (logit) => logit / temperature)));
    if (!totals.length) return undefined;
    const best = totals.indexOf(Math.max(...totals));
    const scores = Object.fromEntries(labels.map((label, index) => [label, roundScore(totals[index]!)]));
    return { label: labels[best]!, score: roundScore(totals[best]!), scores: scores as Record<Label, number> };
  }
}
