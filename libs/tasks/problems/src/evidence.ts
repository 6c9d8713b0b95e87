import type { Range } from '@bolchal/text';

/** A word, with the log odds that it is part of the evidence. */
export type WeighedWord = Range & { readonly form: string; readonly odds: number };

// The model finds the heart of a clause more surely than its edges, where a negation often stands.
const MOST_WORDS_TO_EDGE = 3;
const CLAUSE_MARK = /^(?:[.,;:!?।|]+|\p{Extended_Pictographic})$/u;

/** The run of words whose odds add up to the most. */
function likeliestRun(words: readonly WeighedWord[]): Range {
  let best = { start: 0, end: 1, total: -Infinity };
  let current = { start: 0, total: 0 };
  for (const [at, { odds }] of words.entries()) {
    current = current.total > 0 ? { ...current, total: current.total + odds } : { start: at, total: odds };
    if (current.total > best.total) best = { ...current, end: at + 1 };
  }
  return best;
}

/** Moves an end of the run outward by `step`: to the clause's edge if that is near, and else to the end of its word. */
function reach(words: readonly WeighedWord[], from: number, step: 1 | -1): number {
  const isInClause = (at: number): boolean => at >= 0 && at < words.length && !CLAUSE_MARK.test(words[at]!.form);
  const touchesNext = (at: number): boolean =>
    words[Math.min(at, at + step)]!.end === words[Math.max(at, at + step)]!.start;
  if (!isInClause(from)) return from;
  for (let at = from; Math.abs(at - from) <= MOST_WORDS_TO_EDGE; at += step) if (!isInClause(at + step)) return at;
  let at = from;
  while (isInClause(at + step) && touchesNext(at)) at += step;
  return at;
}

/** Where in the text the clause that speaks most for a problem lies. `words` must not be empty. */
export function evidenceClause(words: readonly WeighedWord[]): Range {
  const run = likeliestRun(words);
  return { start: words[reach(words, run.start, -1)]!.start, end: words[reach(words, run.end - 1, 1)]!.end };
}
