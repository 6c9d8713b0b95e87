// V8 copies a slice this short; a longer one would keep the caller's whole text alive.
const LONGEST_WORD = 12;
const MOST_WORDS = 20_000;

/** What has been worked out for recent words, since most words recur. */
export class WordMemory<Value> {
  private readonly known = new Map<string, Value>();

  get(word: string): Value | undefined {
    return this.known.get(word);
  }

  keep(word: string, value: Value): Value {
    if (this.known.size >= MOST_WORDS) this.known.clear();
    if (word.length <= LONGEST_WORD) this.known.set(word, value);
    return value;
  }
}
