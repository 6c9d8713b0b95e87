import { WordMemory } from '@bolchal/text';
import type { Tokenizer } from 'tokenizers';

/** Splits words into the trunk's subword ids. Most words recur, so their ids are remembered. */
export class PieceSplitter {
  private readonly known = new WordMemory<readonly number[]>();

  private constructor(private readonly tokenizer: Tokenizer) {}

  static async fromJson(json: string): Promise<PieceSplitter> {
    const { default: tokenizers } = await import('tokenizers');
    return new PieceSplitter(tokenizers.Tokenizer.fromString(json));
  }

  async split(words: readonly string[]): Promise<(readonly number[])[]> {
    const pieces = words.map((word) => this.known.get(word));
    const missing = [...new Set(words.filter((_, index) => !pieces[index]))];
    const fresh = new Map<string, number[]>(missing.map((word) => [word, []]));
    if (missing.length) {
      const encoding = await this.tokenizer.encode(missing.join(' '));
      const owners = encoding.getWordIds();
      encoding.getIds().forEach((id: number, index: number) => fresh.get(missing[owners[index]!]!)!.push(id));
    }
    for (const [word, ids] of fresh) this.known.keep(word, ids);
    return words.map((word, index) => pieces[index] ?? fresh.get(word)!);
  }
}
