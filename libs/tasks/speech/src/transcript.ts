import type { Channels } from '@bolchal/audio';

/** Times are in seconds. Whisper gives no confidence. */
export type TimedWord = { text: string; start: number; end: number; confidence?: number };

/**
 * A phrase between pauses. `channel` counts from 1, when channels are separate. `language` is given only where it is not
 * the recording's, and is `und` for a stretch marked as not Hindi. Whisper does not time its words.
 */
export type Segment = TimedWord & { channel?: number; language?: string; words?: TimedWord[] };

/** What is known of a recording so far: a phrase that is final, or a guess at the one being spoken. */
export type Heard = Segment & { final: boolean };

export type Transcript = { text: string; language: string; model: string; duration: number; segments: Segment[] };

export type SpeechOptions = {
  /** An ISO 639-1 code. Without it the language is detected. */
  readonly language?: string;
  /** An installed model's name. By default, the best one for the language. */
  readonly model?: string;
  /** `Latn` writes Hindi as Hinglish. */
  readonly script?: 'Latn';
  /** Writes spoken numbers, amounts and phone numbers in digits. */
  readonly digits?: boolean;
  /** Hides personal data, names and addresses among it, and every code that is read out. */
  readonly mask?: boolean;
  /** `false` leaves Hindi without its dandas, commas and question marks. */
  readonly punctuate?: boolean;
  /** Names to listen for. */
  readonly hotWords?: readonly string[];
  readonly decoder?: 'beam' | 'greedy';
  readonly signal?: AbortSignal;
};

export type TranscribeOptions = SpeechOptions & {
  readonly channels?: Channels;
  /** Skips the speech that ends before this second. */
  readonly from?: number;
  /** Called with each segment, in order, and awaited. */
  readonly onSegment?: (segment: Segment, chosen: Pick<Transcript, 'language' | 'model'>) => unknown;
  readonly onProgress?: (fraction: number) => void;
  /** Waits its turn however long the queue, and counts against no other call's deadline. */
  readonly background?: boolean;
  /** A lower limit than the instance's, for this call. */
  readonly maxAudioSeconds?: number;
};

export type ListenOptions = SpeechOptions & { readonly language: string; readonly sampleRate?: number };

/** A segment's text as it follows the one before. With separate channels, each turn gets a line and its number. */
export function textAfter(previous: Segment | undefined, { text, channel }: Segment): string {
  if (channel === previous?.channel) return previous ? ` ${text}` : text;
  return `${previous ? '\n' : ''}${channel}: ${text}`;
}

export const textOf = (segments: readonly Segment[]): string =>
  segments.map((segment, index) => textAfter(segments[index - 1], segment)).join('');
