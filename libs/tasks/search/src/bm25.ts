const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

/** Okapi BM25 over documents that are lists of terms. */
export class Bm25 {
  /** For each term, the documents that have it, each followed by its count. */
  private readonly postings = new Map<string, number[]>();
  private readonly lengths: number[] = [];
  private totalLength = 0;
  private count = 0;

  add(terms: readonly string[]): void {
    const document = this.lengths.push(terms.length) - 1;
    this.totalLength += terms.length;
    this.count++;
    for (const term of terms) {
      const counts = this.postings.get(term);
      if (!counts) this.postings.set(term, [document, 1]);
      else if (counts.at(-2) === document) counts[counts.length - 1]!++;
      else counts.push(document, 1);
    }
  }

  /** Takes documents, with the terms that they were added with, out of the statistics. The others keep their numbers. */
  remove(documents: ReadonlyMap<number, readonly string[]>): void {
    for (const document of documents.keys()) this.totalLength -= this.lengths[document]!;
    this.count -= documents.size;
    for (const term of new Set([...documents.values()].flat())) {
      const left = this.postings.get(term)!.filter((_, at, all) => !documents.has(all[at - (at % 2)]!));
      if (left.length) this.postings.set(term, left);
      else this.postings.delete(term);
    }
  }

  /** Each document's score, scaled so that one of ordinary length that holds every term once gets 1. */
  scores(query: readonly string[]): Float64Array {
    const scores = new Float64Array(this.lengths.length);
    const meanLength = this.totalLength / this.count;
    let whole = 0;
    for (const term of new Set(query)) {
      const counts = this.postings.get(term) ?? [];
      const rarity = Math.log(1 + (this.count - counts.length / 2 + 0.5) / (counts.length / 2 + 0.5));
      whole += rarity;
      for (let at = 0; at < counts.length; at += 2) {
        const document = counts[at]!;
        const count = counts[at + 1]!;
        const length = 1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * this.lengths[document]!) / meanLength;
        scores[document]! += (rarity * count * (SATURATION + 1)) / (count + SATURATION * length);
      }
    }
    if (whole) for (let at = 0; at < scores.length; at++) scores[at]! /= whole;
    return scores;
  }
}
