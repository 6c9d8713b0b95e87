import { crc32 } from 'node:zlib';

const [SHORTEST, LONGEST] = [2, 5];

/** The buckets of a text's words, pairs of words and runs of letters, as tools/train/recipes/ngrams.py fills them. */
export function ngramBuckets(forms: readonly string[], buckets: number): Set<number> {
  const filled = new Set<number>();
  const add = (gram: string): unknown => filled.add(crc32(gram) % buckets);
  const words = forms.map((form) => form.replace(/\d/g, '0'));
  words.slice(1).forEach((word, before) => add(`${words[before]}\t${word}`));
  for (const word of new Set(words)) {
    add(`\t${word}`);
    const letters = [...` ${word} `];
    for (let start = 0; start < letters.length; start++) {
      let gram = '';
      for (let size = 1; size <= LONGEST && start + size <= letters.length; size++) {
        gram += letters[start + size - 1];
        if (size >= SHORTEST) add(gram);
      }
    }
  }
  return filled;
}

/** A linear model's score for each label. `weights` holds those of one bucket after another. */
export function ngramScores(forms: readonly string[], weights: Int8Array, labels: number): number[] {
  const filled = ngramBuckets(forms, weights.length / labels);
  const sums = new Int32Array(labels);
  for (const bucket of filled)
    for (let label = 0; label < labels; label++) sums[label]! += weights[bucket * labels + label]!;
  return Array.from(sums, (sum) => sum / Math.sqrt(filled.size));
}
