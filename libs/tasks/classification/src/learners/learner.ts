/** A text as the learners see it: its words in Latin letters with their spellings folded, and its embedding. */
export type Input = {
  readonly words: readonly string[];
  /** The stems of those words that carry meaning, each once. */
  readonly terms: readonly string[];
  readonly vector: Float32Array;
};
/** `label` is an index. */
export type Row = Input & { readonly label: number };

/** What a learner has learned. It is saved as it stands, so a change in its meaning needs a new version of the folder. */
export type Fit = { readonly vocabulary: readonly string[]; readonly weights: Float32Array };

export type Predictor = {
  logits(input: Input): number[];
  /** The share of attention that each word gets. */
  attention?(input: Input): number[];
};

export type Learner = {
  fit(rows: readonly Row[], labels: number): Fit;
  predictor(fit: Fit, labels: number): Predictor;
};

export const indexVocabulary = (vocabulary: readonly string[]): Map<string, number> =>
  new Map(vocabulary.map((term, place) => [term, place]));

/** Few rows need many passes to take as many steps. */
export const epochsFor = (rows: number, steps: number, least: number): number =>
  Math.max(least, Math.min(60, Math.ceil(steps / rows)));
