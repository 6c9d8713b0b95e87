import type { Unit } from '@bolchal/transliteration';
import { evenSample } from '../../eval/splits';
import type { WordPair } from '../language/corpora';
import { add } from '../language/counts';

// By the number of Latin letters that one native letter stands for. It keeps the units small.
const LENGTH_PRIOR = [0.25, 1, 0.8, 0.4, 0.15];
const CHUNKS = 27 ** (LENGTH_PRIOR.length - 1);
const ROUNDS = 6;
const SAMPLE = 12_000;
const UNSEEN = 1e-6;
// Pairs that align worse than this for each letter are translations or slips.
const MOST_COST_PER_LETTER = 3.6;

/** The probability of a chunk of Latin letters given a native letter, under a key that packs both. */
type Table = Map<number, number>;
type Edge = { readonly from: number; readonly to: number; readonly key: number; readonly weight: number };

/** Every way for one native letter to take some Latin ones. A cell is `native * (latin length + 1) + latin`. */
function listEdges({ native, roman }: WordPair, table?: Table): Edge[] {
  const width = roman.length + 1;
  const isReached = new Uint8Array((native.length + 1) * width).fill(1, 0, 1);
  const edges: Edge[] = [];
  for (let from = 0; from < native.length * width; from++) {
    if (!isReached[from]) continue;
    const letter = (native.charCodeAt(Math.floor(from / width)) & 0xff) * CHUNKS;
    const start = from % width;
    for (let length = 0, chunk = 0; length < LENGTH_PRIOR.length && start + length < width; length++) {
      if (length) chunk = chunk * 27 + roman.charCodeAt(start + length - 1) - 96;
      const weight = LENGTH_PRIOR[length]! * (table ? (table.get(letter + chunk) ?? UNSEEN) : 1);
      if (weight <= UNSEEN && length > 2) continue;
      isReached[from + width + length] = 1;
      edges.push({ from, to: from + width + length, key: letter + chunk, weight });
    }
  }
  return edges;
}

const countCells = ({ native, roman }: WordPair): number => (native.length + 1) * (roman.length + 1);

/** One round of expectation maximization. */
function improve(pairs: readonly WordPair[], table?: Table): Table {
  const counts: Table = new Map();
  for (const pair of pairs) {
    const edges = listEdges(pair, table);
    const forward = new Float64Array(countCells(pair)).fill(1, 0, 1);
    const backward = new Float64Array(countCells(pair)).fill(1, -1);
    for (const { from, to, weight } of edges) forward[to]! += forward[from]! * weight;
    for (const { from, to, weight, key } of edges.reverse()) {
      backward[from]! += weight * backward[to]!;
      const share = (forward[from]! * weight * backward[to]!) / forward.at(-1)!;
      if (share > 1e-3) add(counts, key, share);
    }
  }
  const totals: Table = new Map();
  for (const [key, count] of counts) add(totals, Math.floor(key / CHUNKS), count);
  return new Map([...counts].map(([key, count]) => [key, count / totals.get(Math.floor(key / CHUNKS))!]));
}

function bestUnits(pair: WordPair, table: Table): Unit[] | undefined {
  const best = new Float64Array(countCells(pair)).fill(1, 0, 1);
  const before = new Int32Array(countCells(pair));
  for (const { from, to, weight } of listEdges(pair, table)) {
    if (best[from]! * weight > best[to]!) [best[to], before[to]] = [best[from]! * weight, from];
  }
  if (-Math.log(best.at(-1)!) > MOST_COST_PER_LETTER * (pair.native.length + 1)) return undefined;
  const width = pair.roman.length + 1;
  const units: Unit[] = [];
  // A silent native letter joins the unit before it, so that neither direction needs empty units.
  let silent = '';
  for (let cell = best.length - 1; cell > 0; cell = before[cell]!) {
    const latin = pair.roman.slice(before[cell]! % width, cell % width);
    silent = pair.native[Math.floor(before[cell]! / width)] + silent;
    if (!latin) continue;
    units.unshift([latin, silent]);
    silent = '';
  }
  return units.with(0, [units[0]![0], silent + units[0]![1]]);
}

/** Cuts each pair into units of matching letters, or gives nothing for a pair whose sides do not match. */
export function align(pairs: readonly WordPair[]): (Unit[] | undefined)[] {
  let table = improve(evenSample(pairs, SAMPLE / 3));
  for (let round = 2; round <= ROUNDS; round++) {
    table = improve(evenSample(pairs, round === ROUNDS ? SAMPLE * 3 : SAMPLE / 2), table);
  }
  return pairs.map((pair) => bestUnits(pair, table));
}
