import { createLinker, type Linker } from '@bolchal/entities';
import { lazily } from '@bolchal/runtime';
import { dot } from '@bolchal/sequence';
import { extractTerms, type TextModels } from '@bolchal/search';
import { findMoney } from '@bolchal/values';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';

export const OTHER = 'other';
const MOST_CATEGORIES = 100;
const MOST_EXAMPLES = 3000;

const phrase = z
  .string()
  .trim()
  .max(80)
  .regex(/[\p{L}\p{N}]/u, 'Give a word or a phrase');
const listed = z.string().transform((line) => line.split(',').filter((part) => part.trim()));

/** Each category's name, with examples as a list or with commas between. */
export const categoriesSchema = z
  .record(phrase, z.union([z.array(z.string()), listed, z.null().transform(() => [])]).pipe(z.array(phrase)))
  .refine((all) => Object.keys(all).length > 0, 'Give at least one category')
  .refine((all) => Object.keys(all).length <= MOST_CATEGORIES, `Give at most ${MOST_CATEGORIES} categories`)
  .refine((all) => Object.values(all).flat().length <= MOST_EXAMPLES, `Give at most ${MOST_EXAMPLES} examples`);
export type Categories = Readonly<Record<string, readonly string[]>>;

type Models = TextModels & { frequency(word: string): Promise<number> };
type Example = { readonly category: string; readonly text: string };

const LEAST_SIMILARITY = 0.88;
// A word this common is not a slip for another: "weather" is no "waiter".
const COMMON_WORD = 3e-6;
const LONGEST_EXAMPLE_WORDS = 4;
const SHORTEST_MISSPELT = 5;
const MOST_REMEMBERED = 50_000;

/** Puts a term in a category by its words, or else by their sound, or else by its meaning. */
export class Categorizer {
  private readonly examples: Example[];
  private readonly bySound: Linker;
  private readonly known = new LRUCache<string, string>({
    max: MOST_REMEMBERED,
    fetchMethod: (term) => this.find(term),
    ignoreFetchAbort: true,
  });
  /** The place of the first example with each run of words. */
  private readonly places = lazily(async () => {
    const keys = await Promise.all(this.examples.map(({ text }) => this.searchTerms(text)));
    return new Map(keys.map((words, place) => [words.join(' '), place] as const).reverse());
  });
  private readonly vectors = lazily(() => Promise.all(this.examples.map(({ text }) => this.models.embed(text))));

  constructor(
    categories: Categories,
    private readonly models: Models,
  ) {
    const all = Object.entries(categories);
    this.examples = all.flatMap(([category, texts]) => [category, ...texts].map((text) => ({ category, text })));
    this.bySound = createLinker(all.map(([id, texts]) => ({ id, names: [id, ...texts] })));
  }

  categorize(term: string): Promise<string> {
    const key = findMoney(term).length ? 'price' : term.toLowerCase();
    // A copy, since V8 would keep the whole review that the term was cut from.
    return this.known.forceFetch(String(Buffer.from(key)));
  }

  private async find(term: string): Promise<string> {
    return (await this.byWords(term)) ?? (await this.byMisspelling(term)) ?? (await this.byMeaning(term)) ?? OTHER;
  }

  private async searchTerms(text: string): Promise<string[]> {
    const words = await extractTerms(text, this.models);
    return words.length ? words : [text.toLowerCase()];
  }

  /** The longest example inside the term wins, and then the first listed. */
  private async byWords(term: string): Promise<string | undefined> {
    const [words, places] = await Promise.all([this.searchTerms(term), this.places()]);
    for (let size = Math.min(words.length, LONGEST_EXAMPLE_WORDS); size > 0; size--) {
      const runs = words.slice(size - 1).map((_, start) => words.slice(start, start + size).join(' '));
      const found = this.examples[Math.min(...runs.map((run) => places.get(run) ?? Infinity))];
      if (found) return found.category;
    }
    return undefined;
  }

  private async byMisspelling(term: string): Promise<string | undefined> {
    for (const word of [term, ...term.split(/\s+/)].filter(({ length }) => length >= SHORTEST_MISSPELT)) {
      const match = this.bySound(word);
      if (match && (word.includes(' ') || (await this.models.frequency(word)) < COMMON_WORD)) return match.id;
    }
    return undefined;
  }

  private async byMeaning(term: string): Promise<string | undefined> {
    const [vector, examples] = await Promise.all([this.models.embed(term), this.vectors()]);
    const similarities = examples.map((example) => dot(vector, example));
    const best = Math.max(...similarities);
    return best >= LEAST_SIMILARITY ? this.examples[similarities.indexOf(best)]!.category : undefined;
  }
}
