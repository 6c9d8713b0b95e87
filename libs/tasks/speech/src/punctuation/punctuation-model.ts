import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { openModelFolder } from '@bolchal/runtime';
import { z } from 'zod';
import { gapFeatures, sentenceFeatures, SLOTS } from './features';

export type Mark = '' | ',' | '।' | '?';

/** Each has a logistic model, whose weights follow one another in this order. */
export const DECISIONS = ['end', 'comma', 'question'] as const;
export type Decision = (typeof DECISIONS)[number];

const settingsSchema = z.object({
  /** The size of one step of a weight's byte. */
  step: z.number(),
  /** The log odds above which each decision is taken. */
  thresholds: z.record(z.enum(DECISIONS), z.number()),
});
export type PunctuationSettings = z.infer<typeof settingsSchema>;

// No recorded speech with punctuation was at hand, so the pauses' log odds are set, not trained.
const NO_PAUSE_ODDS = -1.5;
const ODDS_A_SECOND = 5;
const LONGEST_PAUSE_SECONDS = 1.5;

/** Chooses the mark after a word from the words around it and the pause that follows. */
export class PunctuationModel {
  constructor(
    private readonly weights: Int8Array,
    private readonly settings: PunctuationSettings,
  ) {}

  static async open(modelFolder: string): Promise<PunctuationModel> {
    const folder = await openModelFolder(join(modelFolder, 'punctuation'), settingsSchema);
    return new PunctuationModel(new Int8Array(brotliDecompressSync(await folder.read('weights.br'))), folder.settings);
  }

  /** `pause` is in seconds: `Infinity` when nothing more is said, and absent for written text. */
  markAfter(sentence: readonly string[], ahead: readonly string[], pause?: number): Mark {
    const gap = gapFeatures(sentence, ahead);
    const pauseOdds = pause === undefined ? 0 : NO_PAUSE_ODDS + ODDS_A_SECOND * Math.min(pause, LONGEST_PAUSE_SECONDS);
    if (pause === Infinity || this.margin('end', gap) + pauseOdds > 0) {
      return this.margin('question', sentenceFeatures(sentence)) > 0 ? '?' : '।';
    }
    // People also pause to think, so a pause says less for a comma.
    return this.margin('comma', gap) + pauseOdds / 2 > 0 ? ',' : '';
  }

  private margin(decision: Decision, features: readonly number[]): number {
    const first = DECISIONS.indexOf(decision) * SLOTS;
    const steps = features.reduce((sum, slot) => sum + this.weights[first + slot]!, 0);
    return steps * this.settings.step - this.settings.thresholds[decision];
  }
}

export const endsSentence = (mark: Mark): boolean => mark === '।' || mark === '?';
