import { findMatches, isStopWord, type Range, type Span } from '@bolchal/text';
import { findPii, findSpokenDigits, mergePii, type PiiRange, type PiiType } from '@bolchal/values';
import { changed, joinWords } from './rewrite';
import { isSpeltOut, speltLetters } from './spelling-out';
import type { TimedWord } from './transcript';

/** Finds a text's personal data, as the `pii` task does. */
export type PersonalFinder = (text: string) => Promise<readonly PiiRange[]>;

/** What was said just before, on the same channel and on another. Either may tell what kind of value follows. */
export type Earlier = { readonly own: string; readonly other: string };

/** Letters and digits that are read out, and how they would be typed. */
type Code = Range & { readonly value: string };

// An unbroken run this long is no amount, whatever a checksum says of it: one misheard digit spoils those.
const LONG_NUMBER = /(?<![\d,.])\d(?:[ -]?\d){7,}/g;
// A misheard digit breaks a number in two, so even this many in a row are hidden.
const FEWEST_DIGITS = 3;
const UNNAMED = 'number' as PiiType;

const isLetters = (word?: Span): word is Span => word !== undefined && speltLetters(word.text) !== undefined;

/** The letters that are spelt out at the start of `words`. */
function leadingLetters(words: readonly Span[]): Span[] {
  const end = words.findIndex((word) => !isLetters(word));
  const letters = words.slice(0, end < 0 ? undefined : end);
  return isSpeltOut(letters.map(({ text }) => text)) ? letters : [];
}

function withLetters(digits: Code, words: readonly Span[]): Code {
  const before = leadingLetters(words.filter(({ end }) => end < digits.start).reverse()).reverse();
  const following = words.filter(({ start }) => start > digits.end);
  // After letters and digits, even "के" or "जी" is a letter, as a PAN ends in one.
  const after =
    before.length && !isLetters(following[1]) ? following.slice(0, 1).filter(isLetters) : leadingLetters(following);
  const typed = (letters: readonly Span[]): string => letters.map(({ text }) => speltLetters(text)).join('');
  return {
    start: before[0]?.start ?? digits.start,
    end: after.at(-1)?.end ?? digits.end,
    value: typed(before) + digits.value + typed(after),
  };
}

function findCodes(text: string, { own, other }: Earlier): PiiRange[] {
  const words = findMatches(text, /\S+/g);
  function kindAfter(earlier: string, { start, value }: Code): PiiType | undefined {
    const said = `${earlier} ${text.slice(0, start)}${value}`;
    return findPii(said).find((found) => found.end === said.length && found.text.endsWith(value))?.type;
  }
  const kind = (code: Code): PiiType | undefined => kindAfter(own, code) ?? kindAfter(other, code);

  const long = findMatches(text, LONG_NUMBER).map((number) => ({ ...number, value: number.text }));
  return [...findSpokenDigits(text, FEWEST_DIGITS), ...long].map((digits) => {
    const code = withLetters(digits, words);
    // A password is often a word and some digits.
    const word = words.findLast(({ end }) => end < code.start);
    const joined = word && !isStopWord(word.text) && { ...code, start: word.start, value: word.text + code.value };
    if (joined && kind(joined) === 'password') return { ...joined, type: 'password' };
    return { ...code, type: kind(code) ?? kind(digits) ?? UNNAMED };
  });
}

/** What was found in a text that followed `earlier` and a space, placed in that text. */
function placedAfter(earlier: string, found: readonly PiiRange[]): PiiRange[] {
  const offset = earlier.length + 1;
  return found
    .map(({ type, start, end }) => ({ type, start: Math.max(0, start - offset), end: end - offset }))
    .filter(({ end }) => end > 0);
}

/** Hides personal data, and every code that is read out. */
export async function masked(
  words: readonly TimedWord[],
  earlier: Earlier,
  find: PersonalFinder,
): Promise<TimedWord[]> {
  const text = joinWords(words);
  const found = [
    ...placedAfter(earlier.own, await find(`${earlier.own} ${text}`)),
    ...placedAfter(earlier.other, findPii(`${earlier.other} ${text}`)),
    ...findCodes(text, earlier),
  ];
  const changes = mergePii(text, found).map((span) => ({ ...span, written: `[${span.type.toUpperCase()}]` }));
  return changed(words, changes);
}
