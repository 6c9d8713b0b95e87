import { openModelFolder, writeModel } from '@bolchal/runtime';
import { BolchalError, type Span } from '@bolchal/text';
import { z } from 'zod';
import type { AnswerCheck } from './answers/answer-check';
import { announceRemaking } from './remaking';
import { makeEntry, Ranker, type Entry } from './ranker';
import type { EmbeddingModels } from './terms';
import { matcher, type Where } from './where';

/** Any other fields, such as its source, come back with it. */
export type Passage = { readonly text: string } & Readonly<Record<string, unknown>>;
/** `index` is the passage's place among those that were indexed. It can change once some are removed. */
export type Found = Passage & { score: number; index: number };
/** A sentence, as a span of its passage's text. `score` is the chance that the passage answers the question. */
export type Answer = Span & { score: number; passage: Found };

export type IndexModels = EmbeddingModels & { answerCheck(): Promise<AnswerCheck> };
type Given = readonly (string | Passage)[];
type Progress = { readonly onProgress?: (fraction: number) => void };
type Item = Entry & { readonly passage: Passage };

export const INDEX_NAME = 'search-index';
const MOST_PASSAGES = 500_000;
const settingsSchema = z.object({ version: z.literal(1), embeddings: z.string() });
/** Below this, the best passage is more often beside the point than not. */
export const LEAST_RELEVANT = 0.33;
const PASSAGES_READ_FOR_ANSWER = 6;

function checkSize(size: number): void {
  if (size <= MOST_PASSAGES) return;
  const limit = MOST_PASSAGES.toLocaleString('en');
  throw new BolchalError('too_large', `An index holds at most ${limit} passages. Make several.`);
}

function removalMatcher(where: Where): (passage: Passage) => boolean {
  const matches = matcher(where);
  if (Object.keys(where).length) return matches;
  throw new BolchalError('invalid_input', 'Name a field of the passages to remove, such as { "id": 7 }.');
}

export class SearchIndex {
  private ranker = new Ranker();
  /** In the ranker's order. A removed passage leaves a gap. */
  private items: (Item | undefined)[] = [];
  private count = 0;

  private constructor(private readonly models: IndexModels) {}

  static async of(given: Given, models: IndexModels, onProgress?: Progress['onProgress']): Promise<SearchIndex> {
    const index = new SearchIndex(models);
    await index.add(given, { onProgress });
    return index;
  }

  /** An index that other weights made is embedded again as it opens. */
  static async open(path: string, models: IndexModels, onProgress?: Progress['onProgress']): Promise<SearchIndex> {
    const folder = await openModelFolder(path, settingsSchema);
    const lines = String(await folder.read('passages.jsonl')).split('\n');
    const rows = lines.filter(Boolean).map((line) => JSON.parse(line) as [Passage, string]);
    if (folder.settings.embeddings !== models.embeddings) {
      announceRemaking(path, rows.length);
      const passages = rows.map(([passage]) => passage);
      return SearchIndex.of(passages, models, onProgress);
    }
    const vectors = new Int8Array(await folder.read('vectors.bin'));
    const width = vectors.length / rows.length;
    const index = new SearchIndex(models);
    index.insert(
      rows.map(([passage, terms], at) => ({ passage, terms, vector: vectors.subarray(at * width, (at + 1) * width) })),
    );
    return index;
  }

  get size(): number {
    return this.count;
  }

  async add(passages: Given, options: Progress = {}): Promise<void> {
    const items = await this.embed(passages, options);
    checkSize(this.count + items.length);
    this.insert(items);
  }

  /** Gives how many passages it removed. */
  remove(where: Where): number {
    const matching = this.matching(removalMatcher(where));
    this.discard(matching);
    return matching.size;
  }

  /** Removes and adds in one step, so that no search sees both or neither. Gives how many passages it removed. */
  async replace(where: Where, passages: Given, options: Progress = {}): Promise<number> {
    const matches = removalMatcher(where);
    const items = await this.embed(passages, options);
    const matching = this.matching(matches);
    checkSize(this.count - matching.size + items.length);
    this.discard(matching);
    this.insert(items);
    return matching.size;
  }

  async save(path: string): Promise<void> {
    const items = this.items.filter((item) => item !== undefined);
    const files = {
      'passages.jsonl': Buffer.from(items.map(({ passage, terms }) => JSON.stringify([passage, terms])).join('\n')),
      'vectors.bin': Buffer.concat(items.map(({ vector }) => new Uint8Array(vector))),
    };
    writeModel(path, INDEX_NAME, files, { version: 1, embeddings: this.models.embeddings });
  }

  /** The best passages, best first. */
  async search(query: string, { top = 10, where }: { top?: number; where?: Where } = {}): Promise<Found[]> {
    if (!Number.isInteger(top) || top < 1)
      throw new BolchalError('invalid_input', '"top" must be a whole number above 0.');
    const matches = where === undefined ? undefined : matcher(where);
    const [asked] = await this.models.each([query], (text) => makeEntry(text, this.models));
    const hits = this.ranker.best(asked!, top, matches && ((entry) => matches(this.items[entry]!.passage)));
    return hits.map(({ entry, score }) => ({ ...this.items[entry]!.passage, score, index: entry }));
  }

  /** The sentence that answers a question, if any passage does. */
  async answer(question: string, { where }: { where?: Where } = {}): Promise<Answer | undefined> {
    const passages = await this.search(question, { top: PASSAGES_READ_FOR_ANSWER, where });
    const texts = passages.map(({ text }) => text);
    const [verdicts] = await this.models.each([question], async () =>
      (await this.models.answerCheck()).judge(question, texts),
    );
    const answers = verdicts!.flatMap((verdict, at) => (verdict ? { ...verdict, passage: passages[at]! } : []));
    // Among passages that all answer, the check tells little, and the nearer one is the better.
    const worth = ({ score, passage }: Answer): number => score + passage.score;
    return answers.sort((left, right) => worth(right) - worth(left))[0];
  }

  private async embed(given: Given, { onProgress }: Progress): Promise<Item[]> {
    if (!Array.isArray(given)) throw new BolchalError('invalid_input', 'Give a list of passages.');
    checkSize(given.length);
    const passages = given.map((passage): Passage =>
      typeof passage === 'object' && passage ? passage : { text: passage },
    );
    const texts = passages.map(({ text }) => text);
    let done = 0;
    const entries = await this.models.each(texts, (text) =>
      makeEntry(text, this.models).finally(() => onProgress?.(++done / texts.length)),
    );
    return entries.map((entry, at) => ({ ...entry, passage: passages[at]! }));
  }

  private matching(matches: (passage: Passage) => boolean): Map<number, Item> {
    const found = new Map<number, Item>();
    this.items.forEach((item, place) => item && matches(item.passage) && found.set(place, item));
    return found;
  }

  private insert(items: readonly Item[]): void {
    for (const item of items) {
      this.items.push(item);
      this.ranker.add(item);
    }
    this.count += items.length;
  }

  private discard(items: ReadonlyMap<number, Item>): void {
    this.ranker.remove(items);
    for (const place of items.keys()) this.items[place] = undefined;
    this.count -= items.size;
    // An index that is edited all day must not grow without end.
    if (this.items.length <= 2 * this.count) return;
    this.items = this.items.filter((item) => item !== undefined);
    this.ranker = new Ranker(this.items as Item[]);
  }
}
