import { BolchalError } from '@bolchal/text';
import { LABEL_NAMES, TEXT_NAMES } from './column-names';
import { findColumn, isColumn, missingColumn, type ColumnQuery } from './find-column';
import { formatOf } from './format';
import { limitRows, limitsOf } from './limits';
import { splitLines, utf8Chunks, type Chunks } from './lines';
import { readPlainLines, readTable, type FileOptions } from './read-table';
import { isFilled, rowError, type HeaderOptions, type TableRow } from './rows';

/** A text with the row's other fields, or the reason why the row has none. */
export type TextRow = { row: number; fields: Record<string, unknown> } & (
  { text: string; label?: string } | { error: BolchalError }
);

export type TextRowOptions = FileOptions & {
  /** The text's column; by default it is found by name. */
  column?: string;
  /** The label's column; giving it implies `needsLabel`. */
  labelColumn?: string;
  /** Every row must have a label. Otherwise a label column is a field like any other. */
  needsLabel?: boolean;
};

type Columns = { text: string; label?: string };

/** Streams the texts of a file, given by its path, or of a stream of plain lines. Empty rows are passed over. */
export async function* readTextRows(source: string | Chunks, options: TextRowOptions = {}): AsyncGenerator<TextRow> {
  const text: ColumnQuery = { role: 'text', option: '--column', names: TEXT_NAMES, given: options.column };
  const label: ColumnQuery | undefined =
    options.needsLabel || options.labelColumn !== undefined
      ? { role: 'label', option: '--label-column', names: LABEL_NAMES, given: options.labelColumn }
      : undefined;

  let columns: Columns | undefined;
  const header: HeaderOptions = {
    isExpectedColumn: (name) => isColumn(name, text),
    onColumns: (names) => (columns = chooseColumns(names, text, label)),
  };
  const needsColumns = options.column !== undefined || label !== undefined;
  for await (const { row, fields, error } of openSource(source, { ...options, ...header }, needsColumns)) {
    yield error ? { row, fields, error } : pickText(row, fields, columns!);
  }
}

function openSource(
  source: string | Chunks,
  options: FileOptions & HeaderOptions,
  needsColumns: boolean,
): AsyncIterable<TableRow> {
  if (typeof source === 'string') {
    const named = options.format ?? formatOf(source);
    // Excel saves tab-separated tables as .txt, and asking for a column says that this is one.
    return readTable(source, { ...options, format: named === 'text' && needsColumns ? 'csv' : named });
  }
  if (needsColumns) {
    throw new BolchalError('invalid_input', 'Lines of text have no columns. Give a table with --input instead.');
  }
  const { maxBytes, maxRows } = limitsOf(options);
  return limitRows(readPlainLines(splitLines(utf8Chunks(source, maxBytes)), options), maxRows);
}

function chooseColumns(columns: readonly string[], textQuery: ColumnQuery, labelQuery?: ColumnQuery): Columns {
  const label = labelQuery && findColumn(columns, labelQuery);
  if (labelQuery && label === undefined) throw missingColumn(columns, labelQuery);
  const others = columns.filter((column) => column !== label);
  const sole = others.length === 1 && textQuery.given === undefined ? others[0] : undefined;
  const text = findColumn(others, textQuery) ?? sole;
  if (text === undefined) throw missingColumn(columns, textQuery);
  return { text, label };
}

function pickText(row: number, record: Record<string, unknown>, columns: Columns): TextRow {
  const fields = Object.fromEntries(
    Object.entries(record).filter(([name]) => name !== columns.text && name !== columns.label),
  );
  const fail = (problem: string): TextRow => ({ row, fields, error: rowError(row, problem) });

  const text = record[columns.text] ?? '';
  if (typeof text !== 'string') return fail(`has a value in "${columns.text}" that is not a string. Put it in quotes.`);
  if (!isFilled(text)) return fail(`has no text in "${columns.text}". Fill it in or remove the row.`);
  if (columns.label === undefined) return { row, fields, text };

  const label = record[columns.label] ?? '';
  if (typeof label === 'object' || !isFilled(String(label))) {
    return fail(`has no single label in "${columns.label}". Fill it in or remove the row.`);
  }
  return { row, fields, text, label: String(label).trim() };
}
