import { BolchalError } from '@bolchal/text';
import { isFilled, rowError, type CellRow, type Fields, type HeaderOptions, type TableRow } from './rows';

/** How many of a file's first rows are searched for the header. */
export const HEADER_SAMPLE = 50;

const countFilled = ({ cells }: CellRow): number => cells.filter(isFilled).length;

/** The number of filled cells that most rows have, or 1 where they do not agree. */
function commonWidth(rows: readonly CellRow[]): number {
  const widths = rows.map(countFilled);
  return widths.find((width) => widths.filter((other) => other === width).length > widths.length / 2) ?? 1;
}

/** Picks the header among a file's first rows, passing over titles. Returns undefined for an empty file. */
export function findHeader<Row extends CellRow>(
  sample: readonly Row[],
  isExpected: (name: string) => boolean = () => false,
): Row | undefined {
  const rows = sample.filter((row) => countFilled(row) > 0);
  const isNamed = (row: Row): boolean => row.cells.some((cell) => isFilled(cell) && isExpected(cell.trim()));

  // A data cell may also say "review": only titles, notes and blocks set apart by an empty row come before a header.
  const followsTitles = (row: Row, index: number): boolean =>
    index === 0 ||
    rows.slice(0, index).every((above) => countFilled(above) < countFilled(row) || above.cells[0]!.startsWith('#')) ||
    (rows[index - 1]!.row < row.row - 1 && !row.cells.some((cell) => /^[\d\s.,/:-]*\d$/.test(cell)));
  const wide = rows.findIndex((row, index) => countFilled(row) > 1 && isNamed(row) && followsTitles(row, index));
  const sole = rows.findIndex((row) => countFilled(row) === 1 && isNamed(row));

  // "Reviews" alone is a title when a table follows it, and otherwise the header of the only column.
  const titlesOnly = rows.slice(0, Math.max(sole, 0)).every((row) => countFilled(row) === 1);
  if (sole >= 0 && titlesOnly) {
    const below = rows.slice(sole + 1);
    const tableFollows =
      wide > sole
        ? rows.slice(wide + 1).filter((row) => row.cells.length > 1).length >= (rows.length - wide - 1) / 2
        : below.length > 2 && commonWidth(below) > 1 && startsLikeHeader(below);
    if (!tableFollows) return rows[sole];
  }
  if (wide >= 0) return rows[wide];
  const width = commonWidth(rows.slice(1));
  return rows.find((row) => countFilled(row) >= Math.min(width, 2) && row.cells.length >= width) ?? rows[0];
}

/** Tells a table from sentences that happen to hold a comma each: names are short, with no space after a separator. */
function startsLikeHeader(rows: readonly CellRow[]): boolean {
  const first = rows.find((row) => countFilled(row) > 1);
  return first !== undefined && first.cells.every((cell) => cell.length <= 40 && !cell.startsWith(' '));
}

/** With no known name to go by, taking a text for the header would lose that text without a word. */
function checkSoleName(header: CellRow, name: string): void {
  const words = name.split(/\s+/);
  if (words.length === 1 || /[?:]$/.test(name) || words.every((word) => /^\p{Lu}/u.test(word))) return;
  throw new BolchalError(
    'invalid_input',
    `Row ${header.row} ("${name.slice(0, 60)}") could be a header or a text. ` +
      'Add a first row that says "text", or give the header with --column.',
  );
}

/** Unique names: an empty one becomes `column_3`, and a repeated one `name_2`. */
function nameColumns(names: readonly string[]): string[] {
  const taken = new Set(names);
  const counts = new Map<string, number>();
  return names.map((name, index) => {
    const base = name || `column_${index + 1}`;
    let count = counts.get(base) ?? 0;
    let unique: string;
    do unique = ++count === 1 ? base : `${base}_${count}`;
    while (taken.has(unique) && unique !== name);
    counts.set(base, count);
    taken.add(unique);
    return unique;
  });
}

/** Gives the cells of `rows` the header's names. `sample` shows which unnamed columns are only a margin. */
export async function* keyRows(
  header: CellRow,
  sample: readonly CellRow[],
  rows: AsyncIterable<CellRow> | Iterable<CellRow>,
  { isExpectedColumn, onColumns }: HeaderOptions,
): AsyncGenerator<TableRow> {
  if (header.error) throw header.error;
  const names = header.cells.map((cell) => cell.trim());
  const columns = nameColumns(names);
  const below = sample.filter(({ row }) => row > header.row);
  const inUse = names.map((name, index) => name !== '' || below.some(({ cells }) => isFilled(cells[index] ?? '')));
  const used = columns.filter((_, index) => inUse[index]);
  if (used.length === 1 && isExpectedColumn && !isExpectedColumn(used[0]!)) checkSoleName(header, used[0]!);
  // Where the header has a space after each separator, such a space is no part of a value.
  const isSpaced = names.length > 1 && header.cells.slice(1).every((cell) => cell.startsWith(' '));
  const unspaced = (cell = ''): string => (isSpaced ? cell.replace(/^ /, '') : cell);
  function nameCells(cells: readonly string[]): Fields {
    const entries = columns.map((column, index) => [column, unspaced(cells[index])] as const);
    return Object.fromEntries(entries.filter(([, cell], index) => inUse[index] || isFilled(cell)));
  }
  onColumns?.(
    used,
    below.map(({ cells }) => nameCells(cells)),
  );

  for await (const { row, cells, error } of rows) {
    if (!error && !cells.some(isFilled)) continue;
    // Exports that were joined end to end repeat their header.
    if (used.length > 1 && names.every((name, index) => name === (cells[index] ?? '').trim())) continue;
    if (error) yield { row, fields: {}, error };
    else if (cells.slice(names.length).some(isFilled)) yield { row, fields: {}, error: tooWide(row, cells, names) };
    else yield { row, fields: nameCells(cells) };
  }
}

function tooWide(row: number, cells: readonly string[], names: readonly string[]): BolchalError {
  const problem = `has ${cells.length} fields, but the header has ${names.length}.`;
  return rowError(row, `${problem} Put quotes around a text that contains the separator.`);
}
