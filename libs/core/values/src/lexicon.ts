import { normalize } from '@bolchal/text';
import { tokenize, type Reading, type Tokens } from './tokens';

/**
 * Spellings are separated by spaces, and `_` joins the words of a phrase.
 * A leading `~` marks romanized Hindi, whose usual respellings (aa as a, ee as i, z as j and so on) count too.
 */
export type Spellings = string;

const RESPELLINGS = [
  [/aa/g, 'a'],
  [/ee/g, 'i'],
  [/oo/g, 'u'],
  [/z/g, 'j'],
  [/v/g, 'w'],
  [/chh/g, 'ch'],
] as const;

const SHORTEST_STEM = 4;
const LONGEST_ENDING = 6;

function expand(spelling: string): string[] {
  if (!spelling.startsWith('~')) return [spelling];
  return RESPELLINGS.reduce(
    (forms, [from, to]) => [...new Set([...forms, ...forms.map((form) => form.replace(from, to))])],
    [spelling.slice(1)],
  );
}

/** Looks up words and phrases among tokens. The longest phrase wins, and then the first listed. */
export class Lexicon<Value> {
  private readonly phrases = new Map<string, { keys: string[]; value: Value }[]>();

  constructor(entries: Iterable<readonly [Value, Spellings]>) {
    for (const [value, spellings] of entries) {
      for (const spelling of normalize(spellings).trim().split(/\s+/).flatMap(expand)) {
        const keys = tokenize(spelling.replaceAll('_', ' ')).map(({ key }) => key);
        const alike = [...(this.phrases.get(keys[0]!) ?? []), { keys, value }];
        this.phrases.set(
          keys[0]!,
          alike.sort((left, right) => right.keys.length - left.keys.length),
        );
      }
    }
  }

  /** A lexicon that only says whether a word is in it. */
  static of(spellings: Spellings): Lexicon<true> {
    return new Lexicon([[true, spellings]]);
  }

  /** A lexicon whose values count up from `first`, one for each line. */
  static numbered(lines: string, first: number): Lexicon<number> {
    return new Lexicon(
      lines
        .trim()
        .split('\n')
        .map((line, index) => [first + index, line] as const),
    );
  }

  read(tokens: Tokens, at: number): Reading<Value> | undefined {
    const token = tokens[at];
    const phrases = token && this.phrases.get(token.key);
    const found = phrases?.find(({ keys }) => keys.every((key, offset) => tokens[at + offset]?.key === key));
    return found && { value: found.value, end: at + found.keys.length };
  }

  /** Reads a word of an Indic script that has a case ending or a particle joined on, as in பாஸ்வேர்டை and ওটিপিটা. */
  readInflected(tokens: Tokens, at: number): Reading<Value> | undefined {
    const key = tokens[at]?.key ?? '';
    if (key < '\u0900') return undefined;
    for (let length = key.length - 1; length >= Math.max(SHORTEST_STEM, key.length - LONGEST_ENDING); length--) {
      const word = this.phrases.get(key.slice(0, length))?.find(({ keys }) => keys.length === 1);
      if (word) return { value: word.value, end: at + 1 };
    }
    return undefined;
  }

  has(tokens: Tokens, at: number): boolean {
    return this.read(tokens, at) !== undefined;
  }

  /** The index after the phrase at `at`, or `at` if there is none. */
  skip(tokens: Tokens, at: number): number {
    return this.read(tokens, at)?.end ?? at;
  }
}
