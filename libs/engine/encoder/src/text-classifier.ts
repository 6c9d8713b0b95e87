import { openModelFolder, type ModelFolder } from '@bolchal/runtime';
import { roundScore, softmax } from '@bolchal/sequence';
import { z } from 'zod';
import type { Branch, Encoder, Reading } from './encoder';
import { ngramScores } from './ngram-scores';

export type Classification<Label extends string = string> = {
  label: Label;
  score: number;
  scores: Record<Label, number>;
};

export const unknownLabel = (): Classification => ({ label: 'unknown', score: 0, scores: {} });

export const classifierSettings = z.object({
  trunk: z.string(),
  labels: z.array(z.string()),
  temperature: z.number().positive(),
  /** What one unit of an n-gram's weight adds to a logit. */
  ngramScale: z.number(),
});

type Settings<Label> = Omit<z.infer<typeof classifierSettings>, 'labels'> & { readonly labels: readonly Label[] };

/** Gives a whole text one of its labels, with calibrated scores: a branch and a model of n-grams, added together. */
export class TextClassifier<Label extends string = string> {
  constructor(
    readonly branch: Branch,
    private readonly settings: Settings<Label>,
    private readonly ngramWeights: Int8Array,
  ) {}

  /** A long text's windows vote with their probabilities, each by its length. A text with no words gets no label. */
  decide(reading: Reading): Classification<Label> | undefined {
    const { labels, temperature, ngramScale } = this.settings;
    const forms = reading.words.map(({ form }) => form);
    const added = ngramScores(forms, this.ngramWeights, labels.length);
    const totals = reading.mean(this.branch, (logits) =>
      softmax(Array.from(logits, (logit, index) => (logit + added[index]! * ngramScale) / temperature)),
    );
    if (!totals.length) return undefined;
    const best = totals.indexOf(Math.max(...totals));
    const scores = Object.fromEntries(labels.map((label, index) => [label, roundScore(totals[index]!)]));
    return { label: labels[best]!, score: roundScore(totals[best]!), scores: scores as Record<Label, number> };
  }
}

export async function readTextClassifier<Label extends string>(
  folder: ModelFolder<Settings<Label>>,
  encoder: Encoder,
): Promise<TextClassifier<Label>> {
  const weights = new Int8Array(await folder.read('ngrams.bin'));
  return new TextClassifier(await encoder.branch(folder, false), folder.settings, weights);
}

export async function openTextClassifier(path: string, encoder: Encoder): Promise<TextClassifier> {
  return readTextClassifier(await openModelFolder(path, classifierSettings), encoder);
}
