import { RATE } from '@bolchal/audio';
import type { Piece } from './cutter';
import type { SpeechOptions, TimedWord } from './transcript';

/**
 * A word with no confidence is Whisper's, and has the times of its whole stretch. `language` is given where it is not
 * the recording's.
 */
export type ReadWord = TimedWord & { language?: string };

/** Gives the words of one channel's pieces. It is called in their order, and may be working on several. */
export type Reader = (piece: Piece) => Promise<ReadWord[]>;

export type ReadingOptions = SpeechOptions & { readonly language: string };

export type Engine = {
  /** Regroups a recording's pieces as the model hears them best. */
  arrange?(pieces: AsyncIterable<Piece>, language: string): AsyncIterable<Piece>;
  newReader(options: ReadingOptions): Reader;
};

export const toMilliseconds = (seconds: number): number => Math.round(seconds * 1000) / 1000;

/** The words of a text that was spoken between two samples. */
export function untimedWords(text: string, start: number, end: number): ReadWord[] {
  const times = { start: toMilliseconds(start / RATE), end: toMilliseconds(end / RATE) };
  return (text.match(/\S+/g) ?? []).map((word) => ({ text: word, ...times }));
}
