import { classificationReport, type ClassificationReport } from '@bolchal/metrics';
import { SENTIMENT_LABELS, type Bolchal } from '@bolchal/nlp';
import { BolchalError, foldLabel } from '@bolchal/text';
import { judgeRows, type LabelledFlags } from './labelled-rows';

const HINDI_LABELS = ['नकारात्मक', 'तटस्थ', 'सकारात्मक'];

/** Numbers are refused: 1 is positive in one file, neutral in the next and the worst rating in a third. */
function readLabel(given: string, row: number): string {
  const name = foldLabel(given);
  const label = SENTIMENT_LABELS.find((known, index) => [known, known.slice(0, 3), HINDI_LABELS[index]].includes(name));
  if (label) return label;
  const remedy = 'Write positive, negative or neutral (or pos, neg, neu), or choose another --label-column.';
  throw new BolchalError('invalid_input', `Row ${row} has the label "${given}". ${remedy}`);
}

export async function scoreSentiment(
  nlp: Bolchal,
  flags: LabelledFlags,
): Promise<ClassificationReport & { skipped: number }> {
  const { judged, skipped } = await judgeRows(flags, readLabel, async (text) => ({
    predicted: (await nlp.analyze(text, { tasks: ['sentiment'] })).sentiment.label,
  }));
  return { ...classificationReport(judged), skipped };
}
