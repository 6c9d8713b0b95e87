import { dirname, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { readManifest, type ManifestOptions } from '@bolchal/tables';
import { createScorer, type ErrorRates } from '@bolchal/metrics';
import type { Bolchal } from '@bolchal/nlp';
import { BolchalError } from '@bolchal/text';
import { tableOptions, type TableFlags } from '../options/options';
import type { SpeechFlags } from '../options/speech-options';
import { printable, showProgress } from '../io/terminal';

export type ManifestFlags = SpeechFlags &
  TableFlags &
  Pick<ManifestOptions, 'fileColumn' | 'transcriptColumn'> & { data: string; raw?: boolean };
type Scored = { file: string; reference: string; hypothesis: string; wer: number };

export async function scoreSpeech(
  nlp: Bolchal,
  flags: ManifestFlags,
): Promise<ErrorRates & { clips: number; skipped: number; rows: Scored[] }> {
  const { data, fileColumn, transcriptColumn } = flags;
  const scorer = createScorer('wer', flags);
  const progress = showProgress(true, 'clips');
  const rows: Scored[] = [];
  let skipped = 0;

  async function hear({
    row,
    cells,
    error,
  }: {
    row: number;
    cells?: [string, string];
    error?: unknown;
  }): Promise<Omit<Scored, 'wer'>[]> {
    try {
      if (!cells) throw error;
      const file = cells[0].trim();
      const { text } = await nlp.transcribe(resolve(dirname(data), file), flags);
      return [{ file, reference: cells[1], hypothesis: text }];
    } catch (error) {
      if (!(error instanceof BolchalError)) throw error;
      skipped++;
      console.error(`Not scored, row ${row}: ${printable(error.message)}`);
      return [];
    }
  }

  try {
    const manifest = Readable.from(
      readManifest(data, { ...tableOptions(flags), fileColumn, transcriptColumn, onProgress: progress.read }),
    );
    for await (const pair of manifest.flatMap(hear, { concurrency: 4 })) {
      progress.count(rows.push({ ...pair, wer: scorer.add(pair).wer }));
    }
  } finally {
    progress.stop();
  }
  if (!rows.length) throw new BolchalError('invalid_input', `No recording in "${data}" could be transcribed.`);
  return { clips: rows.length, skipped, ...scorer.total(), rows };
}
