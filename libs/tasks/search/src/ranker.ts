import { roundScore } from '@bolchal/sequence';
import { Bm25 } from './bm25';
import { extractTerms, type TextModels } from './terms';

/** What is kept of a text to search it: its terms with spaces between, and its embedding in bytes. */
export type Entry = { readonly terms: string; readonly vector: Int8Array };
/** `entry` is its place in the order of adding. */
export type Hit = { readonly entry: number; readonly score: number };

const MEANING_WEIGHT = 0.6;
// No part of a vector of length 1 in some 400 dimensions comes near a half.
export const BYTE_STEPS = 256;

export const vectorBytes = (vector: ArrayLike<number>): Int8Array =>
  Int8Array.from(vector, (value) => Math.max(-127, Math.min(127, Math.round(value * BYTE_STEPS))));

export async function makeEntry(text: string, models: TextModels): Promise<Entry> {
  const [terms, vector] = await Promise.all([extractTerms(text, models), models.embed(text)]);
  return { terms: terms.join(' '), vector: vectorBytes(vector) };
}

const termsIn = ({ terms }: Entry): string[] => (terms ? terms.split(' ') : []);

function similarity(left: Int8Array, right: Int8Array): number {
  let total = 0;
  for (let at = 0; at < left.length; at++) total += left[at]! * right[at]!;
  return Math.min(total / BYTE_STEPS ** 2, 1);
}

/** Ranks texts by their words and by their meaning, across Devanagari, Hinglish and English. */
export class Ranker {
  private readonly byWords = new Bm25();
  private readonly vectors: Int8Array[] = [];

  constructor(entries: Iterable<Entry> = []) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry): void {
    this.byWords.add(termsIn(entry));
    this.vectors.push(entry.vector);
  }

  /** Best first. Scores are fused rather than ranks, so that a low best score can mean "no answer". */
  best(query: Entry, count: number, accepts?: (entry: number) => boolean): Hit[] {
    const scores = this.byWords.scores(termsIn(query)).map((byWords, entry) => {
      if (accepts && !accepts(entry)) return -Infinity;
      // Past 1 the words' score still orders passages, but adds little.
      const capped = byWords > 1 ? 1 - 0.05 / byWords : 0.95 * byWords;
      return MEANING_WEIGHT * similarity(this.vectors[entry]!, query.vector) + (1 - MEANING_WEIGHT) * capped;
    });
    const least = Math.max(scores.toSorted().at(-count) ?? -Infinity, -1);
    const hits: Hit[] = [];
    scores.forEach((score, entry) => score >= least && hits.push({ entry, score }));
    return hits
      .sort((left, right) => right.score - left.score)
      .slice(0, count)
      .map(({ entry, score }) => ({ entry, score: roundScore(Math.max(score, 0)) }));
  }
}
