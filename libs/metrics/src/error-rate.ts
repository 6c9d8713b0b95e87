import { ratio, sum } from './classification';

export type TextPair = { readonly reference: string; readonly hypothesis: string };

function editDistance(reference: readonly string[], hypothesis: readonly string[]): number {
  let previous = Array.from({ length: hypothesis.length + 1 }, (_, column) => column);
  for (const [row, wanted] of reference.entries()) {
    const current = [row + 1];
    for (const [column, given] of hypothesis.entries()) {
      const substitution = previous[column]! + Number(wanted !== given);
      current.push(Math.min(substitution, previous[column + 1]! + 1, current[column]! + 1));
    }
    previous = current;
  }
  return previous.at(-1)!;
}

/** Word edits over reference words, summed across all pairs. Words are split at white space and compared as given. */
export function wordErrorRate(pairs: readonly TextPair[]): number {
  const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];
  const edits = pairs.map(({ reference, hypothesis }) => editDistance(wordsOf(reference), wordsOf(hypothesis)));
  return ratio(sum(edits), sum(pairs.map(({ reference }) => wordsOf(reference).length)));
}
