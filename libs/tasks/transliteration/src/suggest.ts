import { NO_NODE, UNKNOWN_WORD, type Vocabulary } from '@bolchal/sequence';

const MOST_EDITS = 2;
// In the units of a word's cost: one edit outweighs being 400 times commoner.
const EDIT_COST = 6;
// People mix up vowel signs, nasals and nuktas far more often than letters.
const SIGN_EDIT = 0.6;
const LONGEST_WORD = 40;
const SIGN = /\p{M}/u;

/** The known words within two edits of `word`, likeliest first; a swap of neighbours is one edit. */
export function nearWords(word: string, vocabulary: Vocabulary): string[] {
  if (!word || word.length > LONGEST_WORD) return [];
  const typed = word.split('');
  const editSize = (letter: string): number => (SIGN.test(letter) ? SIGN_EDIT : 1);
  const sizes = typed.map(editSize);
  const found: { text: string; cost: number }[] = [];

  function visit(parent: number, prefix: string, above: readonly number[], twoAbove: readonly number[]): void {
    for (let node = vocabulary.firstChild[parent]!; node !== NO_NODE; node = vocabulary.nextSibling[node]!) {
      const letter = String.fromCharCode(vocabulary.letters[node]!);
      const size = editSize(letter);
      const row = [above[0]! + size];
      for (const [index, given] of typed.entries()) {
        const replaced = above[index]! + (given === letter ? 0 : Math.max(size, sizes[index]!));
        const swapped = given === prefix.at(-1) && typed[index - 1] === letter ? twoAbove[index - 1]! + 0.8 : Infinity;
        row.push(Math.min(replaced, swapped, above[index + 1]! + size, row[index]! + sizes[index]!));
      }
      const [number, edits] = [vocabulary.wordAt[node]!, row.at(-1)!];
      if (number !== UNKNOWN_WORD && edits <= MOST_EDITS) {
        found.push({ text: prefix + letter, cost: vocabulary.costs[number]! + EDIT_COST * edits });
      }
      if (Math.min(...row) <= MOST_EDITS) visit(node, prefix + letter, row, above);
    }
  }

  visit(
    0,
    '',
    sizes.reduce((row, size) => [...row, row.at(-1)! + size], [0]),
    [],
  );
  return found.sort((left, right) => left.cost - right.cost).map(({ text }) => text);
}
