import { scriptOf, tokens } from '@bolchal/text';
import { latinForm, nativeForm } from '@bolchal/transliteration';
import { inTestFifth } from '../../eval/splits';
import { dakshinaDevelopment, lexicon, readDataLines, type SentencePair, type WordPair } from '../language/corpora';
import { add, countItems, type Counts } from '../language/counts';
import { languageTable, type Profile } from '../language/profiles';

export type Material = {
  /** A pair's `count` is how many times the model should see it. */
  readonly pairs: readonly WordPair[];
  /** The native words of `pairs.txt`, which are commoner in chat than any word list says. */
  readonly writtenWords: readonly string[];
  /** The names among `pairs`, with how often each was seen. Running text has few of them. */
  readonly names: readonly WordPair[];
  /** Those of `pairs` that the model must not see until its ranking weights are fitted. */
  readonly heldOutWords: readonly WordPair[];
  /** Running text that training has not seen, word by word. */
  readonly heldOutSentences: readonly (readonly WordPair[])[];
};

const LONGEST_WORD = 30;
// Written pairs stand for chat, which the sets lack, so each counts like a common word.
const WRITTEN_COUNT = 5;
// A spelling that is rarer than this for its word is a slip, or a sentence that was zipped out of step.
const LEAST_SHARE = 0.03;
const LEAST_COUNT_TO_CLIP = 4;

export function isNativeWord(word: string, script: string): boolean {
  return (
    word.length <= LONGEST_WORD && scriptOf(word) === script && /^\p{L}[\p{L}\p{M}]*$/u.test(word) && isOneBlock(word)
  );
}

const isOneBlock = (word: string): boolean =>
  [...word].every((letter) => letter.charCodeAt(0) >> 8 === word.charCodeAt(0) >> 8);

function clean(pairs: readonly WordPair[], script: string): WordPair[] {
  return pairs
    .map(({ native, roman, count }) => ({ native: nativeForm(native), roman: latinForm(roman), count }))
    .filter(({ native, roman }) => isNativeWord(native, script) && /^[a-z]{1,40}$/.test(roman));
}

/** A sentence's words in pairs, if both sides have as many. */
function zipWords({ native, roman }: SentencePair, script: string): WordPair[] {
  const [left, right] = [native, roman].map((text) => tokens(text).filter(({ kind }) => kind === 'word'));
  if (left!.length !== right!.length) return [];
  const pairs = left!.map(({ text }, index) => ({ native: text, roman: right![index]!.text, count: 1 }));
  return clean(pairs, script);
}

function toPairs(counts: Counts): WordPair[] {
  return [...counts].map(([key, count]) => ({ native: key.split(' ')[0]!, roman: key.split(' ')[1]!, count }));
}

const pairKey = ({ native, roman }: WordPair): string => `${native} ${roman}`;

/** Chat leaves out short vowels and the n of a nasal one, which Wikipedia's romanizers did not: nahin, nahi, nhi. */
function clipped({ native, roman, count }: WordPair): WordPair[] {
  if (count < LEAST_COUNT_TO_CLIP || roman.length > 8) return [];
  const unnasal = /[ँं]$/.test(native) ? roman.replace(/n$/, '') : roman;
  const withoutSchwa = /^\p{L}\u093c?\p{L}/u.test(native)
    ? unnasal.replace(/^([^aeiou]+)a(?=[^aeiou])/, '$1')
    : unnasal;
  return [unnasal, withoutSchwa]
    .filter((form) => form !== roman)
    .map((form) => ({ native, roman: form, count: count / 4 }));
}

/** Common words count for more, but not in proportion, or they would drown the rest. Their spellings keep their shares. */
function dampened(pairs: readonly WordPair[]): WordPair[] {
  const totals: Counts = new Map();
  for (const { native, count } of pairs) add(totals, native, count);
  return pairs.flatMap((pair) => {
    const total = totals.get(pair.native)!;
    const share = pair.count / total;
    return share < LEAST_SHARE ? [] : { ...pair, count: Math.max(1, Math.round(share * Math.log2(1 + total) ** 1.4)) };
  });
}

