import { BolchalError } from '@bolchal/text';
import type { Length } from './summary';
import { wordPairs } from './term-vectors';

export type Candidate = {
  readonly words: readonly string[];
  /** In words as a word processor counts them. */
  readonly length: number;
  readonly score: number;
};

const DEFAULT = { ratio: 0.15, least: 100, most: 1000 };
// A sentence loses this much of its score if all its pairs of words have been said.
const REPEAT_PENALTY = 0.75;
const MOST_REPEATED = 0.9;
const FIRST_SHARE = 0.5;
// The last of the budget is left unspent, rather than on a sentence this much worse than one that did not fit.
const FILLER_SHARE = 0.6;

export function checkLength({ words, sentences, ratio }: Length): void {
  const refuse = (problem: string): never => {
    throw new BolchalError('invalid_input', problem);
  };
  if ([words, sentences, ratio].filter((given) => given !== undefined).length > 1) {
    refuse('Give the length in "words", in "sentences" or as a "ratio", not in several of them.');
  }
  for (const [name, count] of Object.entries({ words, sentences })) {
    if (count !== undefined && !(Number.isInteger(count) && count > 0))
      refuse(`"${name}" must be a whole number above 0.`);
  }
  if (ratio !== undefined && !(ratio > 0 && ratio <= 1)) refuse('"ratio" must be above 0, and at most 1.');
}

export function wordBudget({ words, sentences, ratio }: Length, total: number): number {
  if (sentences !== undefined) return Infinity;
  if (ratio !== undefined) return Math.round(total * ratio);
  return words ?? Math.min(Math.max(total * DEFAULT.ratio, DEFAULT.least), DEFAULT.most);
}

/** `must` are taken whatever their length, and `first` ahead of the others if they fit. */
export type Order = {
  readonly must: readonly number[];
  readonly first: readonly number[];
  readonly words: number;
  readonly sentences?: number;
};

/**
 * The candidates' indexes in the order in which they are chosen: the best that fit and say something new. One sentence
 * is always given, even if it is over the budget.
 */
export function select(
  candidates: readonly Candidate[],
  { must, first, words, sentences: most = Infinity }: Order,
): number[] {
  const chosen: number[] = [];
  const said = new Set<string>();
  const candidatePhrases = (index: number): string[] => wordPairs([...candidates[index]!.words, '']);
  function repeatedShare(index: number): number {
    const phrases = candidatePhrases(index);
    return phrases.filter((phrase) => said.has(phrase)).length / phrases.length;
  }
  function take(index: number): void {
    chosen.push(index);
    words -= candidates[index]!.length;
    for (const phrase of candidatePhrases(index)) said.add(phrase);
  }
  must.slice(0, most).forEach(take);
  for (const index of first) {
    if (
      chosen.length < most &&
      repeatedShare(index) <= MOST_REPEATED &&
      candidates[index]!.length <= words * FIRST_SHARE
    )
      take(index);
  }

  const waiting = candidates
    .flatMap(({ score }, index) => (chosen.includes(index) ? [] : { index, worth: score }))
    .sort((left, right) => left.worth - right.worth || right.index - left.index);
  const best = waiting.at(-1)?.index;
  let leastWorth = 0;
  // A worth can only fall, so only the best one's needs to be brought up to date.
  while (waiting.length && chosen.length < most) {
    const { index, worth: earlier } = waiting.pop()!;
    if (earlier < leastWorth) break;
    if (candidates[index]!.length > words) {
      leastWorth ||= earlier * FILLER_SHARE;
      continue;
    }
    const repeated = repeatedShare(index);
    if (!(repeated <= MOST_REPEATED)) continue;
    const worth = candidates[index]!.score * (1 - REPEAT_PENALTY * repeated);
    const place = waiting.findLastIndex((other) => other.worth <= worth) + 1;
    if (place === waiting.length) take(index);
    else waiting.splice(place, 0, { index, worth });
  }
  return chosen.length || best === undefined ? chosen : [best];
}
