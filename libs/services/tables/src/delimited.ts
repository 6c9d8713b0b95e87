import Papa from 'papaparse';
import { findHeader, HEADER_SAMPLE, keyRows } from './header';
import type { Line } from './lines';
import { Lookahead } from './lookahead';
import { rowError, type CellRow, type HeaderOptions, type TableRow } from './rows';

/** A character that text does not hold: in a table of one column, a comma belongs to the text. */
const NO_SEPARATOR = '\u001f';

/** A quote that stays open for longer than this was never meant to span lines. */
const MAX_LINES_IN_A_ROW = 2000;

type Parsed = { cells: string[]; separator: string; quotes: 'closed' | 'open' | 'stray' };

/** Splits one record. With no separator given, the parser chooses it. */
function parse(text: string, delimiter = '', quoteChar = '"'): Parsed {
  const { data, errors, meta } = Papa.parse<string[]>(text, { delimiter, quoteChar, newline: '\n' });
  const has = (code: string): boolean => errors.some((error) => error.code === code);
  return {
    cells: data[0] ?? [],
    separator: has('UndetectableDelimiter') ? NO_SEPARATOR : meta.delimiter,
    quotes: has('InvalidQuotes') ? 'stray' : has('MissingQuotes') ? 'open' : 'closed',
  };
}

/** The lines of the record that starts with an open quote, if that quote is properly closed within `width` cells. */
async function quotedLines(lines: Lookahead<Line>, separator: string, width: number): Promise<Line[] | undefined> {
  let cellCount = 1;
  for (let offset = 1; offset < MAX_LINES_IN_A_ROW && cellCount <= width; offset++) {
    const line = await lines.peek(offset);
    if (!line) break;
    if (!line.text.includes('"')) continue;
    const { cells, quotes } = parse(`"${line.text}`, separator);
    if (quotes === 'closed') return lines.sample(offset + 1);
    if (quotes === 'stray') break;
    cellCount += cells.length - 1;
  }
  return undefined;
}

/** Consumes one record. A broken one costs only its first line: reading goes on from the next. */
async function takeRecord(lines: Lookahead<Line>, first: Line, separator: string, width: number): Promise<CellRow> {
  const { row, text, error } = first;
  const { cells, quotes } = parse(text, separator);
  const spanned = quotes === 'open' ? await quotedLines(lines, separator, width) : undefined;
  if (spanned) {
    const whole = parse(spanned.map((line) => line.text).join('\n'), separator).cells;
    if (whole.slice(width).every((cell) => cell === '')) {
      lines.drop(spanned.length);
      return { row, cells: whole, error: spanned.find((line) => line.error)?.error };
    }
  }
  lines.drop(1);
  if (quotes === 'closed') return { row, cells, error };

  // In `"Best" app ever` the quotes are part of the text.
  const literal = parse(text, separator, '\0').cells;
  const paired = literal.every((cell) => cell.split('"').length % 2 === 1);
  if (quotes === 'stray' && paired && literal.length === width) return { row, cells: literal, error };
  const problem = 'has a quote that is not closed. Close it, and write a quote inside a quoted text as "".';
  return { row, cells: [], error: error ?? rowError(row, problem) };
}

async function* records(lines: Lookahead<Line>, separator: string, width: number): AsyncGenerator<CellRow> {
  for (let line = await lines.peek(); line; line = await lines.peek()) {
    yield await takeRecord(lines, line, separator, width);
  }
}

/** Tables typed by hand have a space after each separator, which would hide the quote that follows it. */
function withSpace(separator: string, lines: readonly Line[]): string {
  const spaced = `${separator} `;
  const isSpaced = ({ text }: Line): boolean => text.split(spaced).length === text.split(separator).length;
  return lines.every(isSpaced) ? spaced : separator;
}

/** Reads CSV, TSV and their kin. The separator is the header's own, unless Excel's `sep=` line names it. */
export async function* readDelimited(source: AsyncGenerator<Line>, options: HeaderOptions): AsyncGenerator<TableRow> {
  const lines = new Lookahead(source);
  try {
    const declared = /^"?sep=([^"])"?[\s,;]*$/i.exec((await lines.peek())?.text ?? '')?.[1];
    if (declared) lines.drop(1);
    while ((await lines.peek())?.text.trim() === '') lines.drop(1);

    const sample = (await lines.sample(HEADER_SAMPLE)).map((line) => ({ ...line, ...parse(line.text, declared) }));
    const found = findHeader(sample, options.isExpectedColumn);
    if (!found) return;
    lines.drop(sample.indexOf(found));
    const separator = withSpace(found.separator, sample.slice(sample.indexOf(found)));
    const header = await takeRecord(lines, found, separator, found.quotes === 'open' ? 1000 : found.cells.length);
    const rows = new Lookahead(records(lines, separator, header.cells.length));
    yield* keyRows(header, await rows.sample(HEADER_SAMPLE), rows.rest(), options);
  } finally {
    await lines.close();
  }
}
