// Numbers in digits, and personal data hidden. Both join several words into one.
import { overlap, type Range } from '@bolchal/text';
import { findMoney, findNumbers, findPii, findSpokenDigits } from '@bolchal/values';
import type { TimedWord } from './transcript';

type Change = Range & { readonly written: string };

const textOf = (words: readonly TimedWord[]): string => words.map(({ text }) => text).join(' ');
// An unbroken run this long is no amount, whatever a checksum says of it: one misheard digit spoils those.
const LONG_NUMBER = /(?<![\d,.])\d(?:[ -]?\d){7,}/g;

/** Applies changes to the words' text. Of two that overlap, the first listed is made. */
function changed(words: readonly TimedWord[], wanted: readonly Change[]): TimedWord[] {
  const changes = wanted.filter((change, index) => !wanted.slice(0, index).some((other) => overlap(change, other)));
  const text = textOf(words);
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
  const text = textOf(words);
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

/** `earlier` is what was said just before, which may tell what kind of number follows. */
export function masked(words: readonly TimedWord[], earlier: string): TimedWord[] {
  const text = textOf(words);
  const hidden = (range: Range, type = 'number'): Change => ({ ...range, written: `[${type.toUpperCase()}]` });
  const typeOf = (start: number, digits: string): string | undefined => {
    const said = `${earlier} ${text.slice(0, start)}${digits}`;
    return findPii(said).find((found) => found.end === said.length && found.text.endsWith(digits))?.type;
  };
  // A misheard digit breaks a number in two, so even three in a row are hidden.
  const spoken = findSpokenDigits(text, 3).map((run) => hidden(run, typeOf(run.start, run.value)));
  const long = [...text.matchAll(LONG_NUMBER)].map(({ 0: digits, index: start }) =>
    hidden({ start, end: start + digits.length }, typeOf(start, digits)),
  );
  // Each pass sees what the one before left, so that no overlap leaves a part in the open.
  const withoutNumbers = changed(words, [...spoken, ...long]);
  return changed(
    withoutNumbers,
    findPii(textOf(withoutNumbers)).map((found) => hidden(found, found.type)),
  );
}
