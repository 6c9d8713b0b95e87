import { isStopWord } from '@bolchal/text';

export type TermVector = ReadonlyMap<string, number>;

export const isWord = (form: string): boolean => /^[\p{L}\p{N}]/u.test(form);
export const wordPairs = (words: readonly string[]): string[] =>
  words.slice(1).map((word, at) => `${words[at]} ${word}`);

export function countTerms(terms: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

function ofLengthOne(vector: Map<string, number>): TermVector {
  let squares = 0;
  for (const weight of vector.values()) squares += weight ** 2;
  for (const [term, weight] of vector) vector.set(term, weight / Math.sqrt(squares));
  return vector;
}

/** Each sentence's TF-IDF vector, with rarity counted among the sentences. */
export function termVectors(sentences: readonly (readonly string[])[]): TermVector[] {
  const spread = countTerms(sentences.flatMap((words) => [...new Set(words)]));
  for (const word of spread.keys()) if (isStopWord(word)) spread.delete(word);
  return sentences.map((words) => {
    const vector = countTerms(words.filter((word) => spread.has(word)));
    for (const [word, count] of vector) {
      vector.set(word, (1 + Math.log(count)) * Math.log(1 + sentences.length / spread.get(word)!));
    }
    return ofLengthOne(vector);
  });
}

export function meanVector(vectors: readonly TermVector[]): TermVector {
  const total = new Map<string, number>();
  for (const vector of vectors) for (const [term, weight] of vector) total.set(term, (total.get(term) ?? 0) + weight);
  return ofLengthOne(total);
}

export function cosine(short: TermVector, long: TermVector): number {
  let total = 0;
  for (const [term, weight] of short) total += weight * (long.get(term) ?? 0);
  return total;
}
