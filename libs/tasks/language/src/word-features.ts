const LONGEST_GRAM = 5;
const EDGE = 0x20;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A word as the model reads it: lower case, with no apostrophes or joiners, and a stretched letter only doubled. */
export function wordForm(word: string): string {
  return word
    .toLowerCase()
    .replace(/['’.\u200c\u200d]/g, '')
    .replace(/(.)\1{2,}/g, '$1$1');
}

/** Calls `visit` with the bucket of each character n-gram of a word, and of the whole word. */
export function visitFeatures(form: string, bits: number, visit: (bucket: number) => void): void {
  const toBucket = (hash: number): number => Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> (32 - bits);
  let whole = ~FNV_OFFSET;
  for (let start = -1; start < form.length; start++) {
    let hash = FNV_OFFSET;
    for (let end = start; end <= form.length && end < start + LONGEST_GRAM; end++) {
      hash = Math.imul(hash ^ (end < 0 || end === form.length ? EDGE : form.charCodeAt(end)), FNV_PRIME);
      visit(toBucket(hash));
    }
    if (start >= 0) whole = Math.imul(whole ^ form.charCodeAt(start), FNV_PRIME);
  }
  // Twice over, so that one collision cannot decide a common word.
  visit(toBucket(whole));
  visit(toBucket(Math.imul(whole, FNV_PRIME) + 1));
}

/** Turns scores into probabilities, in place. */
export function softmax(scores: Float64Array, scale = 1): Float64Array {
  let highest = -Infinity;
  let total = 0;
  for (const score of scores) highest = Math.max(highest, score);
  for (let index = 0; index < scores.length; index++) {
    total += scores[index] = Math.exp((scores[index]! - highest) * scale);
  }
  for (let index = 0; index < scores.length; index++) scores[index]! /= total;
  return scores;
}
