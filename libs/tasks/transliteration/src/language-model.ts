import { promisify } from 'node:util';
import { brotliDecompress } from 'node:zlib';
import type { ModelFolder } from '@bolchal/runtime';
import { decodeNgrams, Vocabulary, type NgramModel } from '@bolchal/sequence';
import { SCRIPTS, WordMemory } from '@bolchal/text';
import { z } from 'zod';
import type { ContextModel } from './context';
import type { Unit } from './pair-search';
import { WordRanker, type Candidate, type RankerParts } from './word-ranker';

export const settingsSchema = z.object({
  script: z.enum(SCRIPTS),
  /** Of the languages of one script, the one with the highest is the default. */
  prior: z.number(),
  /** The weights of the ranking features. English has none: it is only a vocabulary. */
  toNative: z.array(z.number()).default([]),
  toLatin: z.array(z.number()).default([]),
  context: z.object({ inContext: z.number(), alone: z.number() }).optional(),
  /** How A to Z are read out in an acronym. */
  letterNames: z.array(z.string()).default([]),
});
export type Settings = z.infer<typeof settingsSchema>;

/** What training fits for one language. */
export type Tables = {
  /** Latin letters first. */
  readonly units: readonly Unit[];
  readonly pairs: NgramModel;
  readonly letters: NgramModel;
  readonly vocabulary: Vocabulary;
  readonly words?: NgramModel;
  /** Word bigrams of everyday text alone. */
  readonly chat?: NgramModel;
  /** The language's words as people type them in Latin letters. */
  readonly typed?: Vocabulary;
};

export type LanguageModel = {
  readonly settings: Settings;
  readonly vocabulary: Vocabulary;
  readonly typed?: Vocabulary;
  readonly toNative: WordRanker;
  readonly toLatin: WordRanker;
  readonly context?: ContextModel;
  /** The best spellings of recent words, typed or native, since the search is most of the work. */
  readonly recent: WordMemory<readonly Candidate[]>;
};

/** A script's letters lie in one block of 256 code points, so the last byte tells them apart. */
export const LETTER_TOKENS = 257;
export const letterTokens = (word: string): number[] => Array.from(word, (letter) => (letter.charCodeAt(0) & 0xff) + 1);

const UNKNOWN_COST = 19;

export function assemble(tables: Tables, settings: Settings, english: Vocabulary): LanguageModel {
  const { units, pairs, letters, vocabulary, words, chat, typed } = tables;
  const toNative: RankerParts = {
    units,
    pairs,
    vocabulary,
    steering: { weight: 0.6, unknownCost: UNKNOWN_COST },
    moreFeatures: (native) => [letters.cost(letterTokens(native))],
  };
  const toLatin: RankerParts = {
    units: units.map(([latin, native]) => [native, latin]),
    pairs,
    vocabulary: typed ?? english,
    steering: { weight: 0.3, unknownCost: UNKNOWN_COST },
    moreFeatures: (latin) => {
      const englishCost = english.costs[english.numberOf(latin)] ?? UNKNOWN_COST;
      // A short English word is more likely a coincidence (men) than a loan (station).
      return [englishCost, latin.length > 4 ? 0 : UNKNOWN_COST - englishCost];
    },
  };
  return {
    settings,
    vocabulary,
    typed,
    toNative: new WordRanker(toNative, settings.toNative),
    toLatin: new WordRanker(toLatin, settings.toLatin),
    context: words && settings.context && { words, chat, vocabulary, weights: settings.context },
    recent: new WordMemory(),
  };
}

const unpack = async (folder: ModelFolder<Settings>, name: string): Promise<Buffer> =>
  promisify(brotliDecompress)(await folder.read(`${name}.br`));

export async function readVocabulary(folder: ModelFolder<Settings>, name = 'vocabulary'): Promise<Vocabulary> {
  return new Vocabulary(String(await unpack(folder, name)));
}

export async function readTables(folder: ModelFolder<Settings>): Promise<Tables> {
  return {
    units: JSON.parse(String(await unpack(folder, 'units'))) as Unit[],
    pairs: decodeNgrams(await unpack(folder, 'pairs')),
    letters: decodeNgrams(await unpack(folder, 'letters')),
    vocabulary: await readVocabulary(folder),
    typed: 'typed.br' in folder.checksums ? await readVocabulary(folder, 'typed') : undefined,
    words: folder.settings.context && decodeNgrams(await unpack(folder, 'words')),
    chat: 'chat.br' in folder.checksums ? decodeNgrams(await unpack(folder, 'chat')) : undefined,
  };
}
