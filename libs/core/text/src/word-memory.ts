import { LRUCache } from 'lru-cache';

const LONGEST_WORD = 40;
const MOST_WORDS = 20_000;
// V8 copies a slice this short.
const LONGEST_COPIED_SLICE = 12;

/** A slice of a string keeps the whole of it alive, and a remembered word must not keep its caller's text. */
function detach(word: string): string {
  return word.length > LONGEST_COPIED_SLICE ? [...word].join('') : word;
}

/** What has been worked out for recent words, since most words recur. */
export class WordMemory<Value extends object | string> {
  private known: LRUCache<string, Value> | undefined;

  constructor(private readonly mostWords = MOST_WORDS) {}

  get(word: string): Value | undefined {
    return this.known?.get(word);
  }

  keep(word: string, value: Value): Value {
    // The cache allocates all its places at once, so a memory that is never used has none.
    if (word.length <= LONGEST_WORD) (this.known ??= new LRUCache({ max: this.mostWords })).set(detach(word), value);
    return value;
  }

  /** What is remembered for `word`, or else the result of `work`, which is given a copy of it that is safe to keep. */
  recall(word: string, work: (word: string) => Value): Value {
    return this.get(word) ?? this.keep(word, work(detach(word)));
  }
}
