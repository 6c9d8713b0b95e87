// Changes to a text of timed words, which may join several words into one.
import { overlap, type Range } from '@bolchal/text';
import { findMoney, findNumbers, findSpokenDigits } from '@bolchal/values';
import type { TimedWord } from './transcript';

type Change = Range & { readonly written: string };

export const joinWords = (words: readonly TimedWord[]): string => words.map(({ text }) => text).join(' ');

/** Applies changes to the words' text. Of two that overlap, the first listed is made. */
export function changed(words: readonly TimedWord[], wanted: readonly Change[]): TimedWord[] {
  const changes = wanted.filter((change, index) => !wanted.slice(0, index).some((other) => overlap(change, other)));
  const text = joinWords(words);
  const groups: (Range & { words: TimedWord[] })[] = [];
  let start = 0;
  for (const word of words) {
    const end = start + word.text.length;
    const last = changes.some((change) => change.start < start && change.end > start) ? groups.pop() : undefined;
    groups.push({ start: last?.start ?? start, end, words: [...(last?.words ?? []), word] });
    start = end + 1;
  }
  return groups.map((group) => {
    const own = changes.filter((change) => overlap(change, group)).sort((left, right) => right.start - left.start);
    const upToEnd = own.reduce(
      (rest, { start, end, written }) => rest.slice(0, start) + written + rest.slice(end),
      text.slice(0, group.end),
    );
    const [first] = group.words as [TimedWord];
    const confidence = first.confidence && Math.min(...group.words.map((word) => word.confidence!));
    return {
      ...first,
      text: upToEnd.slice(group.start),
      end: group.words.at(-1)!.end,
      ...(confidence && { confidence }),
    };
  });
}

/** A small number on its own stays a word: "ek" is also "a", and "do" is "give". */
export function withDigits(words: readonly TimedWord[]): TimedWord[] {
  const text = joinWords(words);
  const amounts = findMoney(text);
  const numbers = findNumbers(text).filter(
    (number) =>
      /^\p{L}/u.test(number.text) && (number.value >= 10 || amounts.some((amount) => overlap(amount, number))),
  );
  const found = [...findSpokenDigits(text).filter((run) => /\p{L}/u.test(run.text)), ...numbers];
  return changed(
    words,
    found.map(({ start, end, value }) => ({ start, end, written: String(value) })),
  );
}
