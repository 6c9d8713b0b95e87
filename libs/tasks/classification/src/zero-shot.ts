import type { Classification } from '@bolchal/encoder';
import { extractTerms, type TextModels } from '@bolchal/search';
import { dot, roundScore, softmax } from '@bolchal/sequence';
import { BolchalError } from '@bolchal/text';
import { LRUCache } from 'lru-cache';

type Meaning = { readonly terms: readonly string[]; readonly vector: number[] };

const MOST_LABELS = 200;
const LONGEST_LABEL = 300;
const MOST_REMEMBERED = 2000;
const SHARPNESS = 14;
// What it adds to a label's likeness that the text holds all its words.
const WORD_BONUS = 0.15;

export function checkLabels(labels: unknown): string[] {
  const fits = (label: unknown): boolean =>
    typeof label === 'string' && /[\p{L}\p{N}]/u.test(label) && label.length <= LONGEST_LABEL && label.isWellFormed();
  const distinct = Array.isArray(labels) && labels.every(fits) ? [...new Set<string>(labels)] : [];
  if (distinct.length >= 2 && distinct.length <= MOST_LABELS) return distinct;
  const wanted = `from 2 to ${MOST_LABELS} different words or phrases, each of at most ${LONGEST_LABEL} characters`;
  throw new BolchalError('invalid_input', `The intent task needs "labels" (--labels a,b): ${wanted}.`);
}

/** Picks among labels that it has never seen, by the meaning of their names. */
export class ZeroShot {
  private readonly known = new LRUCache<string, Meaning>({
    max: MOST_REMEMBERED,
    fetchMethod: (label) => this.meaning(label),
    ignoreFetchAbort: true,
  });

  constructor(private readonly models: TextModels) {}

  /** `vector` is the text's embedding. */
  async decide(text: string, vector: number[], labels: readonly string[]): Promise<Classification> {
    const [terms, meanings] = await Promise.all([
      extractTerms(text, this.models),
      Promise.all(labels.map((label) => this.known.forceFetch(label))),
    ]);
    const said = new Set(terms);
    const likeness = meanings.map(
      (own) =>
        dot(own.vector, vector) +
        (WORD_BONUS * own.terms.filter((term) => said.has(term)).length) / (own.terms.length || 1),
    );
    const shares = softmax(likeness.map((each) => each * SHARPNESS)).map(roundScore);
    const score = Math.max(...shares);
    return {
      label: labels[shares.indexOf(score)]!,
      score,
      scores: Object.fromEntries(labels.map((label, at) => [label, shares[at]!])),
    };
  }

  private async meaning(label: string): Promise<Meaning> {
    const name = label.replace(/(?<=\p{Ll})(?=\p{Lu})|[_./-]+/gu, ' ');
    const [terms, vector] = await Promise.all([extractTerms(name, this.models), this.models.embed(name)]);
    return { terms, vector };
  }
}
