import type { Branch, EncoderWord, Reading } from '@bolchal/encoder';
import type { DecodeNames } from './decode-names';

export const TAGGERS = ['both', 'transformer', 'bilstm'] as const;
export type TaggerName = (typeof TAGGERS)[number];

/** Scores each word's tags. */
export type Tagger = {
  /** The branch that it wants in a reading that it shares with other tasks. */
  sharedBranch?(text: string, words: readonly EncoderWord[]): Promise<Branch | undefined>;
  emissions(text: string, words: readonly EncoderWord[], reading: Reading): Promise<Float32Array[]>;
  readonly decode: DecodeNames;
};

// Chosen on development rows. The small tagger remembers names that the trunk sees only in pieces.
const BILSTM_SHARE = 0.5;

export function blendTaggers(transformer: Tagger, bilstm: Tagger): Tagger {
  return {
    ...transformer,
    async emissions(text, words, reading) {
      const [large, small] = await Promise.all([
        transformer.emissions(text, words, reading),
        bilstm.emissions(text, words, reading),
      ]);
      return large.map((row, word) => row.map((score, tag) => score + BILSTM_SHARE * (small[word]![tag]! - score)));
    },
  };
}
