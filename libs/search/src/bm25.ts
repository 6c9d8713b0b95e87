const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

/** Okapi BM25 over documents that are lists of terms. */
export class Bm25 {
  /** For each term, its count in each document that has it. */
  private readonly postings = new Map<string, Map<number, number>>();
  private readonly lengths: number[];
  private readonly meanLength: number;

  constructor(documents: readonly (readonly string[])[]) {
    this.lengths = documents.map(({ length }) => length);
    this.meanLength = this.lengths.reduce((total, length) => total + length, 0) / documents.length;
    for (const [document, terms] of documents.entries()) {
      for (const term of terms) {
        const counts = this.postings.get(term) ?? new Map<number, number>();
        this.postings.set(term, counts.set(document, (counts.get(document) ?? 0) + 1));
      }
    }
  }

  /** Each document's score, scaled so that one of ordinary length that holds every term once gets 1. */
  scores(query: readonly string[]): number[] {
    const scores = this.lengths.map(() => 0);
    let whole = 0;
    for (const term of new Set(query)) {
      const counts = this.postings.get(term) ?? new Map<number, number>();
      const rarity = Math.log(1 + (scores.length - counts.size + 0.5) / (counts.size + 0.5));
      whole += rarity;
      for (const [document, count] of counts) {
        const length = 1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * this.lengths[document]!) / this.meanLength;
        scores[document]! += (rarity * count * (SATURATION + 1)) / (count + SATURATION * length);
      }
    }
    return scores.map((score) => (whole ? score / whole : 0));
  }
}
