import { beamSearch, BOUNDARY, NO_CONTEXT, type NgramModel, type Vocabulary } from '@bolchal/sequence';
import type { Candidate } from './word-ranker';

export type ContextModel = {
  readonly words: NgramModel;
  /** A model of everyday text, which is too scarce to be heard in `words`. The two are mixed. */
  readonly chat?: NgramModel;
  readonly vocabulary: Vocabulary;
  /** The weight of a word's cost after those before it, and of its cost alone, which its candidate holds already. */
  readonly weights: { readonly inContext: number; readonly alone: number };
};

type Path = {
  readonly cost: number;
  readonly state: number;
  readonly chatState: number;
  readonly text: string;
  readonly before?: Path;
};

/** How many of a word's best spellings are weighed in context. */
export const MOST_CANDIDATES = 6;
const CHAT_SHARE = 0.5;

const mixed = (cost: number, chatCost: number): number =>
  -Math.log((1 - CHAT_SHARE) * Math.exp(-cost) + CHAT_SHARE * Math.exp(-chatCost));

/** Token 0 is the boundary, and token 1 any unknown word. */
export const contextToken = (word: string, vocabulary: Vocabulary): number => vocabulary.numberOf(word) + 2;

/** Chooses one candidate for each word of a clause, so that they read best together. */
export function chooseInContext(clause: readonly (readonly Candidate[])[], model: ContextModel): string[] {
  const { words, chat = words, vocabulary, weights } = model;
  const choices = clause.map((candidates) =>
    candidates.slice(0, MOST_CANDIDATES).map(({ text, cost }) => {
      const token = contextToken(text, vocabulary);
      return { text, cost, token, alone: mixed(words.step(NO_CONTEXT, token), chat.step(NO_CONTEXT, token)) };
    }),
  );
  const [best] = beamSearch<Path>(
    { cost: 0, state: words.start, chatState: chat.start, text: '' },
    clause.length,
    (before, position, beams) => {
      for (const { text, cost, token, alone } of choices[position]!) {
        let inContext = mixed(words.step(before.state, token), chat.step(before.chatState, token));
        const state = words.next;
        const chatState = chat.next;
        if (position === clause.length - 1)
          inContext += mixed(words.step(state, BOUNDARY), chat.step(chatState, BOUNDARY));
        const total = before.cost + cost + weights.inContext * inContext - weights.alone * alone;
        beams[position + 1]!.add({ cost: total, state, chatState, text, before });
      }
    },
    { width: 8, keyOf: ({ text }) => text },
  );
  const chosen: string[] = [];
  for (let path = best!; path.before; path = path.before) chosen.push(path.text);
  return chosen.reverse();
}
