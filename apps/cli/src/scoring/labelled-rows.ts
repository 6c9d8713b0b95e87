import { readTextRows } from '@bolchal/tables';
import { BolchalError } from '@bolchal/text';
import { mapRows } from '../io/map-rows';
import type { TableFlags } from '../options/options';
import { printable, showProgress } from '../io/terminal';

export type LabelledFlags = TableFlags & { data: string; labelColumn?: string; maxCharacters: number };

/** Runs a model on each text of a labelled table. `labelOf` turns the table's label into the model's, or throws. */
export async function judgeRows<Result>(
  flags: LabelledFlags,
  labelOf: (given: string, row: number) => string,
  work: (text: string) => Promise<Result>,
): Promise<{ judged: (Result & { expected: string })[]; skipped: number }> {
  const { data, column, labelColumn, maxTableBytes: maxBytes, maxTableRows: maxRows } = flags;
  const progress = showProgress(true);
  const rows = readTextRows(data, {
    column,
    labelColumn,
    needsLabel: true,
    maxBytes,
    maxRows,
    onProgress: progress.read,
  });
  const judged: (Result & { expected: string })[] = [];
  let skipped = 0;
  try {
    for await (const outcome of mapRows(rows, flags.maxCharacters, work)) {
      if ('error' in outcome) {
        skipped++;
        console.error(`Not scored: ${printable(outcome.error.message)}`);
      } else judged.push({ ...outcome.result, expected: labelOf(outcome.label!, outcome.row) });
      progress.count(judged.length);
    }
  } finally {
    progress.stop();
  }
  if (!judged.length) throw new BolchalError('invalid_input', `"${data}" has no row with a text and a label.`);
  return { judged, skipped };
}
