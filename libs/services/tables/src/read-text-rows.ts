import { BolchalError } from '@bolchal/text';
import type { Chunks } from './bytes';
import { LABEL_NAMES, RATING_NAMES } from './column-names';
import { findColumn, foldName, isColumn, missingColumn, type ColumnQuery } from './find-column';
import { formatFromName } from './format';
import { readStream, readTable, type FileOptions, type TableOptions } from './read-table';
import { isFilled, rowError, type Fields, type HeaderOptions, type Place, type TableRow } from './rows';
import { findTextColumn, findTitleColumn, joinTitle, textQuery } from './text-column';

/** A text with the row's other fields, or the reason why the row has none. */
export type TextRow = Place & { fields: Fields } & ({ text: string; label?: string } | { error: BolchalError });

export type TextRowOptions = FileOptions & {
  /** The text's column; by default it is found by name. */
  column?: string;
  /** The label's column; giving it implies `needsLabel`. */
  labelColumn?: string;
  /** Every row must have a label. Otherwise a label column is a field like any other. */
  needsLabel?: boolean;
};

type Columns = { text: string; title?: string; label?: string };

/** Streams the texts of a file, given by its path, or of a stream of plain lines. Empty rows are passed over. */
export async function* readTextRows(source: string | Chunks, options: TextRowOptions = {}): AsyncGenerator<TextRow> {
  const label: ColumnQuery | undefined =
    options.needsLabel || options.labelColumn !== undefined
      ? { role: 'label', option: '--label-column', names: LABEL_NAMES, given: options.labelColumn }
      : undefined;

  let columns: Columns | undefined;
  const header: HeaderOptions = {
    isExpectedColumn: (name) => isColumn(name, textQuery(options.column)),
    onColumns(names, sample) {
      columns = chooseColumns(names, sample, options.column, label);
      if (names.length > 1) options.onNote?.(describeColumns(columns));
    },
  };
  const needsColumns = options.column !== undefined || label !== undefined;
  for await (const row of openSource(source, { ...options, ...header }, needsColumns)) {
    yield row.error ? { ...row, error: row.error } : pickText(row, columns!);
  }
}

/** A note that names the column of each role. */
export function describeColumns(columns: Readonly<Record<string, string | undefined>>): string {
  const found = Object.entries(columns).filter(([, name]) => name !== undefined);
  return `Columns: ${found.map(([role, name]) => `${role} ${JSON.stringify(name)}`).join(', ')}.`;
}

function openSource(source: string | Chunks, options: TableOptions, needsColumns: boolean): AsyncIterable<TableRow> {
  if (typeof source === 'string') {
    const named = options.format ?? formatFromName(source);
    // Excel saves tab-separated tables as .txt, and asking for a column says that this is one.
    return readTable(source, { ...options, format: named === 'text' && needsColumns ? 'csv' : named });
  }
  if (needsColumns) {
    throw new BolchalError('invalid_input', 'Lines of text have no columns. Give a table with --input instead.');
  }
  return readStream(source, { ...options, format: 'text' });
}

function chooseColumns(
  columns: readonly string[],
  sample: readonly Fields[],
  given?: string,
  labelQuery?: ColumnQuery,
): Columns {
  const label = labelQuery && findColumn(columns, labelQuery);
  if (labelQuery && label === undefined) throw missingColumn(columns, labelQuery);
  const others = columns.filter((column) => column !== label);
  const text = findTextColumn(others, sample, given);
  // Only in a table of reviews is a title a part of what its writer says.
  const isRated = columns.some((column) => RATING_NAMES.includes(foldName(column)));
  return { text, title: isRated && given === undefined ? findTitleColumn(others, sample) : undefined, label };
}

function pickText({ fields: record, ...place }: TableRow, columns: Columns): TextRow {
  const fields = Object.fromEntries(
    Object.entries(record).filter(([name]) => name !== columns.text && name !== columns.label),
  );
  const fail = (problem: string): TextRow => ({ ...place, fields, error: rowError(place, problem) });

  const body = record[columns.text] ?? '';
  if (typeof body !== 'string') return fail(`has a value in "${columns.text}" that is not a string. Put it in quotes.`);
  const text = columns.title === undefined ? body : joinTitle(String(record[columns.title] ?? ''), body);
  if (!isFilled(text)) return fail(`has no text in "${columns.text}". Fill it in or remove the row.`);
  if (columns.label === undefined) return { ...place, fields, text };

  const label = record[columns.label] ?? '';
  if (typeof label === 'object' || !isFilled(String(label))) {
    return fail(`has no single label in "${columns.label}". Fill it in or remove the row.`);
  }
  return { ...place, fields, text, label: String(label).trim() };
}
