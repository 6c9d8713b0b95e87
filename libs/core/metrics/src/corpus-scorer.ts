import { oneOf } from '@bolchal/text';
import { addOverlaps, bleu, bleuOverlaps, chrf, chrfOverlaps } from './bleu';
import { align, asSpoken, characterEdits, countEdits, spacedWords, type Aligned, type TextPair } from './error-rate';
import type { Overlap } from './ngrams';
import { rouge, type Rouge } from './rouge';

export type ErrorRates = {
  wer: number;
  cer: number;
  substitutions: number;
  deletions: number;
  insertions: number;
  words: number;
};

/** Scores pairs one by one, and keeps what the corpus's total needs. */
export type Scorer<Row, Total = Row> = { add(pair: TextPair): Row; total(): Total };

type Scorers = {
  wer: Scorer<ErrorRates & { alignment: Aligned[] }, ErrorRates>;
  /** The total is each measure's mean F1. */
  rouge: Scorer<Rouge, Record<keyof Rouge, number>>;
  bleu: Scorer<{ bleu: number }>;
  chrf: Scorer<{ chrf: number }>;
};
export type Measure = keyof Scorers;

function errorRateScorer(raw: boolean): Scorers['wer'] {
  const totals = { substitutions: 0, deletions: 0, insertions: 0, words: 0, edits: 0, characters: 0 };
  // With an empty reference each insertion counts in full, as in jiwer.
  const errorRates = ({ edits, characters, ...counts }: typeof totals): ErrorRates => ({
    wer: (counts.substitutions + counts.deletions + counts.insertions) / (counts.words || 1),
    cer: edits / (characters || 1),
    ...counts,
  });
  return {
    add(given) {
      const pair = raw ? given : { reference: asSpoken(given.reference), hypothesis: asSpoken(given.hypothesis) };
      const alignment = align(spacedWords(pair.reference), spacedWords(pair.hypothesis));
      const { length: words, ...wordEdits } = countEdits(alignment);
      const { length: characters, edits } = characterEdits(pair);
      const counts = { ...wordEdits, words, edits, characters };
      for (const name of Object.keys(totals) as (keyof typeof totals)[]) totals[name] += counts[name];
      return { ...errorRates(counts), alignment };
    },
    total: () => errorRates(totals),
  };
}

function rougeScorer(): Scorers['rouge'] {
  const means = { rouge1: 0, rouge2: 0, rougeL: 0 };
  let rows = 0;
  return {
    add(pair) {
      const scores = rouge(pair);
      rows++;
      for (const name of Object.keys(means) as (keyof Rouge)[]) means[name] += (scores[name].f1 - means[name]) / rows;
      return scores;
    },
    total: () => ({ ...means }),
  };
}

function overlapScorer<Row>(
  count: (pair: TextPair) => Overlap[],
  score: (overlaps: Overlap[], isSentence: boolean) => Row,
): Scorer<Row> {
  let totals: Overlap[] = [];
  return {
    add(pair) {
      const overlaps = count(pair);
      totals = addOverlaps(totals, overlaps);
      return score(overlaps, true);
    },
    total: () => score(totals, false),
  };
}

const SCORERS: { [Name in Measure]: (raw: boolean) => Scorers[Name] } = {
  wer: errorRateScorer,
  rouge: rougeScorer,
  bleu: () => overlapScorer(bleuOverlaps, (overlaps, isSentence) => ({ bleu: bleu(overlaps, isSentence) })),
  chrf: () => overlapScorer(chrfOverlaps, (overlaps) => ({ chrf: chrf(overlaps) })),
};
export const MEASURES = Object.keys(SCORERS) as Measure[];

/** `raw` makes `wer` compare the texts exactly as they are written. */
export function createScorer<Name extends Measure>(measure: Name, { raw = false } = {}): Scorers[Name] {
  oneOf('measure', measure, MEASURES);
  return SCORERS[measure](raw);
}
