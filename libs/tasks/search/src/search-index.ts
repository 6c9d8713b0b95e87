import { openModelFolder, writeModel } from '@bolchal/runtime';
import { BolchalError, sentences, type Span } from '@bolchal/text';
import { z } from 'zod';
import { announceRemaking } from './remaking';
import { makeEntry, Ranker, type Entry } from './ranker';
import type { EmbeddingModels } from './terms';

/** Any other fields, such as its source, come back with it. */
export type Passage = { readonly text: string } & Readonly<Record<string, unknown>>;
/** `index` is the passage's place among those that were indexed. */
export type Found = Passage & { score: number; index: number };
/** A sentence, as a span of its passage's text. */
export type Answer = Span & { score: number; passage: Found };

export type IndexModels = EmbeddingModels;

export const INDEX_NAME = 'search-index';
const MOST_PASSAGES = 500_000;
const settingsSchema = z.object({ version: z.literal(1), embeddings: z.string() });
/** Below this, the best passage is more often beside the point than not. */
export const LEAST_RELEVANT = 0.33;
// One apt sentence is enough, however much else its passage says.
const SURE_SENTENCE = 0.5;
const PASSAGES_READ_FOR_ANSWER = 3;

export class SearchIndex {
  private readonly ranker: Ranker;

  private constructor(
    private readonly passages: readonly Passage[],
    private readonly entries: readonly Entry[],
    private readonly models: IndexModels,
  ) {
    this.ranker = new Ranker(entries);
  }

  static async of(
    given: readonly (string | Passage)[],
    models: IndexModels,
    onProgress?: (fraction: number) => void,
  ): Promise<SearchIndex> {
    if (!Array.isArray(given) || !given.length)
      throw new BolchalError('invalid_input', 'Give a list of at least one passage.');
    if (given.length > MOST_PASSAGES) {
      throw new BolchalError(
        'too_large',
        `An index holds at most ${MOST_PASSAGES.toLocaleString('en')} passages. Make several.`,
      );
    }
    const passages = given.map((passage): Passage =>
      typeof passage === 'object' && passage ? passage : { text: passage },
    );
    const texts = passages.map(({ text }) => text);
    let done = 0;
    const entries = await models.each(texts, (text) =>
      makeEntry(text, models).finally(() => onProgress?.(++done / texts.length)),
    );
    return new SearchIndex(passages, entries, models);
  }

  /** An index that other weights made is embedded again as it opens. */
  static async open(path: string, models: IndexModels, onProgress?: (fraction: number) => void): Promise<SearchIndex> {
    const folder = await openModelFolder(path, settingsSchema);
    const lines = String(await folder.read('passages.jsonl')).split('\n');
    const rows = lines.map((line) => JSON.parse(line) as [Passage, string]);
    const passages = rows.map(([passage]) => passage);
    if (folder.settings.embeddings !== models.embeddings) {
      announceRemaking(path, passages.length);
      return SearchIndex.of(passages, models, onProgress);
    }
    const vectors = new Int8Array(await folder.read('vectors.bin'));
    const width = vectors.length / rows.length;
    const entries = rows.map(([, terms], at) => ({ terms, vector: vectors.subarray(at * width, (at + 1) * width) }));
    return new SearchIndex(passages, entries, models);
  }

  get size(): number {
    return this.passages.length;
  }

  async save(path: string): Promise<void> {
    const lines = this.passages.map((passage, at) => JSON.stringify([passage, this.entries[at]!.terms]));
    const files = {
      'passages.jsonl': Buffer.from(lines.join('\n')),
      'vectors.bin': Buffer.concat(this.entries.map(({ vector }) => new Uint8Array(vector))),
    };
    writeModel(path, INDEX_NAME, files, { version: 1, embeddings: this.models.embeddings });
  }

  /** The best passages, best first. */
  async search(query: string, { top = 10 }: { top?: number } = {}): Promise<Found[]> {
    if (!Number.isInteger(top) || top < 1)
      throw new BolchalError('invalid_input', '"top" must be a whole number above 0.');
    return this.found(await this.read(query), top);
  }

  /** The sentence that answers a question best, if any passage is relevant at all. */
  async answer(question: string): Promise<Answer | undefined> {
    const asked = await this.read(question);
    const all = this.found(asked, PASSAGES_READ_FOR_ANSWER).flatMap((passage) => {
      const own = sentences(passage.text);
      // A passage of a FAQ matches by its question, which answers nothing.
      const stated = own.filter(({ text }) => !/\?\W*$/.test(text));
      return (stated.length ? stated : own).map((sentence) => ({ ...sentence, passage }));
    });
    const texts = all.map(({ text }) => text);
    const ranker = new Ranker(await this.models.each(texts, (text) => makeEntry(text, this.models)));
    const answers = ranker.best(asked, all.length).map(({ entry, score }) => ({ ...all[entry]!, score }));
    const worth = ({ score, passage }: Answer): number => score + 2 * passage.score;
    const apt = answers.filter(({ score, passage }) => passage.score >= LEAST_RELEVANT || score >= SURE_SENTENCE);
    return apt.sort((left, right) => worth(right) - worth(left))[0];
  }

  private async read(query: string): Promise<Entry> {
    return (await this.models.each([query], (text) => makeEntry(text, this.models)))[0]!;
  }

  private found(query: Entry, top: number): Found[] {
    return this.ranker.best(query, top).map(({ entry, score }) => ({ ...this.passages[entry]!, score, index: entry }));
  }
}
