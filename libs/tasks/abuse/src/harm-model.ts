import { ngramScores, wordForms, type Branch, type Encoder, type Piece, type Reading } from '@bolchal/encoder';
import { openModelFolder } from '@bolchal/runtime';
import { roundScore, sigmoid } from '@bolchal/sequence';
import type { Range } from '@bolchal/text';
import { z } from 'zod';
import { HARMS, type Harm } from './policy';

/** `at` is the word that speaks most for the harm. */
export type Finding = { readonly harm: Harm; readonly score: number; readonly at: Range };

const settingsSchema = z.object({
  trunk: z.string(),
  /** For each harm: the weights of the branch and of the n-grams, and a bias. */
  calibration: z.record(z.enum(HARMS), z.tuple([z.number(), z.number(), z.number()])),
  /** For each harm, the score from which a post goes to review unless a policy says otherwise. */
  thresholds: z.record(z.enum(HARMS), z.number()),
  ngramStep: z.number(),
  /** Each is a list of words, with spaces between, that the n-grams read as its first. */
  groups: z.array(z.string()),
  languages: z.array(z.string()),
});

const SHORT_POST_PIECES = 64;
const SHORTEST_PART = 5;
const LONGEST_PART = 24;

export class HarmModel {
  private readonly standIns: ReadonlyMap<string, string>;

  private constructor(
    readonly branch: Branch,
    /** Names these weights in a log. */
    readonly id: string,
    readonly settings: z.infer<typeof settingsSchema>,
    private readonly ngramWeights: Int8Array,
  ) {
    const groups = settings.groups.map((line) => line.split(' '));
    this.standIns = new Map(groups.flatMap((words) => words.map((word) => [word, words[0]!])));
  }

  static async open(path: string, encoder: Encoder): Promise<HarmModel> {
    const folder = await openModelFolder(path, settingsSchema);
    const id = `${folder.name}-${folder.checksums['model.onnx']?.slice(0, 12)}`;
    const weights = new Int8Array(await folder.read('ngrams.bin'));
    return new HarmModel(await encoder.branch(folder, false), id, folder.settings, weights);
  }

  /** Each harm in each window, and in each sentence of a long one. None is averaged with another, which would hide it. */
  findings(reading: Reading): Finding[] {
    const { calibration, ngramStep } = this.settings;
    return reading.byWindow(this.branch).flatMap(({ pieces }) =>
      stretches(pieces).flatMap((stretch) => {
        const forms = wordForms(stretch).map((form) => this.standIns.get(form) ?? form);
        const added = ngramScores(forms, this.ngramWeights, HARMS.length);
        return HARMS.map((harm, index) => {
          const best = stretch.reduce((left, right) => (right.values[index]! > left.values[index]! ? right : left));
          const [branchWeight, ngramWeight, bias] = calibration[harm];
          const logit = branchWeight * best.values[index]! + ngramWeight * ngramStep * added[index]! + bias;
          return { harm, score: roundScore(sigmoid(logit)), at: best.word };
        });
      }),
    );
  }
}

/** The whole window; and for a long one its sentences too, with a run-on sentence in parts. */
function stretches(pieces: readonly Piece[]): (readonly Piece[])[] {
  if (pieces.length <= SHORT_POST_PIECES) return [pieces];
  const parts: Piece[][] = [[]];
  for (const [at, piece] of pieces.entries()) {
    const length = parts.at(-1)!.push(piece);
    const isEnd = length >= (/^[.!?।|]+$/.test(piece.word.form) ? SHORTEST_PART : LONGEST_PART);
    if (isEnd && pieces.length - at > SHORTEST_PART && pieces[at + 1]!.word !== piece.word) parts.push([]);
  }
  return [pieces, ...parts];
}
