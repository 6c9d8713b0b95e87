import { NO_NODE, Vocabulary, type LanguageModel, NO_CONTEXT } from '@bolchal/sequence';
import type { Scorer } from './prefix-search';
import { soundForm, type WordScorer } from './word-scorer';

// The user's texts say what is likely in their calls, but are too few to say what is possible.
const OWN_SHARE = 0.5;

/** The built-in language model, mixed with a user's own. */
export function withOwnModel(builtIn: WordScorer, own: LanguageModel): Scorer & Pick<WordScorer, 'written'> {
  const { ngrams } = own;
  const tokens = new Map(own.vocabulary.map((word, index) => [soundForm(word), index + 1] as const).reverse());
  const alone = [...tokens].map(([form, token]) => [form, Math.exp(-ngrams.step(NO_CONTEXT, token))] as const);
  const beginnings = Vocabulary.of(new Map(alone.filter(([form]) => /^\p{sc=Deva}{1,40}$/u.test(form))));
  // One number holds both models' states.
  const ownStates = ngrams.tables.tokens.length;

  function mixed(cost: number, ownCost: number): number {
    const { language, wordBonus } = builtIn.weights;
    const probability = (1 - OWN_SHARE) * Math.exp(-(cost + wordBonus) / language) + OWN_SHARE * Math.exp(-ownCost);
    return probability > 0 ? -language * Math.log(probability) - wordBonus : cost;
  }

  return {
    start: builtIn.start * ownStates + ngrams.start,
    written: (word) => own.vocabulary[(tokens.get(soundForm(word)) ?? 0) - 1] ?? builtIn.written(word),
    guess(letters) {
      const node = beginnings.walk(0, soundForm(letters));
      return letters
        ? mixed(builtIn.guess(letters), node === NO_NODE ? Infinity : beginnings.bestCost[node]!)
        : builtIn.guess(letters);
    },
    finish(state, word) {
      const usual = builtIn.finish(Math.floor(state / ownStates), word);
      if (!word) return { cost: usual.cost, state };
      const token = tokens.get(soundForm(word));
      const cost = mixed(usual.cost, token ? ngrams.step(state % ownStates, token) : Infinity);
      return { cost, state: usual.state * ownStates + (token ? ngrams.next : NO_CONTEXT) };
    },
  };
}
