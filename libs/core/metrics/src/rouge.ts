import { normalize, WORD_PATTERN } from '@bolchal/text';
import { classScores, type Scores } from './classification';
import type { TextPair } from './error-rate';
import { ngramOverlap, type Overlap } from './ngrams';

const WORD = new RegExp(WORD_PATTERN, 'gu');

export type Rouge = { rouge1: Scores; rouge2: Scores; rougeL: Scores };

/** On ASCII text these are the words of the `rouge-score` package, which drops every other letter. */
const splitWords = (text: string): string[] => normalize(text).toLowerCase().match(WORD) ?? [];

function longestCommonSubsequence(reference: readonly string[], hypothesis: readonly string[]): number {
  const lengths = new Int32Array(hypothesis.length + 1);
  for (const wanted of reference) {
    for (let column = 1, diagonal = 0; column < lengths.length; column++) {
      const above = lengths[column]!;
      lengths[column] = wanted === hypothesis[column - 1] ? diagonal + 1 : Math.max(above, lengths[column - 1]!);
      diagonal = above;
    }
  }
  return lengths.at(-1)!;
}

function scored({ shared, hypothesis, reference }: Overlap): Scores {
  const { support, ...scores } = classScores(shared, hypothesis, reference);
  return scores;
}

/** Without stemming. */
export function rouge(pair: TextPair): Rouge {
  const [reference, hypothesis] = [splitWords(pair.reference), splitWords(pair.hypothesis)];
  const words = ngramOverlap(reference, hypothesis, 1);
  return {
    rouge1: scored(words),
    rouge2: scored(ngramOverlap(reference, hypothesis, 2)),
    rougeL: scored({ ...words, shared: longestCommonSubsequence(reference, hypothesis) }),
  };
}
