import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { openModelFolder } from '@bolchal/runtime';
import {
  BOUNDARY,
  decodeNgrams,
  NO_CONTEXT,
  NO_NODE,
  UNKNOWN_WORD,
  Vocabulary,
  type NgramModel,
} from '@bolchal/sequence';
import { z } from 'zod';
import type { Scorer } from './prefix-search';

export const weightsSchema = z.object({
  /** Of the words' costs, against the sound's. */
  language: z.number(),
  /** Taken off for each word, or else the search would drop short ones. */
  wordBonus: z.number(),
  /** The cost of being outside the vocabulary, before the spelling's. */
  unknown: z.number(),
  /** The share of a word's probability that comes from word lists, whatever came before it. */
  listed: z.number(),
});
export type Weights = z.infer<typeof weightsSchema>;

const DEVANAGARI = 0x900;
export const SPELLING_TOKENS = 0x80;
const NOT_HEARD = /[\u093c\u200c\u200d]|(ङ्(?=[क-घ])|ञ्(?=[च-झ])|ण्(?=[ट-ढ])|न्(?=[त-ध])|म्(?=[प-भ])|ँ)/g;

/** One spelling for the words that sound alike: no nukta, and one sign for all nasals. */
export const soundForm = (word: string): string =>
  word.normalize('NFD').replace(NOT_HEARD, (_, nasal?: string) => (nasal ? 'ं' : ''));

export const spellingTokens = (word: string): number[] =>
  Array.from(word, (letter) => (letter.charCodeAt(0) - DEVANAGARI) & 0x7f || 1);

/** The Hindi language model: word trigrams mixed with word frequencies, and a spelling model for other words. */
export class WordScorer implements Scorer {
  readonly start: number;

  private constructor(
    private readonly vocabulary: Vocabulary,
    private readonly words: NgramModel,
    private readonly spelling: NgramModel,
    private readonly spellings: ReadonlyMap<string, string>,
    readonly weights: Weights,
  ) {
    this.start = words.start;
  }

  static async open(modelFolder: string): Promise<WordScorer> {
    const folder = await openModelFolder(join(modelFolder, 'ngrams'), weightsSchema);
    const read = async (name: string): Promise<Buffer> => brotliDecompressSync(await folder.read(`${name}.br`));
    const spellings = String(await read('spellings')).split('\n');
    return new WordScorer(
      new Vocabulary(String(await read('vocabulary'))),
      decodeNgrams(await read('words')),
      decodeNgrams(await read('letters')),
      new Map(spellings.map((written) => [soundForm(written), written])),
      folder.settings,
    );
  }

  /** The same tables, for a model whose sounds are to count for more or less. */
  withWeights(weights: Weights): WordScorer {
    return new WordScorer(this.vocabulary, this.words, this.spelling, this.spellings, weights);
  }

  /** A word as it is usually written. */
  written(word: string): string {
    return this.spellings.get(soundForm(word)) ?? word;
  }

  guess(letters: string): number {
    const { vocabulary, spelling, weights } = this;
    const form = soundForm(letters);
    const node = vocabulary.walk(0, form);
    if (node !== NO_NODE) return weights.language * (form ? vocabulary.bestCost[node]! : 0) - weights.wordBonus;
    spelling.next = spelling.start;
    const spelt = spellingTokens(form).reduce((cost, token) => cost + spelling.step(spelling.next, token), 0);
    return weights.language * (weights.unknown + spelt) - weights.wordBonus;
  }

  /** The empty word ends the utterance. */
  finish(state: number, word: string): { cost: number; state: number } {
    const { vocabulary, words, weights } = this;
    // A pause is not always the end of a sentence, so an odd last word costs little.
    if (!word) return { cost: weights.language * Math.min(words.step(state, BOUNDARY), 4), state };
    const form = soundForm(word);
    const number = vocabulary.numberOf(form);
    if (number === UNKNOWN_WORD) {
      const cost = weights.unknown + this.spelling.cost(spellingTokens(form));
      return { cost: weights.language * cost - weights.wordBonus, state: NO_CONTEXT };
    }
    const [inContext, listed] = [Math.exp(-words.step(state, number + 1)), Math.exp(-vocabulary.costs[number]!)];
    const cost = -Math.log((1 - weights.listed) * inContext + weights.listed * listed);
    return { cost: weights.language * cost - weights.wordBonus, state: words.next };
  }
}
