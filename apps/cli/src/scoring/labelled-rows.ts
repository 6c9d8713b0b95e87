import { readTextRows } from '@bolchal/tables';
import { BolchalError } from '@bolchal/text';
import { mapRows } from '../io/map-rows';
import { tableOptions, type TableFlags } from '../options/options';
import { printable, showProgress } from '../io/terminal';

export type LabelledFlags = TableFlags & { data: string; maxCharacters: number };

/** Runs a model on each text of a labelled table. `toModelLabel` turns the table's label into the model's, or throws. */
export async function judgeRows<Result>(
  flags: LabelledFlags,
  toModelLabel: (given: string, row: number) => string,
  work: (text: string) => Promise<Result>,
): Promise<{ judged: (Result & { expected: string })[]; skipped: number }> {
  const { data } = flags;
  const progress = showProgress(true);
  const rows = readTextRows(data, { ...tableOptions(flags), needsLabel: true, onProgress: progress.read });
  const judged: (Result & { expected: string })[] = [];
  let skipped = 0;
  try {
    for await (const outcome of mapRows(rows, flags.maxCharacters, work)) {
      if ('error' in outcome) {
        skipped++;
        console.error(`Not scored: ${printable(outcome.error.message)}`);
      } else judged.push({ ...outcome.result, expected: toModelLabel(outcome.label!, outcome.row) });
      progress.count(judged.length);
    }
  } finally {
    progress.stop();
  }
  if (!judged.length) throw new BolchalError('invalid_input', `"${data}" has no row with a text and a label.`);
  return { judged, skipped };
}
