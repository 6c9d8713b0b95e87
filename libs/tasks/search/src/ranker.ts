import { roundScore } from '@bolchal/sequence';
import { Bm25 } from './bm25';
import { SignSketches } from './sign-sketches';
import { extractTerms, type TextModels } from './terms';

/** What is kept of a text to search it: its terms with spaces between, and its embedding in bytes. */
export type Entry = { readonly terms: string; readonly vector: Int8Array };
/** `entry` is its place in the order of adding. */
export type Hit = { readonly entry: number; readonly score: number };

const MEANING_WEIGHT = 0.6;
// No part of a vector of length 1 in some 400 dimensions comes near a half.
export const BYTE_STEPS = 256;

// This many are scored exactly, and more for a long list of results. A rough score picks them from a larger index.
const LEAST_SHORTLIST = 4000;
const SHORTLIST_FOR_RESULT = 20;
const GRADES = 1024;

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

/** Scores are fused rather than ranks, so that a low best score can mean that nothing is relevant. */
function fuse(byMeaning: number, byWords: number): number {
  // Past 1 the words' score still orders passages, but adds little.
  const capped = byWords > 1 ? 1 - 0.05 / byWords : 0.95 * byWords;
  return MEANING_WEIGHT * byMeaning + (1 - MEANING_WEIGHT) * capped;
}

/** The places of at least `count` of the greatest grades, found by counting. A grade of 0 is never among them. */
function bestGraded(grades: Uint16Array, count: number): number[] {
  const tally = new Uint32Array(GRADES + 1);
  for (let place = 0; place < grades.length; place++) tally[grades[place]!]!++;
  let least = GRADES;
  for (let taken = tally[least]!; taken < count && least > 1;) taken += tally[--least]!;
  const places: number[] = [];
  for (let place = 0; place < grades.length; place++) if (grades[place]! >= least) places.push(place);
  return places;
}

/** Ranks texts by their words and by their meaning, across Devanagari, Hinglish and English. */
export class Ranker {
  private readonly byWords = new Bm25();
  private readonly sketches = new SignSketches();
  /** A removed entry leaves a gap. */
  private readonly vectors: (Int8Array | undefined)[] = [];

  constructor(entries: Iterable<Entry> = []) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry): void {
    this.byWords.add(termsIn(entry));
    this.sketches.add(entry.vector);
    this.vectors.push(entry.vector);
  }

  /** Takes the entries by their places. The others keep theirs. */
  remove(entries: ReadonlyMap<number, Entry>): void {
    this.byWords.remove(new Map([...entries].map(([place, entry]) => [place, termsIn(entry)])));
    for (const place of entries.keys()) this.vectors[place] = undefined;
  }

  /** Best first. */
  best(query: Entry, count: number, accepts?: (entry: number) => boolean): Hit[] {
    const byWords = this.byWords.scores(termsIn(query));
    const estimates = this.sketches.estimates(query.vector);
    const grades = new Uint16Array(estimates.length);
    for (let entry = 0; entry < grades.length; entry++) {
      if (!this.vectors[entry] || (accepts && !accepts(entry))) continue;
      const rough = fuse(estimates[entry]! / BYTE_STEPS, byWords[entry]!);
      grades[entry] = Math.max(1, Math.min(GRADES, ((rough + 1) * GRADES) / 2));
    }
    return bestGraded(grades, Math.max(LEAST_SHORTLIST, SHORTLIST_FOR_RESULT * count))
      .map((entry) => ({ entry, score: fuse(similarity(this.vectors[entry]!, query.vector), byWords[entry]!) }))
      .sort((left, right) => right.score - left.score)
      .slice(0, count)
      .map(({ entry, score }) => ({ entry, score: roundScore(Math.max(score, 0)) }));
  }
}
