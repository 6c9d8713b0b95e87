// What the punctuation model sees. Training calls these same functions.
import { crc32 } from 'node:zlib';
import { isNumberWord } from '@bolchal/values';
import { soundForm } from '../ctc/word-scorer';

/** Each feature has a slot of weights, which it may share with others. */
export const SLOTS = 1 << 21;
export const WORDS_AHEAD = 3;
// A sentence's first words say the most about whether it asks; past this many, more add nothing.
export const WORDS_BEHIND = 40;

/** Words that sound alike are one word, and so are all numbers and all masks. */
export function punctuationToken(word: string): string {
  return /^[\d[]/.test(word) || isNumberWord(word) ? '0' : soundForm(word.toLowerCase());
}

const slots = (features: readonly string[]): number[] => features.map((feature) => crc32(feature) % SLOTS);
const ending = (word = ''): string => word.slice(-2);

/** For the gap after `sentence`, the words since the last sentence ended. Live audio does not know what is `ahead`. */
export function gapFeatures(sentence: readonly string[], ahead: readonly string[]): number[] {
  const [last, second = '^', third = '^'] = sentence.slice(-3).reverse();
  const [next, afterNext, thirdNext] = ahead;
  const length = Math.round(2 * Math.log2(sentence.length));
  const behind = [
    `last ${last}`,
    `second ${second}`,
    `third ${third}`,
    `two ${second} ${last}`,
    `three ${third} ${second} ${last}`,
    `ending ${ending(last)}`,
    `endings ${ending(second)} ${ending(last)}`,
    `ending before ${ending(second)} ${last}`,
    `length ${length}`,
    `length ${length} ${last}`,
    `first ${sentence[0]}`,
    // A word such as "अगर" or "जो" promises another clause.
    ...new Set(sentence.slice(0, -1).map((word) => `earlier ${word}`)),
  ];
  if (next === undefined) return slots([...behind, 'open', `open ${last}`, `open ${second} ${last}`]);
  return slots([
    ...behind,
    'closed',
    `next ${next}`,
    `next ending ${ending(next)}`,
    `next beginning ${next.slice(0, 3)}`,
    `after next ${afterNext}`,
    `third next ${thirdNext}`,
    `next two ${next} ${afterNext}`,
    `later two ${afterNext} ${thirdNext}`,
    `across ${last} ${next}`,
    `across ending ${ending(last)} ${next}`,
    `across to ending ${last} ${ending(next)}`,
    `across endings ${ending(last)} ${ending(next)}`,
    `skip ${last} ${afterNext}`,
    `two across ${second} ${last} ${next}`,
    `across two ${last} ${next} ${afterNext}`,
    `length ${length} next ${next}`,
    `first ${sentence[0]} next ${next}`,
    `next ${next} then ending ${ending(afterNext)}`,
    `next ${next} third ${thirdNext}`,
    `later endings ${ending(afterNext)} ${ending(thirdNext)}`,
    `endings ${ending(second)} ${last} next ${next}`,
    `repeated ${ahead.slice(0, 2).map((word) => sentence.includes(word))}`,
  ]);
}

/** For whether a whole sentence is a question. */
export function sentenceFeatures(sentence: readonly string[]): number[] {
  const words = ['^', ...sentence, '$'];
  const pairs = words.slice(1).map((word, index) => `pair ${words[index]} ${word}`);
  const nearEnd = sentence.slice(-4).map((word) => `near end ${word}`);
  return slots([...new Set([...words.map((word) => `has ${word}`), ...pairs, ...nearEnd])]);
}
