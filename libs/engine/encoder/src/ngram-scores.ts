import { crc32 } from 'node:zlib';
import { WordMemory } from '@bolchal/text';

const SHORTEST = 2;
const LONGEST = 5;
// A word that fills many windows would be hashed whole for each. The trunk still reads all of it.
const LONGEST_WORD = 100;

const hashed = new WordMemory<Uint32Array>();

function hashGrams(word: string): Uint32Array {
  const hashes = [crc32(`\t${word}`)];
  const letters = [...` ${word} `];
  for (let start = 0; start < letters.length; start++) {
    let gram = '';
    for (let size = 1; size <= LONGEST && start + size <= letters.length; size++) {
      gram += letters[start + size - 1];
      if (size >= SHORTEST) hashes.push(crc32(gram));
    }
  }
  return Uint32Array.from(hashes);
}

const hashedForm = (form: string): string => form.slice(0, LONGEST_WORD).replace(/\d/g, '0');

/** The hashes of a word and of its runs of letters. All digits are alike. */
export const wordHashes = (form: string): Uint32Array => hashed.recall(hashedForm(form), hashGrams);

/** The buckets of a text's words, pairs of words and runs of letters, as tools/train/recipes/ngrams.py fills them. */
export function ngramBuckets(forms: readonly string[], buckets: number): Set<number> {
  const filled = new Set<number>();
  const words = forms.map(hashedForm);
  for (const [at, word] of words.entries()) {
    if (at) filled.add(crc32(`${words[at - 1]}\t${word}`) % buckets);
    for (const hash of hashed.recall(word, hashGrams)) filled.add(hash % buckets);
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
