import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Encoder, encoderWords, windowsOver, type Branch, type EncoderWord } from '@bolchal/encoder';
import { openModelFolder, type Inference } from '@bolchal/runtime';
import { sigmoid, softmax } from '@bolchal/sequence';
import type { Span } from '@bolchal/text';
import { z } from 'zod';
import { phraseBuckets, sentenceFeatures } from './sentence-features';
import { ROLES, type Role } from './summary';

export type Judged = {
  readonly score: number;
  readonly roles: Readonly<Record<Role, number>>;
  /** The part of the reasoning's probability that is for a holding. */
  readonly holding: number;
  /** The chance that it is a party's submission, though it may read like the court's. */
  readonly submission: number;
  /** How likely it is one by its own words, whatever stands around it. */
  readonly wordedAsSubmission: number;
};

const settingsSchema = z.object({
  trunk: z.string(),
  roles: z.array(z.enum([...ROLES, 'holding'])),
  /** The most sentences that the document's layers read at once. */
  window: z.number(),
  /** What one unit of each of a phrase's weights is worth. */
  phraseSteps: z.array(z.number()),
  /** Fitted on development judgments: what a submission's log odds are worth in context, and by its wording alone. */
  submissionWeights: z
    .object({ context: z.number(), wording: z.number(), bias: z.number() })
    .default({ context: 1, wording: 0, bias: 0 }),
});
type Settings = z.infer<typeof settingsSchema>;

// Enough to fill every core's batches, and few enough that other callers get their turn.
const SENTENCES_IN_TURN = 96;
const WINDOW_OVERLAP = 32;

const logOdds = (chance: number): number => Math.log((chance + Number.EPSILON) / (1 - chance + Number.EPSILON));

/** BertSumExt: each sentence through the trunk, and then two Transformer layers and a BiLSTM across the sentences. */
export class BertSum {
  private constructor(
    private readonly encoder: Encoder,
    private readonly branch: Branch,
    private readonly inference: Inference,
    private readonly parts: Settings & { readonly document: string; readonly phrases: Int8Array },
  ) {}

  /** A model that was trained from another checkpoint, such as IndicBERT, brings its own trunk. */
  static async open(path: string, sharedEncoder: () => Promise<Encoder>, inference: Inference): Promise<BertSum> {
    const folder = await openModelFolder(path, settingsSchema);
    const ownTrunk = join(path, 'trunk');
    const encoder = await (existsSync(ownTrunk) ? Encoder.open(ownTrunk, inference) : sharedEncoder());
    return new BertSum(encoder, await encoder.branch(folder, false), inference, {
      ...folder.settings,
      document: await folder.verifiedPath('document.onnx'),
      phrases: new Int8Array(await folder.read('phrases.bin')),
    });
  }

  /** `onRead` is told of each stretch of sentences as it is done, and stops the work by throwing. */
  async judge(sentences: readonly Span[], onRead: (through: number) => void): Promise<Judged[]> {
    const words: EncoderWord[][] = [];
    const vectors: Float32Array[] = [];
    for (let first = 0; first < sentences.length; first += SENTENCES_IN_TURN) {
      const turn = sentences.slice(first, first + SENTENCES_IN_TURN);
      const own = turn.map(({ text }) => encoderWords(text));
      words.push(...own);
      vectors.push(...(await Promise.all(own.map((each) => this.encodeSentence(each)))));
      onRead(turn.at(-1)!.end);
    }
    const features = sentenceFeatures(words).map((row, index) => [...row, ...this.phraseScores(words[index]!)]);
    const judged: Judged[] = [];
    for (const { start, end, kept } of windowsOver(sentences.length, this.parts.window, WINDOW_OVERLAP)) {
      const all = await this.acrossSentences(vectors.slice(start, end), features.slice(start, end));
      judged.push(...all.slice(kept.start - start, kept.end - start));
    }
    return judged;
  }

  private async encodeSentence(words: readonly EncoderWord[]): Promise<Float32Array> {
    const reading = await this.encoder.read(words.length ? words : encoderWords('.'), [this.branch]);
    return Float32Array.from(reading.mean(this.branch, (values) => values));
  }

  private phraseScores(words: readonly EncoderWord[]): number[] {
    const { phrases, phraseSteps } = this.parts;
    const buckets = phraseBuckets(words);
    return phraseSteps.map((step, column) => {
      const total = buckets.reduce((sum, bucket) => sum + phrases[bucket * phraseSteps.length + column]!, 0);
      return (total * step) / Math.sqrt(buckets.length);
    });
  }

  private async acrossSentences(vectors: Float32Array[], features: number[][]): Promise<Judged[]> {
    const { document, roles, submissionWeights: weights } = this.parts;
    const count = vectors.length;
    const { scores } = await this.inference.run({
      models: [document],
      outputs: ['scores'],
      size: count,
      inputs: {
        vectors: { data: Float32Array.from(vectors.flatMap((own) => [...own])), dims: [count, vectors[0]!.length] },
        features: { data: Float32Array.from(features.flat()), dims: [count, features[0]!.length] },
        lengths: { data: Int32Array.of(count), dims: [] },
        word_counts: { data: Int32Array.of(count), dims: [] },
      },
    });
    const width = scores!.length / count;
    return vectors.map((_, index) => {
      const [chosen, overlap, ...logits] = scores!.subarray(index * width, (index + 1) * width);
      const shares = softmax(logits.slice(0, roles.length)).map((share, at) => [roles[at], share]);
      const { holding = 0, ...own } = Object.fromEntries(shares);
      const context = logOdds(own.argument);
      const wording = logits[roles.length] ?? context;
      return {
        score: (sigmoid(chosen!) + sigmoid(overlap!)) / 2,
        roles: { ...own, reasoning: own.reasoning + holding },
        holding,
        submission: sigmoid(weights.context * context + weights.wording * wording + weights.bias),
        wordedAsSubmission: sigmoid(wording),
      };
    });
  }
}
