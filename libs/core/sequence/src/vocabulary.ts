export const NO_NODE = -1;
export const UNKNOWN_WORD = -1;
const COST_STEP = 0.25;
const FIRST_PRINTABLE = 0x21;

/**
 * A unigram model of words, as a trie. In its text form each line has a word's cost, the number of letters that it
 * shares with the word before, and its other letters.
 */
export class Vocabulary {
  readonly letters: Uint16Array;
  readonly firstChild: Int32Array;
  readonly nextSibling: Int32Array;
  /** The number of the word that ends at each node. */
  readonly wordAt: Int32Array;
  /** The cost of the likeliest word at or under each node. */
  readonly bestCost: Float32Array;
  /** Each word's negative log probability. */
  readonly costs: number[] = [];

  constructor(readonly text: string) {
    const capacity = text.length + 1;
    this.letters = new Uint16Array(capacity);
    this.firstChild = new Int32Array(capacity).fill(NO_NODE);
    this.nextSibling = new Int32Array(capacity).fill(NO_NODE);
    this.wordAt = new Int32Array(capacity).fill(UNKNOWN_WORD);
    this.bestCost = new Float32Array(capacity).fill(Infinity);
    const path = [0];
    let size = 1;
    for (const line of text.split('\n')) {
      const cost = (line.charCodeAt(0) - FIRST_PRINTABLE) * COST_STEP;
      path.length = line.charCodeAt(1) - FIRST_PRINTABLE + 1;
      for (let index = 2; index < line.length; index++, size++) {
        const parent = path.at(-1)!;
        this.letters[size] = line.charCodeAt(index);
        this.nextSibling[size] = this.firstChild[parent]!;
        this.firstChild[parent] = size;
        path.push(size);
      }
      this.wordAt[path.at(-1)!] = this.costs.push(cost) - 1;
      for (const node of path) this.bestCost[node] = Math.min(this.bestCost[node]!, cost);
    }
  }

  static of(probabilities: ReadonlyMap<string, number>): Vocabulary {
    const lines = [...probabilities.keys()].sort().map((word, index, words) => {
      let shared = 0;
      while (shared < word.length && word[shared] === words[index - 1]?.[shared]) shared++;
      const cost = Math.round(-Math.log(probabilities.get(word)!) / COST_STEP);
      return String.fromCharCode(FIRST_PRINTABLE + cost, FIRST_PRINTABLE + shared) + word.slice(shared);
    });
    return new Vocabulary(lines.join('\n'));
  }

  /** The node that `letters` lead to from `node`, or `NO_NODE`. */
  walk(node: number, letters: string): number {
    for (let index = 0; index < letters.length && node !== NO_NODE; index++) {
      const letter = letters.charCodeAt(index);
      node = this.firstChild[node]!;
      while (node !== NO_NODE && this.letters[node] !== letter) node = this.nextSibling[node]!;
    }
    return node;
  }

  probabilityOf(word: string): number {
    return Math.exp(-(this.costs[this.numberOf(word)] ?? Infinity));
  }

  numberOf(word: string): number {
    return this.wordAt[this.walk(0, word)] ?? UNKNOWN_WORD;
  }
}
