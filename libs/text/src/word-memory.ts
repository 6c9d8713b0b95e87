// V8 copies a slice this short; a longer one would keep the caller's whole text alive.
const LONGEST_WORD = 12;

/** What has been worked out for recent words, since most words recur. */
export class WordMemory<Value> {
  private readonly known = new Map<string, Value>();

  constructor(private readonly mostWords: number) {}

  get(word: string): Value | undefined {
    return this.known.get(word);
  }

  keep(word: string, value: Value): Value {
    if (this.known.size >= this.mostWords) this.known.clear();
    if (word.length <= LONGEST_WORD) this.known.set(word, value);
    return value;
  }
}
