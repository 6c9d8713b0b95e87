import type { Scorer } from './prefix-search';
import { soundForm } from './word-scorer';

/** For a model with no language model: only the sound counts. */
export const SOUND_ALONE: Scorer = { start: 0, guess: () => 0, finish: () => ({ cost: 0, state: 0 }) };

// A hot word costs at most what a common word does, and long ones are safe to favour further.
const COSTLIEST = 2.5;
const LETTER_BONUS = 0.8;
const LETTERS_WITHOUT_BONUS = 2;

const formOf = (word: string): string => soundForm(word.toLowerCase());
const favoured = (cost: number, form: string): number =>
  Math.min(cost, COSTLIEST) - LETTER_BONUS * Math.max(0, form.length - LETTERS_WITHOUT_BONUS);

/** `scorer`, but for the words of `names`, which are cheap. `written` gives them the caller's spelling. */
export function withHotWords(
  scorer: Scorer,
  names: readonly string[],
): Scorer & { written(word: string): string | undefined } {
  const words = names.flatMap((name) => name.match(/[\p{L}\p{M}']+/gu) ?? []);
  const written = new Map(words.map((word) => [formOf(word), word]));
  const beginnings = new Set(
    [...written.keys()].flatMap((form) => [...form].map((_, last) => form.slice(0, last + 1))),
  );
  return {
    written: (word) => written.get(formOf(word)),
    start: scorer.start,
    guess(letters) {
      const cost = scorer.guess(letters);
      return words.length && beginnings.has(formOf(letters)) ? favoured(cost, formOf(letters)) : cost;
    },
    finish(state, word) {
      const usual = scorer.finish(state, word);
      return words.length && written.has(formOf(word)) ? { ...usual, cost: favoured(usual.cost, formOf(word)) } : usual;
    },
  };
}
