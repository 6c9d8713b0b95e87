import { beamSearch, BOUNDARY, NO_CONTEXT, type NgramModel } from '@bolchal/sequence';
import type { Vocabulary } from './vocabulary';
import type { Candidate } from './word-ranker';

export type ContextModel = {
  readonly words: NgramModel;
  readonly vocabulary: Vocabulary;
  /** The weight of a word's cost after those before it, and of its cost alone, which its candidate holds already. */
  readonly weights: { readonly inContext: number; readonly alone: number };
};

type Path = { readonly cost: number; readonly state: number; readonly text: string; readonly before?: Path };

const MOST_CANDIDATES = 6;

/** Token 0 is the boundary, and token 1 any unknown word. */
export const contextToken = (word: string, vocabulary: Vocabulary): number => vocabulary.numberOf(word) + 2;

/** Chooses one candidate for each word of a clause, so that they read best together. */
export function chooseInContext(clause: readonly (readonly Candidate[])[], model: ContextModel): string[] {
  const { words, vocabulary, weights } = model;
  const [best] = beamSearch<Path>(
    { cost: 0, state: words.start, text: '' },
    clause.length,
    (before, position, beams) => {
      for (const { text, cost } of clause[position]!.slice(0, MOST_CANDIDATES)) {
        const token = contextToken(text, vocabulary);
        const alone = words.step(NO_CONTEXT, token);
        let inContext = words.step(before.state, token);
        const state = words.next;
        if (position === clause.length - 1) inContext += words.step(state, BOUNDARY);
        const total = before.cost + cost + weights.inContext * inContext - weights.alone * alone;
        beams[position + 1]!.add({ cost: total, state, text, before });
      }
    },
    { width: 8, keyOf: ({ state }) => state },
  );
  const chosen: string[] = [];
  for (let path = best!; path.before; path = path.before) chosen.push(path.text);
  return chosen.reverse();
}
