import type { Piece } from '../cutter';
import type { CtcEngine } from './ctc-engine';
import { greedyWords } from './frames';
import { searchWords } from './prefix-search';

/** How well the Hindi model reads some speech. Noise only blurs its letters; another language gives sure ones that make no Hindi. */
export class Readability {
  letters = 0;
  private cost = 0;

  constructor(private readonly hindi: CtcEngine) {}

  /** For each letter heard, the cost of the best reading as Hindi. */
  get doubt(): number {
    return this.cost / (this.letters || 1);
  }

  /** Says whether the piece held any speech. */
  async add(piece: Piece): Promise<boolean> {
    const { alphabet, scorer } = this.hindi.model;
    const frames = await this.hindi.hear(piece);
    const { length } = greedyWords(frames, alphabet).flat();
    if (length)
      [this.letters, this.cost] = [this.letters + length, this.cost + searchWords(frames, alphabet, scorer!).cost];
    return length > 0;
  }
}