/** A word's commonest spelling gains as much as a shorter written one, so that chlo does not oust chalo. */
function usualSpellings(attested: readonly WordPair[], written: readonly WordPair[]): WordPair[] {
  const rarestFirst = attested.filter(({ count }) => count > 1).sort((left, right) => left.count - right.count);
  const usual = new Map(rarestFirst.map(({ native, roman }) => [native, roman]));
  const shortened = written.filter(({ native, roman }) => roman.length < (usual.get(native)?.length ?? 0));
  return [...new Set(shortened.map(({ native }) => native))].map((native) => ({
    native,
    roman: usual.get(native)!,
    count: WRITTEN_COUNT,
  }));
}

export function aksharantar(data: string, name: string | undefined, split: 'train' | 'test'): WordPair[] {
  if (!name) return [];
  return readDataLines(data, `transliteration/aksharantar-sampled/${name}_${split}.csv.gz`)
    .map((line) => line.split(','))
    .map(([roman, native]) => ({ native: native!, roman: roman!, count: 1 }));
}

/** Words of Indian names, split by their typed spelling. Pairs that were seen once are often wrong, and are left out. */
export function namePairs(data: string, split: 'train' | 'test'): WordPair[] {
  return readDataLines(data, 'transliteration/name-pairs/pairs.jsonl.gz')
    .map((line) => JSON.parse(line) as WordPair)
    .filter(({ roman, count }) => count > 1 && inTestFifth(roman) === (split === 'test'));
}

export function gatherPairs(data: string, profile: Profile): Material {
  const { code, script, dakshina } = profile;
  const listed = (split: 'train' | 'dev' | 'test'): WordPair[] =>
    dakshina ? clean(lexicon(data, code, split), script) : [];
  const mined = clean(aksharantar(data, profile.aksharantar, 'train'), script);
  const heldOutWords = dakshina ? listed('dev') : mined.filter((_, index) => index % 25 === 0);
  const sentences = dakshina ? dakshinaDevelopment(data, code) : { training: [], heldOut: [] };
  const running = toPairs(
    countItems(sentences.training.flatMap((sentence) => zipWords(sentence, script).map(pairKey))),
  );
  const written = languageTable(code, 'pairs.txt')
    .flatMap((line) => line.split(' '))
    .map((entry) => ({ roman: entry.split('=')[0]!, native: entry.split('=')[1]!, count: WRITTEN_COUNT }));

  const counts: Counts = new Map();
  for (const pair of [...listed('train'), ...listed('dev'), ...running]) add(counts, pairKey(pair), pair.count);
  const names = code === 'hi' ? clean(namePairs(data, 'train'), script) : [];
  for (const pair of [...mined, ...names]) add(counts, pairKey(pair), pair.count);
  if (script === 'Deva') for (const pair of running.flatMap(clipped)) add(counts, pairKey(pair), pair.count);
  // Whatever its source, no pair of a test word is learned.
  const unseen = new Set(
    [...listed('test'), ...(dakshina ? [] : clean(aksharantar(data, profile.aksharantar, 'test'), script))].map(
      ({ native }) => native,
    ),
  );
  const isAllowed = ({ native }: WordPair): boolean => !unseen.has(native);
  const chatPairs = clean(written, script).filter(isAllowed);
  return {
    pairs: [
      ...dampened(toPairs(counts)).filter(isAllowed),
      ...chatPairs,
      ...usualSpellings(toPairs(counts), chatPairs),
    ],
    writtenWords: [...new Set(chatPairs.map(({ native }) => native))],
    names: names.filter(isAllowed),
    heldOutWords,
    heldOutSentences: sentences.heldOut.map((sentence) => zipWords(sentence, script)).filter((words) => words.length),
  };
}
