import type { BolchalError } from '@bolchal/text';
import { findColumn, isColumn, missingColumn, type ColumnQuery } from './find-column';
import { formatFromName } from './format';
import type { Chunks } from './bytes';
import { readStream, readTable, type FileOptions } from './read-table';
import { describeColumns } from './read-text-rows';
import { rowError, type HeaderOptions, type TableRow } from './rows';

export type PairRow = { row: number; fields: Record<string, unknown> } & (
  { reference: string; hypothesis: string } | { error: BolchalError }
);
export type PairOptions = FileOptions & { referenceColumn?: string; hypothesisColumn?: string };
export type ManifestOptions = FileOptions & { fileColumn?: string; transcriptColumn?: string };
export type SummaryPairOptions = FileOptions & { documentColumn?: string; summaryColumn?: string };
type TwoCells = TableRow & { cells?: [string, string] };

const NAMES = {
  reference: ['reference references ref', 'truth groundtruth gold expected target'],
  hypothesis: ['hypothesis hypotheses hyp', 'prediction predicted candidate output'],
  file: ['file filename filepath audiofilepath audiopath audiofile', 'path audio wav clip recording'],
  transcript: ['transcript transcription reference', 'text sentence'],
  document: ['document judgment judgement article text', 'source content body'],
  summary: ['summary headnote reference', 'abstract highlights target'],
};

function roleQuery(role: keyof typeof NAMES, given?: string): ColumnQuery {
  return { role, option: `--${role}-column`, names: NAMES[role].map((group) => group.split(' ')), given };
}

async function* openRows(source: string | Chunks, options: FileOptions & HeaderOptions): AsyncIterable<TableRow> {
  if (typeof source === 'string') {
    const format = formatFromName(source);
    return yield* readTable(source, { ...options, format: format === 'text' ? 'csv' : format });
  }
  yield* readStream(source, { ...options, format: 'json' });
}

/** Streams the references and hypotheses of a table, or of a stream of JSON lines. Either may be empty. */
export async function* readPairs(source: string | Chunks, options: PairOptions = {}): AsyncGenerator<PairRow> {
  const queries = [roleQuery('reference', options.referenceColumn), roleQuery('hypothesis', options.hypothesisColumn)];
  for await (const { cells, ...row } of readTwoColumns(source, queries, options)) {
    yield (cells ? { ...row, reference: cells[0], hypothesis: cells[1] } : row) as PairRow;
  }
}

/** Streams a table of recordings and their transcripts. */
export function readManifest(path: string, options: ManifestOptions = {}): AsyncGenerator<TwoCells> {
  return readTwoColumns(
    path,
    [roleQuery('file', options.fileColumn), roleQuery('transcript', options.transcriptColumn)],
    options,
  );
}

/** Streams a table of documents and their summaries. */
export function readSummaryPairs(path: string, options: SummaryPairOptions = {}): AsyncGenerator<TwoCells> {
  return readTwoColumns(
    path,
    [roleQuery('document', options.documentColumn), roleQuery('summary', options.summaryColumn)],
    options,
  );
}

async function* readTwoColumns(
  source: string | Chunks,
  queries: ColumnQuery[],
  options: FileOptions,
): AsyncGenerator<TwoCells> {
  let columns: string[] = [];
  const header: HeaderOptions = {
    isExpectedColumn: (name) => queries.some((query) => isColumn(name, query)),
    onColumns(names) {
      columns = queries.map((query) => {
        const found = findColumn(names, query);
        if (found === undefined) throw missingColumn(names, query);
        return found;
      });
      const roles = Object.fromEntries(queries.map(({ role }, index) => [role, columns[index]]));
      if (typeof source === 'string') options.onNote?.(describeColumns(roles));
    },
  };
  for await (const { fields: record, error, ...place } of openRows(source, { ...options, ...header })) {
    const [first, second] = columns.map((column) => record[column]);
    const fields = Object.fromEntries(Object.entries(record).filter(([name]) => !columns.includes(name)));
    if (error) yield { ...place, fields, error };
    else if (typeof first === 'string' && typeof second === 'string')
      yield { ...place, fields, cells: [first, second] };
    else yield { ...place, fields, error: rowError(place, `needs a string in both "${columns.join('" and "')}".`) };
  }
}
