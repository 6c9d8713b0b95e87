import { BolchalError, normalize } from '@bolchal/text';
import { ratio, sum } from './classification';

export type TextPair = { readonly reference: string; readonly hypothesis: string };

/** One step from the reference to the hypothesis. A side is missing where a word was inserted or deleted. */
export type Aligned = { reference?: string; hypothesis?: string };

export type Edits = { substitutions: number; deletions: number; insertions: number; length: number };

// An alignment keeps one byte for each pair of places.
const MOST_CELLS = 500_000_000;
const DIAGONAL = 0;
const DELETION = 1;
const INSERTION = 2;

/** Fills `steps`, if given, with the cheapest way into each cell of the table. */
function editDistance(reference: readonly string[], hypothesis: readonly string[], steps?: Uint8Array): number {
  const costs = Int32Array.from({ length: hypothesis.length + 1 }, (_, column) => column);
  for (const [row, wanted] of reference.entries()) {
    let diagonal = costs[0]!++;
    for (let column = 0; column < hypothesis.length; column++) {
      const kept = diagonal + Number(wanted !== hypothesis[column]);
      diagonal = costs[column + 1]!;
      const best = (costs[column + 1] = Math.min(kept, diagonal + 1, costs[column]! + 1));
      if (steps)
        steps[row * hypothesis.length + column] = best === kept ? DIAGONAL : best > diagonal ? DELETION : INSERTION;
    }
  }
  return costs.at(-1)!;
}

/** A cheapest way to turn the reference into the hypothesis. */
export function align(reference: readonly string[], hypothesis: readonly string[]): Aligned[] {
  if (reference.length * hypothesis.length > MOST_CELLS) {
    throw new BolchalError(
      'too_large',
      'The texts are too long to align: over 22,000 words each. Score them in parts.',
    );
  }
  const steps = new Uint8Array(reference.length * hypothesis.length);
  editDistance(reference, hypothesis, steps);
  const backwards: Aligned[] = [];
  for (let row = reference.length, column = hypothesis.length; row || column;) {
    const step = !row ? INSERTION : !column ? DELETION : steps[(row - 1) * hypothesis.length + column - 1];
    backwards.push({
      ...(step !== INSERTION && { reference: reference[--row] }),
      ...(step !== DELETION && { hypothesis: hypothesis[--column] }),
    });
  }
  return backwards.reverse();
}

export function countEdits(alignment: readonly Aligned[]): Edits {
  const count = (fits: (step: Aligned) => boolean): number => alignment.filter(fits).length;
  const insertions = count(({ reference }) => reference === undefined);
  const deletions = count(({ hypothesis }) => hypothesis === undefined);
  const substitutions = count(({ reference, hypothesis }) => reference !== hypothesis) - insertions - deletions;
  return { substitutions, deletions, insertions, length: alignment.length - insertions };
}

export const spacedWords = (text: string): string[] => text.match(/\S+/g) ?? [];

/** Leaves out what speech does not have: case, punctuation, and the choice among spellings of nasals and nuktas. */
export function asSpoken(text: string): string {
  const folded = normalize(text, { nasals: true, nuktas: true, digits: true }).toLowerCase();
  return spacedWords(folded.replace(/['’\u200c\u200d]/g, '').replace(/(?!(?<=\d)[.,:]\d)[\p{P}|]/gu, ' ')).join(' ');
}

/** The edits between two texts' code points, spaces included, and the reference's length. */
export function characterEdits({ reference, hypothesis }: TextPair): { edits: number; length: number } {
  const wanted = [...reference.trim()];
  return { edits: editDistance(wanted, [...hypothesis.trim()]), length: wanted.length };
}

/** Word edits over reference words, summed across all pairs. Words are split at white space and compared as given. */
export function wordErrorRate(pairs: readonly TextPair[]): number {
  const edits = pairs.map(({ reference, hypothesis }) => editDistance(spacedWords(reference), spacedWords(hypothesis)));
  return ratio(sum(edits), sum(pairs.map(({ reference }) => spacedWords(reference).length)));
}
