import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export type Clip = { readonly path: string; readonly transcript: string; readonly speaker: string };

export const TRAINING_SETS = ['air-news-hi', 'air-news-hi-rest', 'hindi-150-sentences', 'iiith-indic-hi'];
export const TEST_SETS = ['indicwav2vec-valid-hi', 'common-voice-6.1-hi'];

/** The two radio stations that training leaves out, for tuning the decoder. */
export const isUnheard = ({ speaker }: Clip): boolean => /Raipur|Itanagar/.test(speaker);

export function clipsOf(data: string, set: string): Clip[] {
  const [, ...rows] = readFileSync(join(data, 'speech', set, 'manifest.tsv'), 'utf8')
    .trim()
    .split('\n');
  return rows
    .map((row) => row.split('\t'))
    .map(([file, transcript, speaker]) => ({
      path: join(data, 'speech', set, file!),
      transcript: transcript!,
      speaker: speaker!,
    }));
}
