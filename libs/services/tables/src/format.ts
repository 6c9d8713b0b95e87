import { extname } from 'node:path';
import { BolchalError } from '@bolchal/text';

/** `csv` stands for any separator, tabs included, and `json` for both JSON Lines and an array. */
export type TableFormat = 'text' | 'csv' | 'json' | 'workbook';

const EXTENSIONS: Record<Exclude<TableFormat, 'text'>, string[]> = {
  csv: ['.csv', '.tsv', '.tab', '.psv'],
  json: ['.jsonl', '.ndjson', '.json'],
  workbook: ['.xlsx', '.xlsm', '.xls', '.ods'],
};

const UNSUPPORTED = new Set('.xlsb .numbers .parquet .pdf .doc .docx .tar .tgz .zip .bz2 .xz .zst'.split(' '));

/** The format that a file's name says, before any `.gz`; text lines where it says nothing. */
export function formatFromName(path: string): TableFormat {
  const extension = extname(path.replace(/\.gz$/i, '')).toLowerCase();
  if (UNSUPPORTED.has(extension)) {
    const remedy = 'Unpack or save it as CSV, TSV, XLSX, XLS, ODS, JSON or lines of text.';
    throw new BolchalError('invalid_input', `A ${extension} file cannot be read as a table. ${remedy}`);
  }
  const [format = 'text'] = Object.entries(EXTENSIONS).find(([, own]) => own.includes(extension)) ?? [];
  return format as TableFormat;
}
