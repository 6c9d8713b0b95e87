import type { Reading, Role } from '@bolchal/nlp/apps';
import { isStopWord, normalize, normalizeMapped, type MappedText, type Range } from '@bolchal/text';

const FOLDS = { digits: true, nasals: true, nuktas: true };
const WORD = /[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?|[,;?!।\n]|\.(?= )/gu;

/** `key` is the word in lower case. Marks that end a clause are words too, so that nothing matches across them. */
export type Word = Range & { readonly text: string; readonly key: string };

/** Words to which the reader has given a role. */
export type Tagged = Range & { readonly role: Role; readonly text: string };

export const wordKeys = (text: string): string[] => normalize(text, FOLDS).toLowerCase().match(WORD) ?? [];
export const isMark = ({ key }: Word): boolean => !/[\p{L}\p{N}]/u.test(key);

/** Phrases of one or more words, each with a value. */
export class Phrases<Value = true> {
  private readonly values = new Map<string, Value>();
  private longest = 0;

  constructor(entries: Iterable<readonly [phrase: string, value: Value]>) {
    for (const [phrase, value] of entries) {
      const keys = wordKeys(phrase);
      this.values.set(keys.join(' '), value);
      this.longest = Math.max(this.longest, keys.length);
    }
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  get(key: string): Value | undefined {
    return this.values.get(key);
  }

  /** The longest phrase that starts at the word `at`, and the index of the word after it. */
  from(words: readonly Word[], at: number): { value: Value; end: number } | undefined {
    for (let end = Math.min(at + this.longest, words.length); end > at; end--) {
      const value = this.values.get(joinKeys(words.slice(at, end)));
      if (value !== undefined) return { value, end };
    }
    return undefined;
  }

  /** Whether a phrase ends just before the word `at`. */
  before(words: readonly Word[], at: number): boolean {
    const starts = Array.from({ length: Math.min(this.longest, at) }, (_, back) => at - back - 1);
    return starts.some((start) => this.values.has(joinKeys(words.slice(start, at))));
  }

  /** The value of the first phrase among the words. */
  within(words: readonly Word[]): Value | undefined {
    return words.map((_, at) => this.from(words, at)?.value).find((value) => value !== undefined);
  }
}

export const joinKeys = (words: readonly Word[]): string => words.map(({ key }) => key).join(' ');

/** A text while its values are being found. Each part of it can be claimed once. */
export class Message {
  readonly words: readonly Word[];
  readonly tagged: readonly Tagged[];
  /** The folded text, with spaces in place of what has been claimed. All ranges point into it. */
  rest: string;
  private readonly folded: MappedText;

  constructor(
    readonly typed: string,
    spans: Reading['spans'] = [],
  ) {
    this.folded = normalizeMapped(typed, FOLDS);
    this.rest = this.folded.text;
    this.words = Array.from(this.rest.matchAll(WORD), ({ 0: text, index: start }) => ({
      text,
      key: text.toLowerCase(),
      start,
      end: start + text.length,
    }));
    this.tagged = spans
      .map((span) => ({ ...this.fold(span), role: span.role }))
      .flatMap((span) => (span.end > span.start ? { ...span, text: this.rest.slice(span.start, span.end) } : []));
  }

  isFree({ start, end }: Range): boolean {
    return this.rest.slice(start, end) === this.folded.text.slice(start, end);
  }

  claim({ start, end }: Range): void {
    this.rest = this.rest.slice(0, start) + ' '.repeat(end - start) + this.rest.slice(end);
  }

  /** The role of the first span that touches a range. */
  roleOf({ start, end }: Range): Role | undefined {
    return this.tagged.find((span) => span.start < end && start < span.end)?.role;
  }

  /** The unclaimed spans that have one of the roles. */
  withRole(...roles: Role[]): Tagged[] {
    return this.tagged.filter((span) => roles.includes(span.role) && this.isFree(span));
  }

  /** The range of the words from `at` up to `end`. */
  textRange(at: number, end: number): Range {
    return { start: this.words[at]!.start, end: this.words[end - 1]!.end };
  }

  /** The index of a range's first word, and of the word after its last. */
  wordIndexes({ start, end }: Range): [at: number, end: number] {
    return [this.words.findIndex((word) => word.end > start), this.words.findLastIndex((word) => word.start < end) + 1];
  }

  wordsIn(range: Range): Word[] {
    return this.words.slice(...this.wordIndexes(range));
  }

  /** The unclaimed words that say something: neither stop words nor in one of the lists. */
  telling(...idle: Phrases<unknown>[]): Word[] {
    const says = (word: Word): boolean => !isStopWord(word.key) && !idle.some((phrases) => phrases.has(word.key));
    return this.words.filter((word) => !isMark(word) && this.isFree(word) && says(word));
  }

  original(range: Range): Range {
    return this.folded.original(range);
  }

  /** The whole words that a range of the typed text touches. */
  fold({ start, end }: Range): Range {
    const touched = this.words.filter((word) => {
      const typed = this.original(word);
      return !isMark(word) && typed.start < end && start < typed.end;
    });
    return { start: touched[0]?.start ?? 0, end: touched.at(-1)?.end ?? 0 };
  }
}
