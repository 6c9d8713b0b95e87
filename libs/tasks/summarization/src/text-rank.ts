import { termVectors, type TermVector } from './term-vectors';

const DAMPING = 0.85;
const ROUNDS = 30;

/** Multiplies by the matrix of the sentences' cosines without building it, so that time stays linear. */
function throughNeighbours(
  vectors: readonly (readonly [number, number])[][],
  terms: number,
  values: number[],
): number[] {
  const totals = new Float64Array(terms);
  vectors.forEach((vector, at) => vector.forEach(([term, weight]) => (totals[term]! += weight * values[at]!)));
  return vectors.map((vector, at) =>
    vector.reduce((sum, [term, weight]) => sum + weight * (totals[term]! - weight * values[at]!), 0),
  );
}

function numbered(vectors: readonly TermVector[]): { rows: [number, number][][]; terms: number } {
  const ids = new Map<string, number>();
  const termId = (term: string): number => ids.get(term) ?? ids.set(term, ids.size).size - 1;
  const rows = vectors.map((vector) => [...vector].map(([term, weight]): [number, number] => [termId(term), weight]));
  return { rows, terms: ids.size };
}

/** PageRank over the sentences' TF-IDF cosines, scaled so that the best has 1. Walks restart more often near the top. */
export function textRank(sentences: readonly (readonly string[])[]): number[] {
  const { rows, terms } = numbered(termVectors(sentences));
  const degrees = throughNeighbours(rows, terms, new Array<number>(rows.length).fill(1));
  const restarts = rows.map((_, index) => 1 / (1 + index));
  let ranks = restarts;
  for (let round = 0; round < ROUNDS; round++) {
    const shares = ranks.map((rank, at) => (degrees[at]! > 1e-9 ? rank / degrees[at]! : 0));
    ranks = throughNeighbours(rows, terms, shares).map((flow, at) => (1 - DAMPING) * restarts[at]! + DAMPING * flow);
  }
  const best = ranks.reduce((most, rank) => Math.max(most, rank), 0);
  return ranks.map((rank) => rank / best);
}
