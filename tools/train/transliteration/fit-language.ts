import { trainKneserNey, Vocabulary } from '@bolchal/sequence';
import {
  assemble,
  contextToken,
  LETTER_TOKENS,
  letterTokens,
  type Settings,
  type Tables,
  type Unit,
  type WordRanker,
} from '@bolchal/transliteration';
import { evenSample } from '../../eval/splits';
import type { Folders, WordPair } from '../language/corpora';
import { add, commonest, type Counts } from '../language/counts';
import { languageTable, type Profile } from '../language/profiles';
import { align } from './align';
import { withoutSilentSchwa } from './drop-schwa';
import { rankingAccuracy, fitContext, fitRanking, type Choice } from './fit-ranking';
import { gatherNativeText } from './native-text';
import { typedHinglish } from './typed-text';
import { gatherPairs } from './word-pairs';

const PAIR_MODEL = { order: 6, prune: 1.5 };
const LETTER_MODEL = { order: 5, prune: 4, size: LETTER_TOKENS };
const WORD_MODEL = { order: 2, prune: 2 };
const CHAT_MODEL = { order: 2 };
const LEAST_UNIT_COUNT = 4;
const LETTER_MODEL_WORDS = 60_000;
const TUNING_WORDS = 1500;

type Aligned = WordPair & { readonly keys: readonly string[] };

function alignAll(pairs: readonly WordPair[], script: string): Aligned[] {
  return align(pairs).flatMap((units, index) => {
    const spellings = [units, units && script === 'Deva' ? withoutSilentSchwa(units) : undefined];
    return spellings.flatMap((found) => (found ? { ...pairs[index]!, keys: found.map((unit) => unit.join(' ')) } : []));
  });
}

function fitPairs(aligned: readonly Aligned[]): Pick<Tables, 'units' | 'pairs'> {
  const counts: Counts = new Map();
  for (const { keys, count } of aligned) for (const key of keys) add(counts, key, count);
  const kept = [...commonest(counts, counts.size)].filter(([, count]) => count >= LEAST_UNIT_COUNT).map(([key]) => key);
  const tokens = new Map(kept.map((key, index) => [key, index + 1]));
  const sequences = aligned
    .filter(({ keys }) => keys.every((key) => tokens.has(key)))
    .flatMap(({ keys, count }) => Array<number[]>(count).fill(keys.map((key) => tokens.get(key)!)));
  return {
    units: kept.map((key) => key.split(' ') as unknown as Unit),
    pairs: trainKneserNey(sequences, { ...PAIR_MODEL, size: kept.length + 1 }),
  };
}

/** Groups pairs by the side that is typed, and searches for each. */
function searchChoices(
  pairs: readonly WordPair[],
  input: 'roman' | 'native',
  ranker: WordRanker,
  isRunning: boolean,
): Choice[] {
  const rightByInput = new Map<string, Counts>();
  for (const pair of pairs) {
    if (!rightByInput.has(pair[input])) rightByInput.set(pair[input], new Map());
    add(rightByInput.get(pair[input])!, input === 'roman' ? pair.native : pair.roman, pair.count);
  }
  return evenSample([...rightByInput], input === 'roman' ? TUNING_WORDS : TUNING_WORDS / 2).map(([word, right]) => ({
    found: ranker.describe(word),
    right,
    weight: isRunning ? Math.sqrt([...right.values()].reduce((sum, count) => sum + count)) : 1,
  }));
}

export function fitLanguage(
  folders: Folders,
  profile: Profile,
  english: Vocabulary,
): { tables: Tables; settings: Settings } {
  const { code, script, prior } = profile;
  const material = gatherPairs(folders.data, profile);
  const { probabilities, clauses, chat } = gatherNativeText(folders, profile, material);
  const vocabulary = Vocabulary.of(probabilities);
  const inContext = (words: readonly string[]): number[] => words.map((word) => contextToken(word, vocabulary));
  const size = probabilities.size + 2;
  const aligned = alignAll(material.pairs, script);
  const heldOut = new Set(material.heldOutWords.map(({ native }) => native));
  const tables: Tables = {
    ...fitPairs(aligned.filter(({ native }) => !heldOut.has(native))),
    typed: code === 'hi' ? Vocabulary.of(typedHinglish(folders)) : undefined,
    vocabulary,
    letters: trainKneserNey([...commonest(probabilities, LETTER_MODEL_WORDS).keys()].map(letterTokens), LETTER_MODEL),
    words: profile.context ? trainKneserNey(clauses.map(inContext), { ...WORD_MODEL, size }) : undefined,
    chat: profile.context && chat.length ? trainKneserNey(chat.map(inContext), { ...CHAT_MODEL, size }) : undefined,
  };
  const letterNames = languageTable(code, 'letter-names.txt').flatMap((line) => line.split(' '));
  const settings: Settings = { script, prior, toNative: [], toLatin: [], letterNames };

  const unranked = assemble(tables, settings, english);
  for (const [direction, input] of [
    ['toNative', 'roman'],
    ['toLatin', 'native'],
  ] as const) {
    const words = searchChoices(material.heldOutWords, input, unranked[direction], false);
    const running = searchChoices(material.heldOutSentences.flat(), input, unranked[direction], true);
    settings[direction] = fitRanking([...words, ...running]);
    const [onWords, onText] = [words, running].map((choices) =>
      rankingAccuracy(choices, settings[direction]).toFixed(3),
    );
    console.error(`${code} ${direction}, on the tuning data: words ${onWords}, running text ${onText}`);
  }
  if (tables.words) {
    const untuned = assemble(tables, { ...settings, context: { inContext: 0, alone: 0 } }, english);
    const { weights, accuracy } = fitContext(untuned, material.heldOutSentences);
    settings.context = weights;
    console.error(`${code} in context, on the tuning data: ${accuracy.toFixed(3)}`);
  }
  // With the weights fitted, the held-out words can teach the pair model too.
  return { tables: { ...tables, ...fitPairs(aligned) }, settings };
}
