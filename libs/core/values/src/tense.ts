import type { Tokens } from './tokens';
import { CLAUSE_BREAKS, FUTURE_ENDING, NOT_VERBS, TENSE_WORDS, type Tense } from './words/tense';

/** How many tokens on each side are searched for a verb. */
const REACH = 14;

function endsClause(tokens: Tokens, at: number): boolean {
  return !tokens[at] || tokens[at].text === '\n' || CLAUSE_BREAKS.has(tokens, at);
}

function tenseAt(tokens: Tokens, at: number): Tense | undefined {
  const { key } = tokens[at]!;
  // Hinglish "the" (थे) closes a clause, which the English article never does.
  if (key === 'the') return endsClause(tokens, at + 1) ? 'past' : undefined;
  return (
    TENSE_WORDS.read(tokens, at)?.value ??
    (FUTURE_ENDING.test(key) && !NOT_VERBS.has(tokens, at) ? 'future' : undefined)
  );
}

/** The tense of the clause around tokens `start` to `end`. Hindi's verb comes last, so later words are asked first. */
export function tenseAround(tokens: Tokens, start: number, end: number): Tense | undefined {
  for (let at = end; at < end + REACH && !endsClause(tokens, at); at++) {
    let tense = tenseAt(tokens, at);
    if (!tense) continue;
    // The last of a row of verbs decides: "diya jayega" is future, and "jana tha" past.
    for (let next = at + 1; next < at + 4 && tokens[next] && tenseAt(tokens, next); next++)
      tense = tenseAt(tokens, next);
    return tense;
  }
  for (let at = start - 1; at >= start - REACH && !endsClause(tokens, at); at--) {
    const tense = tenseAt(tokens, at);
    if (tense) return tense;
  }
  return undefined;
}
