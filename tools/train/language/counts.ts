export type Counts = Map<string, number>;

export function add<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

export function countItems(items: Iterable<string>): Counts {
  const counts: Counts = new Map();
  for (const item of items) add(counts, item);
  return counts;
}

export function sumCounts(counts: ReadonlyMap<unknown, number>): number {
  return [...counts.values()].reduce((total, count) => total + count, 0);
}

/** A weighted mean of distributions, which adds up to 1. Empty parts are left out. */
export function blend(parts: readonly (readonly [counts: Counts, weight: number])[]): Counts {
  const used = parts.filter(([counts]) => counts.size > 0);
  const totalWeight = used.reduce((total, [, weight]) => total + weight, 0);
  const blended: Counts = new Map();
  for (const [counts, weight] of used) {
    const scale = weight / totalWeight / sumCounts(counts);
    for (const [key, count] of counts) add(blended, key, count * scale);
  }
  return blended;
}

export function commonest(counts: Counts, size: number): Counts {
  return new Map([...counts].sort((left, right) => right[1] - left[1]).slice(0, size));
}

/** Rewrites each key to any number of keys, which share its count. */
export function mapKeys(counts: Counts, rewrite: (key: string) => readonly string[]): Counts {
  const mapped: Counts = new Map();
  for (const [key, count] of counts) {
    const keys = rewrite(key);
    for (const newKey of keys) add(mapped, newKey, count / keys.length);
  }
  return mapped;
}
