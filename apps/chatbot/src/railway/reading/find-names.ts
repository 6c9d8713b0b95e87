import { isStopWord } from '@bolchal/text';
import { isMark, joinKeys, type Tagged, type Word } from '../../understanding/message';
import type { Vocabulary } from '../../understanding/vocabulary';
import type { Directory } from '../directory';
import type { Match } from '../stations';
import { freePhrases } from './find-codes';
import type { Findings } from './mention';

const SLOTS_BY_ROLE = { from: 'origin', to: 'destination', at: 'station', place: 'place', not: 'place' } as const;
const MOST_WORDS = 3;

/** As written, without "station", and without a Marathi ending: पुण्याहून is पुणे. */
function spellings(words: readonly Word[], { stationWords, placeEndings, filler }: Vocabulary): string[] {
  const name = joinKeys(words.filter(({ key }) => !stationWords.has(key) && !isStopWord(key) && !filler.has(key)));
  const stems = placeEndings.filter((ending) => name.endsWith(ending)).map((ending) => name.slice(0, -ending.length));
  const plain = stems.flatMap((stem) => [stem, stem.replace(/्या$/, 'े').replace(/ya$/, 'e'), stem.replace(/ा$/, '')]);
  return [...new Set([joinKeys(words), name, ...plain])].filter((each) => each.length > 1);
}

function findPlace(
  words: readonly Word[],
  { stations }: Directory,
  vocabulary: Vocabulary,
): Match | 'none' | undefined {
  const all = spellings(words, vocabulary);
  // "Ghar se" names no place, though some village may have that name.
  const isPlain = ({ key }: Word): boolean =>
    isStopWord(key) || vocabulary.everydayWords.has(key) || vocabulary.stationWords.has(key);
  if (words.every(isPlain) && !all.some((name) => stations.findMain(name) || stations.isMain(name.toUpperCase())))
    return 'none';
  return all.length ? stations.find(all) : 'none';
}

/** "Gaadi" or "express" alone names no train. */
function takeTrain(found: Findings, span: Tagged, { trains }: Directory, vocabulary: Vocabulary): boolean {
  const words = found.message.wordsIn(span);
  const isKnown =
    trains.named(span.text).length > 0 ||
    !!vocabulary.trainSpeeds.within(words) ||
    !!vocabulary.trainKinds.within(words);
  const isName = words.some(
    ({ key }) => !/^\d/.test(key) && !isStopWord(key) && !vocabulary.filler.has(key) && !vocabulary.trainWords.has(key),
  );
  if (!isKnown && (span.role === 'not' || !isName)) return false;
  found.add(span, 'train', span.text.slice(0, 100));
  return true;
}

/** Main stations and kinds of train are unmistakable, so they count even where the reader has given them no role. */
function findUntagged(found: Findings, { stations }: Directory, { everydayWords, trainKinds }: Vocabulary): void {
  const { message } = found;
  for (const kind of freePhrases(message, trainKinds)) found.add(kind, 'train', kind.value);
  for (const at of message.words.keys()) {
    for (let end = Math.min(at + MOST_WORDS, message.words.length); end > at; end--) {
      const words = message.words.slice(at, end);
      const range = message.textRange(at, end);
      if (words.some(isMark) || !message.isFree(range) || everydayWords.has(joinKeys(words))) continue;
      const code = stations.findMain(joinKeys(words));
      if (code && message.roleOf(range) !== 'name') found.add(range, 'place', code);
    }
  }
}

/** Turns the reader's places and trains into codes and names. A place that is not known is never passed over. */
export function findNames(found: Findings, directory: Directory, vocabulary: Vocabulary): void {
  const { message } = found;
  const hasNumber = found.mentions.some(({ slot, isRuledOut }) => slot === 'train' && !isRuledOut);
  for (const span of message.withRole('train')) {
    if (hasNumber) message.claim(span);
    else takeTrain(found, span, directory, vocabulary);
  }
  for (const span of message.withRole('from', 'to', 'at', 'place', 'not')) {
    const words = message.wordsIn(span);
    // A name with no word beside it, and no ending, shows no role.
    const isAlone = words.length === message.words.filter((word) => !isMark(word)).length;
    const isBare = isAlone && spellings(words, vocabulary).length === 1;
    const slot = isBare ? 'place' : SLOTS_BY_ROLE[span.role as keyof typeof SLOTS_BY_ROLE];
    const isMain = spellings(words, vocabulary).some((name) => directory.stations.findMain(name));
    if (span.role === 'not' && !isMain && takeTrain(found, span, directory, vocabulary)) continue;
    const match = findPlace(words, directory, vocabulary);
    // "Telangana wali" is a train, though it sounds like a place.
    if (!match && directory.trains.named(span.text).length && takeTrain(found, span, directory, vocabulary)) continue;
    if (match === 'none' || (!match && span.role === 'not')) continue;
    found.add(span, slot, match?.code);
    const { start, end } = message.original(span);
    const place = message.typed.slice(start, end);
    if (!match) found.mistake('unknown_place', () => ({ place }));
    else if (match.isTown && span.role !== 'not') {
      found.remarks.push({
        reply: 'railhead',
        values: (wording) => ({ town: place, station: wording.station(match.code) }),
      });
    }
  }
  findUntagged(found, directory, vocabulary);
}
