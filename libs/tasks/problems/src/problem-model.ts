import { ngramScores, wordForms, type Branch, type Encoder, type Piece, type Reading } from '@bolchal/encoder';
import { openModelFolder } from '@bolchal/runtime';
import { roundScore, sigmoid } from '@bolchal/sequence';
import { spanOf, type Span } from '@bolchal/text';
import { z } from 'zod';
import { evidenceClause, type WeighedWord } from './evidence';
import { PROBLEM_TYPES, type ProblemType } from './problem-types';

/** `score` is the probability that the text states the problem, and `evidence` the clause that does. */
export type Problem = { type: ProblemType; score: number; evidence: Span };

const settingsSchema = z.object({
  trunk: z.string(),
  labels: z.array(z.enum(PROBLEM_TYPES)),
  languages: z.array(z.string()),
  /** For each label, the least probability at which it is reported. */
  thresholds: z.array(z.number()),
  temperature: z.number().positive(),
  bias: z.number(),
  ngramScale: z.number(),
});

/** Each word has the odds of its first piece. */
function weighedWords(pieces: readonly Piece[], label: number): WeighedWord[] {
  const openings = pieces.filter(({ word }, at) => word !== pieces[at - 1]?.word);
  return openings.map(({ word, values }) => ({ ...word, odds: values[label]! }));
}

export class ProblemModel {
  readonly languages: readonly string[];

  private constructor(
    readonly branch: Branch,
    private readonly settings: z.infer<typeof settingsSchema>,
    private readonly ngramWeights: Int8Array,
  ) {
    this.languages = settings.languages;
  }

  static async open(path: string, encoder: Encoder): Promise<ProblemModel> {
    const folder = await openModelFolder(path, settingsSchema);
    const weights = new Int8Array(await folder.read('ngrams.bin'));
    return new ProblemModel(await encoder.branch(folder, false), folder.settings, weights);
  }

  /** The likeliest first. In a long text, each type is reported once, from the window that is surest of it. */
  find(text: string, reading: Reading): Problem[] {
    const { labels, thresholds, temperature, bias, ngramScale } = this.settings;
    const found = new Map<ProblemType, Problem>();
    for (const { whole, pieces } of reading.byWindow(this.branch)) {
      const added = ngramScores(wordForms(pieces), this.ngramWeights, labels.length);
      for (const [at, type] of labels.entries()) {
        const score = roundScore(sigmoid((whole[at]! + ngramScale * added[at]!) / temperature + bias));
        if (score < thresholds[at]! || score <= (found.get(type)?.score ?? 0)) continue;
        const { start, end } = evidenceClause(text, weighedWords(pieces, at));
        found.set(type, { type, score, evidence: spanOf(text, start, end) });
      }
    }
    return [...found.values()].sort((left, right) => right.score - left.score);
  }
}
