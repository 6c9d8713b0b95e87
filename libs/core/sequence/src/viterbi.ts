import { softmax } from './probabilities';

/**
 * A linear chain: each position's score for each state, and `transitions[from][to]`, all as logarithms;
 * `-Infinity` forbids. The chain starts and ends as if beside state 0.
 */
export type Chain = {
  readonly emissions: readonly ArrayLike<number>[];
  readonly transitions: readonly (readonly number[])[];
};

/** The best-scoring state for each position. */
export function viterbi({ emissions, transitions }: Chain): number[] {
  let best = transitions.map((_, state) => (state === 0 ? 0 : -Infinity));
  const bestOrigin = (to: number): number => {
    let origin = 0;
    for (let from = 1; from < best.length; from++) {
      if (best[from]! + transitions[from]![to]! > best[origin]! + transitions[origin]![to]!) origin = from;
    }
    return origin;
  };
  const origins = emissions.map((scores) => {
    const step = best.map((_, to) => bestOrigin(to));
    best = step.map((from, to) => best[from]! + transitions[from]![to]! + scores[to]!);
    return step;
  });
  const path = new Array<number>(emissions.length);
  for (let position = path.length - 1, state = bestOrigin(0); position >= 0; position--) {
    path[position] = state;
    state = origins[position]![state]!;
  }
  return path;
}

function normalized(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** For each position, the probability of each state over all paths (the forward-backward algorithm). */
export function marginals({ emissions, transitions }: Chain): number[][] {
  const local = emissions.map((scores) => softmax(Array.from(scores)));
  const forwards = transitions.map((row) => row.map(Math.exp));
  const backwards = forwards.map((row, to) => row.map((_, from) => forwards[from]![to]!));

  /** What the positions passed so far say of each next one. */
  function sweep(steps: readonly number[][], moves: readonly number[][]): number[][] {
    let arriving = moves[0]!;
    return steps.map((step) => {
      const before = arriving;
      const here = normalized(step.map((weight, state) => weight * before[state]!));
      arriving = here.map((_, to) => here.reduce((sum, weight, from) => sum + weight * moves[from]![to]!, 0));
      return before;
    });
  }
  const left = sweep(local, forwards);
  const right = sweep(local.toReversed(), backwards).reverse();
  return local.map((step, at) =>
    normalized(step.map((weight, state) => weight * left[at]![state]! * right[at]![state]!)),
  );
}
