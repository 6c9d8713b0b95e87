import type { Range } from '@bolchal/text';
import { wholeClause, type ClauseWord } from './clause';

/** A word, with the log odds that it is part of the evidence. */
export type WeighedWord = ClauseWord & { readonly odds: number };

/** The run of words whose odds add up to the most. */
function likeliestRun(words: readonly WeighedWord[]): Range {
  let best = { start: 0, end: 1, total: -Infinity };
  let current = { start: 0, total: 0 };
  for (const [at, word] of words.entries()) {
    // Punctuation and emoji may lie inside the evidence, but are none by themselves.
    const odds = /[\p{L}\p{N}]/u.test(word.form) || current.total > 0 ? word.odds : -Number.MAX_VALUE;
    current = current.total > 0 ? { ...current, total: current.total + odds } : { start: at, total: odds };
    if (current.total > best.total) best = { ...current, end: at + 1 };
  }
  return best;
}

/** Where in the text the clause that speaks most for a problem lies. `words` must not be empty. */
export function evidenceClause(text: string, words: readonly WeighedWord[]): Range {
  const { start, end } = wholeClause(text, words, likeliestRun(words));
  return { start: words[start]!.start, end: words[end - 1]!.end };
}
