import { isStopWord } from '@bolchal/text';
import { isMark, joinKeys, KNOWN, type Mention, type Message } from './message';
import type { Asked } from './slots';
import type { Match, Stations } from './stations';
import type { Vocabulary } from './vocabulary';

export const ROLES = ['origin', 'destination', 'station'] as const;
export type Role = (typeof ROLES)[number];

export const isRole = (name?: string): name is Role => ROLES.some((role) => role === name);

const MOST_WORDS = 4;
const LEAST_LETTERS_TO_GUESS = 4;

/** `at` and `end` count words, and `end` is past a closing "station" or "junction". */
type Candidate = Match & { readonly at: number; readonly end: number };

function candidateAt(message: Message, at: number, stations: Stations, vocabulary: Vocabulary): Candidate | undefined {
  const { everydayWords, filler, stationWords } = vocabulary;
  const isPlain = (key: string): boolean => isStopWord(key) || filler.has(key) || stationWords.has(key);
  const following = message.words.slice(at, at + MOST_WORDS);
  const stop = following.findIndex((word) => isMark(word) || /\d/.test(word.key) || !message.isFree(word));
  const usable = following.slice(0, stop < 0 ? undefined : stop);
  const longestFirst = usable.map((_, dropped) => usable.slice(0, usable.length - dropped));

  function exact(words: typeof usable): Match | undefined {
    const keys = joinKeys(words);
    const isEveryday = everydayWords.has(keys) || words.every(({ key }) => isPlain(key));
    const named = stations.byName(keys);
    // Gaya and Puri are cities as well as words; a village that is also a word is not worth the risk.
    if (named?.needs === 'nothing') return isEveryday ? { ...named, needs: 'cue' } : named;
    if (isEveryday || words.some(({ key }) => isPlain(key))) return undefined;
    if (named) {
      const isBusy = stations.isBusy(named.code) && keys.length > 3;
      const isWord = words.every((word) => message.isCommon(word, isBusy ? undefined : KNOWN));
      return { ...named, needs: isWord ? 'pair' : isBusy ? 'nothing' : 'cue' };
    }
    const coded = words.length === 1 ? stations.byCode(words[0]!.text) : undefined;
    const isNoWord = !/[aeiou]/.test(keys) || !message.isCommon(words[0]!, KNOWN);
    return coded?.needs === 'cue' && isNoWord ? { ...coded, needs: 'nothing' } : coded;
  }

  function guessed(words: typeof usable): Match | undefined {
    const keys = joinKeys(words);
    const isOrdinary = words.some(({ key }) => isPlain(key)) || words.every((word) => message.isCommon(word, KNOWN));
    return keys.length < LEAST_LETTERS_TO_GUESS || words.length > 2 || isOrdinary ? undefined : stations.bySound(keys);
  }

  for (const find of [exact, guessed]) {
    for (const words of longestFirst) {
      const match = find(words);
      const end = at + words.length;
      if (match) return { ...match, at, end: stationWords.from(message.words, end)?.end ?? end };
    }
  }
  return undefined;
}

/** The role that the words around a station give it. A postposition is closer to its noun than a preposition. */
export function findRole(message: Message, mention: Mention, vocabulary: Vocabulary): Role | undefined {
  const { words } = message;
  const [at, end] = message.wordIndexes(mention);
  const next = message.mentions.find(({ kind, start }) => kind === 'station' && start === words[end + 1]?.start);
  return (
    ROLES.find((role) => vocabulary[role].after.from(words, end)) ??
    ROLES.find((role) => vocabulary[role].before.before(words, at)) ??
    (next && words[end]!.key === 'to' ? 'origin' : undefined)
  );
}

export function findStations(message: Message, stations: Stations, vocabulary: Vocabulary, asked?: Asked): void {
  const { words } = message;
  const candidates: Candidate[] = [];
  for (let at = 0; at < words.length; at++) {
    const candidate = candidateAt(message, at, stations, vocabulary);
    if (candidate) at = candidates[candidates.push(candidate) - 1]!.end - 1;
  }

  const joins = (left?: Candidate, right?: Candidate): boolean =>
    left !== undefined &&
    right?.at === left.end + 1 &&
    (words[left.end]!.key === 'to' || vocabulary.origin.after.has(words[left.end]!.key));

  const inCandidates = new Set(candidates.flatMap(({ at, end }) => words.slice(at, end)));
  const isAlone = message.telling(vocabulary.filler).every((word) => inCandidates.has(word));
  const believed = candidates.filter((candidate, index) => {
    const { needs, at, end } = candidate;
    const isPaired = joins(candidates[index - 1], candidate) || joins(candidate, candidates[index + 1]);
    if (needs === 'nothing' || isPaired || (isAlone && isRole(asked))) return true;
    const hasCue = ROLES.some(
      (role) => vocabulary[role].after.from(words, end) || vocabulary[role].before.before(words, at),
    );
    const isCapitalized = at > 0 && /^\p{Lu}\p{Ll}/u.test(words[at]!.text);
    const isBesideAnother = isAlone && candidates.length > 1;
    return needs === 'cue'
      ? hasCue || isCapitalized || isBesideAnother || vocabulary.stationWords.before(words, end)
      : hasCue && isCapitalized;
  });
  for (const { at, end, code } of believed) message.claim(message.textRange(at, end), 'station', code);
}
