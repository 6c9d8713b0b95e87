import { BolchalError } from '@bolchal/text';

export type CsvOptions = {
  /** By default, the keys of the first record. */
  columns?: readonly string[];
  /** A last column that takes, as JSON, the fields that have no column. Without it such a field is an error. */
  overflowColumn?: string;
  /** Starts with the byte-order mark, without which Excel misreads Indic text. */
  byteOrderMark?: boolean;
};

type Fields = Readonly<Record<string, unknown>>;

/** What a spreadsheet would run as a formula, full-width signs included. A plain negative number is none. */
const FORMULA = /^(?!-\d+(?:\.\d+)?(?:e[+-]?\d+)?$)(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/i;

function showValue(value: unknown): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** Streams records as CSV that is safe to open in a spreadsheet: the header, then one string for each record. */
export async function* writeCsv(
  records: AsyncIterable<Fields> | Iterable<Fields>,
  { columns, overflowColumn, byteOrderMark }: CsvOptions = {},
): AsyncGenerator<string> {
  const { default: Papa } = await import('papaparse');
  // Some locales' spreadsheets split at semicolons and tabs, where a formula could start a new cell.
  const config = { escapeFormulae: FORMULA, quotes: (cell: string) => /[;\t]/.test(cell) };
  const line = (values: readonly unknown[]): string => `${Papa.unparse([values.map(showValue)], config) || '""'}\n`;
  const headerLine = (names: readonly string[]): string =>
    (byteOrderMark ? '\ufeff' : '') + line(overflowColumn === undefined ? names : [...names, overflowColumn]);

  let known = columns && new Set(columns);
  if (known) yield headerLine([...known]);
  for await (const record of records) {
    if (!known) yield headerLine([...(known = new Set(Object.keys(record)))]);
    const values = [...known].map((name) => (Object.hasOwn(record, name) ? record[name] : undefined));
    const extra = Object.entries(record).filter(([name, value]) => value !== undefined && !known!.has(name));
    if (overflowColumn !== undefined) values.push(extra.length > 0 ? Object.fromEntries(extra) : undefined);
    else if (extra[0]) {
      const problem = `The field "${extra[0][0]}" first appears after the CSV header was written.`;
      throw new BolchalError('invalid_input', `${problem} Give every row the same fields, or write JSONL.`);
    }
    yield line(values);
  }
}
