import type { Alphabet, Frames } from './frames';

/** The costs that are added to the sound's, in its units. A state stands for the words so far. */
export type Scorer = {
  readonly start: number;
  /** A hopeful cost for an unfinished word, so that it competes fairly with finished ones. */
  guess(letters: string): number;
  finish(state: number, word: string): { readonly cost: number; readonly state: number };
};

/** A word being spelt after a state. Whatever reaches it has the same future. */
type Prefix = {
  readonly state: number;
  readonly tokens: readonly number[];
  readonly letters: string;
  readonly guess: number;
  readonly steps: ({ readonly to: Prefix; readonly cost: number } | undefined)[];
};

type History = { readonly word: readonly number[]; readonly earlier?: History };

/** The costs of the paths that end in a blank and in the prefix's last token, and the words of the cheapest part. */
type Paths = { prefix: Prefix; inBlank: number; inToken: number; total: number; best: number; history?: History };

const BEAM_WIDTH = 48;
const BEAM_MARGIN = 14;
const COSTLIEST_TOKEN = 12;

/** The cost of either of two paths. */
function either(left: number, right: number): number {
  const [low, high] = left < right ? [left, right] : [right, left];
  return high - low < 12 ? low - Math.log1p(Math.exp(low - high)) : low;
}

/** Prefix beam search. Gives each word as its tokens, and the cost of their sound and their scores together. */
export function searchWords(
  frames: Frames,
  { tokens, blank }: Alphabet,
  scorer: Scorer,
  costliestToken = COSTLIEST_TOKEN,
): { words: number[][]; cost: number } {
  const space = tokens.indexOf(' ');
  const starts = new Map<number, Prefix>();

  function startAfter(state: number): Prefix {
    if (!starts.has(state)) starts.set(state, { state, tokens: [], letters: '', guess: 0, steps: [] });
    return starts.get(state)!;
  }

  function newStep(prefix: Prefix, token: number): { to: Prefix; cost: number } {
    if (token === space) {
      const { cost, state } = prefix.letters ? scorer.finish(prefix.state, prefix.letters) : { ...prefix, cost: 0 };
      return { to: startAfter(state), cost: cost - prefix.guess };
    }
    const letters = prefix.letters + tokens[token];
    const to = {
      state: prefix.state,
      tokens: [...prefix.tokens, token],
      letters,
      guess: scorer.guess(letters),
      steps: [],
    };
    return { to, cost: to.guess - prefix.guess };
  }

  function advance(beam: readonly Paths[], frame: Float32Array): Paths[] {
    const next = new Map<Prefix, Paths>();
    let limit = Infinity;
    function add(prefix: Prefix, ending: 'inBlank' | 'inToken', cost: number, history?: History): void {
      if (cost >= limit) return;
      limit = Math.min(limit, cost + BEAM_MARGIN);
      let paths = next.get(prefix);
      if (!paths)
        next.set(prefix, (paths = { prefix, inBlank: Infinity, inToken: Infinity, total: 0, best: cost, history }));
      paths[ending] = either(paths[ending], cost);
      if (cost < paths.best) [paths.best, paths.history] = [cost, history];
    }

    const likely = tokens.flatMap((letters, token) => (letters && frame[token]! < costliestToken ? token : []));
    for (const { prefix, inBlank, inToken, total, history } of beam) {
      const last = prefix.tokens.at(-1);
      add(prefix, 'inBlank', total + frame[blank]!, history);
      if (last !== undefined) add(prefix, 'inToken', inToken + frame[last]!, history);
      for (const token of likely) {
        const heard = (token === last ? inBlank : total) + frame[token]!;
        if (heard >= limit) continue;
        const { to, cost } = (prefix.steps[token] ??= newStep(prefix, token));
        const endsWord = token === space && last !== undefined;
        add(to, 'inToken', heard + cost, endsWord ? { word: prefix.tokens, earlier: history } : history);
      }
    }
    for (const paths of next.values()) paths.total = either(paths.inBlank, paths.inToken);
    const kept = [...next.values()].filter(({ total }) => total < limit);
    return kept.sort((left, right) => left.total - right.total).slice(0, BEAM_WIDTH);
  }

  const first: Paths = { prefix: startAfter(scorer.start), inBlank: 0, inToken: Infinity, total: 0, best: 0 };
  const ended = frames.reduce(advance, [first]).map(({ prefix, total, history }) => {
    const { to, cost } = newStep(prefix, space);
    return {
      cost: total + cost + scorer.finish(to.state, '').cost,
      history: { word: prefix.tokens, earlier: history },
    };
  });
  const words: number[][] = [];
  const best = ended.reduce((least, each) => (each.cost < least.cost ? each : least));
  for (let history: History | undefined = best.history; history; history = history.earlier)
    if (history.word.length) words.push([...history.word]);
  return { words: words.reverse(), cost: best.cost };
}
