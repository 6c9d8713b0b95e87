import { readSummaryPairs, type SummaryPairOptions } from '@bolchal/tables';
import { createScorer, type Rouge } from '@bolchal/metrics';
import type { Bolchal } from '@bolchal/nlp';
import { BolchalError } from '@bolchal/text';
import { tableOptions, type TableFlags } from '../options/options';
import { printable, showProgress } from '../io/terminal';

export type SummaryFlags = TableFlags & Pick<SummaryPairOptions, 'documentColumn' | 'summaryColumn'> & { data: string };

/** ROUGE at each reference's length, of the default method and of the two baselines. */
export async function scoreSummaries(
  nlp: Bolchal,
  flags: SummaryFlags,
): Promise<{ rows: number; methods: Record<string, Record<keyof Rouge, number>> }> {
  const { data, documentColumn, summaryColumn } = flags;
  const trials = ([undefined, 'textrank', 'lead'] as const).map((method) => ({
    method,
    scorer: createScorer('rouge'),
  }));
  const progress = showProgress(true);
  let rows = 0;
  try {
    for await (const { row, cells, error } of readSummaryPairs(data, {
      documentColumn,
      summaryColumn,
      ...tableOptions(flags),
      onProgress: progress.read,
    })) {
      if (!cells?.every((cell) => /\S/.test(cell))) {
        console.error(`Not scored: ${printable(error?.message ?? `Row ${row} has an empty cell.`)}`);
        continue;
      }
      const [text, reference] = cells;
      for (const { method, scorer } of trials) {
        const { summary } = await nlp.summarize(text, { method, words: reference.match(/\S+/g)!.length });
        scorer.add({ reference, hypothesis: summary });
      }
      progress.count(++rows);
    }
  } finally {
    progress.stop();
  }
  if (!rows) throw new BolchalError('invalid_input', `"${data}" has no row with a document and its summary.`);
  return {
    rows,
    methods: Object.fromEntries(trials.map(({ method = 'default', scorer }) => [method, scorer.total()])),
  };
}
