export type Hypothesis = { readonly cost: number };

export type BeamOptions<Item> = {
  /** The most hypotheses kept at a position. */
  readonly width: number;
  /** How much costlier than the best one an unfinished hypothesis may be. */
  readonly margin?: number;
  /** Hypotheses with one key have the same future, so only the cheapest is kept. */
  readonly keyOf?: (item: Item) => unknown;
};

/** The cheapest hypotheses that reach one position, cheapest first. */
export class Beam<Item extends Hypothesis> {
  readonly items: Item[] = [];
  /** Nothing that costs this much can enter; check it before building a hypothesis. */
  limit = Infinity;

  constructor(private readonly options: BeamOptions<Item>) {}

  add(item: Item): void {
    if (item.cost >= this.limit) return;
    const { items } = this;
    const { width, margin = Infinity, keyOf } = this.options;
    const rival = keyOf ? items.findIndex((other) => keyOf(other) === keyOf(item)) : -1;
    if (rival >= 0 && items[rival]!.cost <= item.cost) return;
    let place = rival >= 0 ? rival : items.length;
    for (; place > 0 && items[place - 1]!.cost > item.cost; place--) items[place] = items[place - 1]!;
    items[place] = item;
    const costliest = items[0]!.cost + margin;
    while (items.length > width || items.at(-1)!.cost > costliest) items.pop();
    this.limit = items.length === width ? items.at(-1)!.cost : costliest;
  }
}

/**
 * Searches from position 0 to `length`. `expand` adds a hypothesis's continuations to the beams of later positions.
 * Returns those that reach the end, cheapest first.
 */
export function beamSearch<Item extends Hypothesis>(
  start: Item,
  length: number,
  expand: (item: Item, position: number, beams: readonly Beam<Item>[]) => void,
  options: BeamOptions<Item>,
): Item[] {
  const beams = [...Array.from({ length }, () => new Beam(options)), new Beam({ ...options, margin: Infinity })];
  beams[0]!.add(start);
  for (let position = 0; position < length; position++) {
    for (const item of beams[position]!.items) expand(item, position, beams);
  }
  return beams[length]!.items;
}
