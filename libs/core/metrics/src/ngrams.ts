export type Overlap = { shared: number; reference: number; hypothesis: number };

/** How many n-grams each side has, and how many they share; one that repeats counts no more often than in the other. */
export function ngramOverlap(reference: readonly string[], hypothesis: readonly string[], size: number): Overlap {
  const listGrams = (items: readonly string[]): string[] =>
    items.slice(size - 1).map((_, at) => items.slice(at, at + size).join(' '));
  const [wanted, given] = [listGrams(reference), listGrams(hypothesis)];
  const left = new Map<string, number>();
  for (const gram of wanted) left.set(gram, (left.get(gram) ?? 0) + 1);
  const shared = given.filter((gram) => left.get(gram) && left.set(gram, left.get(gram)! - 1)).length;
  return { shared, reference: wanted.length, hypothesis: given.length };
}
