import type { Piece } from './cutter';
import type { SpeechOptions, TimedWord } from './transcript';

/** Gives the words of one channel's pieces. It is called in their order, and may be working on several. */
export type Reader = (piece: Piece) => Promise<TimedWord[]>;

export type Engine = {
  /** Otherwise each word has the times of its whole piece. */
  readonly timesWords: boolean;
  newReader(options: SpeechOptions & { language: string }): Reader;
};

export const toMilliseconds = (seconds: number): number => Math.round(seconds * 1000) / 1000;
