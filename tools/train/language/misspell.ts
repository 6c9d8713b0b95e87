import { pick, type Random } from '@bolchal/sequence';

const SLIPS: readonly ((word: string, at: number, random: Random) => string)[] = [
  (word, at) => word.slice(0, at) + word.slice(at + 1),
  (word, at) => word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1),
  (word, at) => word.slice(0, at) + word.slice(at - 1),
  (word, at) => word.slice(0, at) + word.slice(at).replace(/[aeiou]/, ''),
  (word, at, random) => word.slice(0, at - 1) + word.slice(at - 1).replace(/[aeiou]+/, pick('aeiou', random)),
  (word) => word.replace(/(.)\1/, '$1').replace(/e$/, ''),
];

/** A word of five letters or more with one slip of the kind that people make on a phone. */
export function misspell(word: string, random: Random): string {
  return pick(SLIPS, random)(word, 2 + Math.floor(random() * (word.length - 2)), random);
}
