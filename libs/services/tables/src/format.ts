import { extname } from 'node:path';
import { BolchalError } from '@bolchal/text';

/** `csv` stands for any separator, tabs included. */
export type TableFormat = 'text' | 'csv' | 'jsonl' | 'xlsx';

const FORMATS = new Map<string, TableFormat>([
  ['.csv', 'csv'],
  ['.tsv', 'csv'],
  ['.tab', 'csv'],
  ['.psv', 'csv'],
  ['.jsonl', 'jsonl'],
  ['.ndjson', 'jsonl'],
  ['.json', 'jsonl'],
  ['.xlsx', 'xlsx'],
  ['.xlsm', 'xlsx'],
]);

const UNSUPPORTED = new Set('.xls .xlsb .ods .numbers .parquet .pdf .doc .docx .gz .zip .bz2 .xz .zst'.split(' '));

/** The format that a file's name says; text lines where it says nothing. */
export function formatOf(path: string): TableFormat {
  const extension = extname(path).toLowerCase();
  if (UNSUPPORTED.has(extension)) {
    const remedy = 'Unpack or save it as CSV, TSV, XLSX, JSONL or lines of text.';
    throw new BolchalError('invalid_input', `A ${extension} file cannot be read as a table. ${remedy}`);
  }
  return FORMATS.get(extension) ?? 'text';
}
