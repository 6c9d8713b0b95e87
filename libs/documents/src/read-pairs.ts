import type { BolchalError } from '@bolchal/text';
import { findColumn, isColumn, missingColumn, type ColumnQuery } from './find-column';
import { formatOf } from './format';
import { splitLines, utf8Chunks, type Chunks } from './lines';
import { limitRows, limitsOf } from './limits';
import { readTable, type FileOptions } from './read-table';
import { rowError, type HeaderOptions, type TableRow } from './rows';

export type PairRow = { row: number; fields: Record<string, unknown> } & (
  { reference: string; hypothesis: string } | { error: BolchalError }
);
export type PairOptions = FileOptions & { referenceColumn?: string; hypothesisColumn?: string };

const NAMES = {
  reference: ['reference references ref', 'truth groundtruth gold expected target'],
  hypothesis: ['hypothesis hypotheses hyp', 'prediction predicted candidate output'],
};

async function* openRows(source: string | Chunks, options: FileOptions & HeaderOptions): AsyncIterable<TableRow> {
  if (typeof source === 'string') {
    const format = formatOf(source);
    return yield* readTable(source, { ...options, format: format === 'text' ? 'csv' : format });
  }
  const { maxBytes, maxRows } = limitsOf(options);
  yield* limitRows((await import('./jsonl')).readJsonLines(splitLines(utf8Chunks(source, maxBytes)), options), maxRows);
}

/** Streams the references and hypotheses of a table, or of a stream of JSON lines. Either may be empty. */
export async function* readPairs(source: string | Chunks, options: PairOptions = {}): AsyncGenerator<PairRow> {
  const queries = (['reference', 'hypothesis'] as const).map((role): ColumnQuery => ({
    role,
    option: `--${role}-column`,
    names: NAMES[role].map((group) => group.split(' ')),
    given: options[`${role}Column`],
  }));
  let columns: string[] = [];
  const header: HeaderOptions = {
    isExpectedColumn: (name) => queries.some((query) => isColumn(name, query)),
    onColumns(names) {
      columns = queries.map((query) => {
        const found = findColumn(names, query);
        if (found === undefined) throw missingColumn(names, query);
        return found;
      });
    },
  };
  for await (const { row, fields: record, error } of openRows(source, { ...options, ...header })) {
    const [reference, hypothesis] = columns.map((column) => record[column]);
    const fields = Object.fromEntries(Object.entries(record).filter(([name]) => !columns.includes(name)));
    if (error) yield { row, fields, error };
    else if (typeof reference === 'string' && typeof hypothesis === 'string')
      yield { row, fields, reference, hypothesis };
    else yield { row, fields, error: rowError(row, `needs a string in both "${columns.join('" and "')}".`) };
  }
}
