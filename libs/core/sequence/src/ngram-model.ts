/** The token that starts and ends every sequence. */
export const BOUNDARY = 0;
/** The state with no history. */
export const NO_CONTEXT = 0;
/** Costs are stored in one byte, in these steps of a natural logarithm. */
export const COST_STEP = 0.125;

/** A trie of n-grams in breadth-first order. Node 0 is the root, and its children are all the tokens, in order. */
export type NgramTables = {
  readonly tokens: Uint32Array;
  readonly childCounts: Uint32Array;
  readonly costs: Uint8Array;
  readonly backoffs: Uint8Array;
};

/** A back-off n-gram model over integer tokens, walked as an automaton. A cost is a negative log probability. */
export class NgramModel {
  /** The state at the start of a sequence. */
  readonly start = BOUNDARY + 1;
  /** The state that the last call of `step` led to. */
  next = NO_CONTEXT;
  private readonly firstChild: Uint32Array;
  /** Each n-gram without its first token. */
  private readonly shorter: Uint32Array;

  constructor(readonly tables: NgramTables) {
    const { tokens, childCounts } = tables;
    this.firstChild = new Uint32Array(tokens.length + 1).fill(1);
    this.shorter = new Uint32Array(tokens.length);
    for (let node = 0; node < tokens.length; node++) {
      const end = (this.firstChild[node + 1] = this.firstChild[node]! + childCounts[node]!);
      for (let child = this.firstChild[node]!; node > 0 && child < end; child++) {
        this.shorter[child] = this.find(this.shorter[node]!, tokens[child]!);
      }
    }
  }

  /** The cost of `token` in `state`. The new state is left in `next`: a search calls this too often to allocate. */
  step(state: number, token: number): number {
    const { costs, backoffs, childCounts } = this.tables;
    let cost = 0;
    let node = this.find(state, token);
    while (node < 0) {
      cost += backoffs[state]!;
      state = this.shorter[state]!;
      node = this.find(state, token);
    }
    cost += costs[node]!;
    while (node > 0 && childCounts[node] === 0) node = this.shorter[node]!;
    this.next = node;
    return cost * COST_STEP;
  }

  /** The cost of a whole sequence, its end included. */
  cost(sequence: Iterable<number>): number {
    let total = 0;
    this.next = this.start;
    for (const token of sequence) total += this.step(this.next, token);
    return total + this.step(this.next, BOUNDARY);
  }

  private find(state: number, token: number): number {
    if (state === NO_CONTEXT) return token + 1;
    const { tokens } = this.tables;
    let low = this.firstChild[state]!;
    let high = this.firstChild[state + 1]!;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const found = tokens[middle]!;
      if (found === token) return middle;
      if (found < token) low = middle + 1;
      else high = middle;
    }
    return -1;
  }
}
