import type { Piece } from '../cutter';
import type { CtcEngine } from './ctc-engine';
import { greedyWords, likeliest } from './frames';

/** How well the Hindi model reads some speech. `doubt` is the mean cost of the letters that it hears. */
export class Readability {
  letters = 0;
  private cost = 0;
  private unknownLetters = 0;

  constructor(private readonly hindi: CtcEngine) {}

  get doubt(): number {
    return (this.cost + this.unknownLetters / 2) / (this.letters || 1);
  }

  /** Says whether the piece held any speech. */
  async add(piece: Piece): Promise<boolean> {
    const { alphabet, scorer } = this.hindi.model;
    const frames = await this.hindi.hear(piece);
    const words = greedyWords(frames, alphabet).map((word) => word.map((token) => alphabet.tokens[token]).join(''));
    if (!words.length) return false;
    for (const frame of frames) this.cost += frame[likeliest(frame)]!;
    for (const word of words) {
      this.letters += word.length;
      if (!scorer!.knows(word)) this.unknownLetters += word.length;
    }
    return true;
  }
}
