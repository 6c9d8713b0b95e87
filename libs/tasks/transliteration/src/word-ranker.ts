import { dot, UNKNOWN_WORD, type NgramModel, type Vocabulary } from '@bolchal/sequence';
import { PairSearch, type Steering, type Unit } from './pair-search';

/** A spelling, and its negative log probability among those found. */
export type Candidate = { readonly text: string; readonly cost: number };
export type Described = { readonly text: string; readonly features: readonly number[] };

export type RankerParts = {
  readonly units: readonly Unit[];
  readonly pairs: NgramModel;
  /** Words of the output's script: native ones, or those that people type in Latin letters. */
  readonly vocabulary: Vocabulary;
  readonly steering: Steering;
  /** What else is known of a spelling: how native its letters look, or how English it is. */
  readonly moreFeatures: (spelling: string) => number[];
};

// Frequency counts in three bands, because it matters most for the commonest words.
const FREQUENCY_BANDS = [17, 12, 8];
const LONGEST_SHORT_WORD = 4;
// A sign with no letter to sit on, or two vowel signs on one letter.
const MALFORMED = /^\p{M}|[\u093e-\u094d]{2}|[\u0904-\u0914][\u093e-\u094d]/u;

/** Transliterates single words in one direction: a search, then a fitted linear score of what it found. */
export class WordRanker {
  private readonly search: PairSearch;

  constructor(
    private readonly parts: RankerParts,
    private readonly weights: readonly number[],
  ) {
    this.search = new PairSearch(parts.units, parts.pairs, parts.vocabulary, parts.steering);
  }

  describe(word: string): Described[] {
    const { vocabulary, moreFeatures } = this.parts;
    const found = [...this.search.spellings(word)];
    const wellFormed = found.filter(([text]) => !MALFORMED.test(text));
    return (wellFormed.length ? wellFormed : found).map(([text, pairCost]) => {
      const number = vocabulary.numberOf(text);
      const known = Number(number !== UNKNOWN_WORD);
      const bands = FREQUENCY_BANDS.map((band) => Math.max(0, band - (vocabulary.costs[number] ?? band)));
      const isShort = Number(text.length <= LONGEST_SHORT_WORD);
      const features = [pairCost, text.length, known, known * Math.log(text.length), ...bands];
      return { text, features: [...features, known * isShort, ...moreFeatures(text)] };
    });
  }

  /** The spellings of a word, best first. */
  rank(word: string): Candidate[] {
    const scored = this.describe(word)
      .map(({ text, features }) => ({ text, cost: dot(features, this.weights) }))
      .sort((left, right) => left.cost - right.cost);
    const least = scored[0]?.cost ?? 0;
    const total = scored.reduce((sum, { cost }) => sum + Math.exp(least - cost), 0);
    return scored.map(({ text, cost }) => ({ text, cost: cost - least + Math.log(total) }));
  }
}
