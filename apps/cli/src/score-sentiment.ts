import { readTextRows } from '@bolchal/documents';
import { classificationReport, type ClassificationReport, type LabelPair } from '@bolchal/metrics';
import { SENTIMENT_LABELS, type Bolchal } from '@bolchal/nlp';
import { BolchalError } from '@bolchal/text';
import { mapRows } from './map-rows';
import type { TableFlags } from './options';
import { printable, showProgress } from './terminal';

export type SentimentFlags = TableFlags & { data: string; labelColumn?: string; maxCharacters: number };

const HINDI_LABELS = ['नकारात्मक', 'तटस्थ', 'सकारात्मक'];

/** Numbers are refused: 1 is positive in one file, neutral in the next and the worst rating in a third. */
function labelOf(given: string, row: number): string {
  const name = given.toLowerCase();
  const label = SENTIMENT_LABELS.find((known, index) => [known, known.slice(0, 3), HINDI_LABELS[index]].includes(name));
  if (label) return label;
  const remedy = 'Write positive, negative or neutral (or pos, neg, neu), or choose another --label-column.';
  throw new BolchalError('invalid_input', `Row ${row} has the label "${given}". ${remedy}`);
}

export async function scoreSentiment(
  nlp: Bolchal,
  flags: SentimentFlags,
): Promise<ClassificationReport & { skipped: number }> {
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
  const pairs: LabelPair[] = [];
  let skipped = 0;
  try {
    for await (const outcome of mapRows(rows, flags.maxCharacters, (text) =>
      nlp.analyze(text, { tasks: ['sentiment'] }),
    )) {
      if ('error' in outcome) {
        skipped++;
        console.error(`Not scored: ${printable(outcome.error.message)}`);
      } else pairs.push({ expected: labelOf(outcome.label!, outcome.row), predicted: outcome.result.sentiment.label });
      progress.count(pairs.length);
    }
  } finally {
    progress.stop();
  }
  if (!pairs.length) throw new BolchalError('invalid_input', `"${data}" has no row with a text and a label.`);
  return { ...classificationReport(pairs), skipped };
}
