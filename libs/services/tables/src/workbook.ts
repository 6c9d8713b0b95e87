import { foldName } from './find-column';
import { findHeader, HEADER_SAMPLE, keyRows } from './header';
import { tooLarge, type Limits } from './limits';
import { isFilled, quoteAll, type CellRow, type HeaderOptions, type NoteOptions, type TableRow } from './rows';
import type { Sheet } from './sheets';

type Options = HeaderOptions & NoteOptions & Limits & { onProgress?: (fraction: number) => void };
type Table = { readonly name: string; readonly header: CellRow; readonly body: CellRow[] };

const ROWS_BETWEEN_REPORTS = 256;

function findTable({ name, rows }: Sheet, { isExpectedColumn }: Options): Table {
  const header = findHeader(rows.slice(0, HEADER_SAMPLE), isExpectedColumn)!;
  // Cells of a sheet cannot slip sideways, so those beyond the header are unnamed columns and not an error.
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(isFilled) + 1), 0);
  const cells = Array.from({ length: width }, (_, index) => header.cells[index] ?? '');
  return { name, header: { ...header, cells }, body: rows.slice(rows.indexOf(header) + 1) };
}

/** Equal for headers that differ only in order, case and spacing. */
const headerKey = ({ header }: Table): string => header.cells.filter(isFilled).map(foldName).sort().join();

/** The first table with an expected column, or else the longest, and all that have its header. */
function chooseTables(tables: readonly Table[], { isExpectedColumn = () => true }: Options): Table[] {
  const first =
    tables.find(({ header, body }) => body.length && header.cells.some((cell) => isExpectedColumn(cell.trim()))) ??
    tables.reduce((longest, table) => (table.body.length > longest.body.length ? table : longest));
  return [first, ...tables.filter((table) => table !== first && headerKey(table) === headerKey(first))];
}

function describeChoice(chosen: readonly Table[], tables: readonly Table[]): string {
  const names = (some: readonly Table[]): string => quoteAll(some.map(({ name }) => name));
  const others = tables.filter((table) => !chosen.includes(table));
  return [
    chosen.length > 1 ? `Sheets: ${names(chosen)}, as one table.` : `Sheet: ${names(chosen)}.`,
    ...(others.length ? [`Not read, since their columns differ: ${names(others)}.`] : []),
    ...(tables.length > 1 ? ['Choose one with --sheet.'] : []),
  ].join(' ');
}

/** The header of `table`, with each name spelt as `first` spells it. */
function respell({ header }: Table, first: Table): CellRow {
  const spellings = first.header.cells;
  const cells = header.cells.map((cell) =>
    !isFilled(cell) || spellings.includes(cell) ? cell : spellings.find((name) => foldName(name) === foldName(cell))!,
  );
  return { ...header, cells };
}

/** Reads the sheets that share a header as one table. */
export async function* readWorkbook(sheets: readonly Sheet[], options: Options): AsyncGenerator<TableRow> {
  if (!sheets.length) return;
  const tables = sheets.map((sheet) => findTable(sheet, options));
  const chosen = chooseTables(tables, options);
  const total = chosen.reduce((sum, { body }) => sum + body.length, 0);
  if (total > options.maxRows + HEADER_SAMPLE) throw tooLarge('The workbook', options.maxRows, 'rows');
  options.onNote?.(describeChoice(chosen, tables));

  let done = 0;
  for (const table of chosen) {
    const own = table === chosen[0] ? options : {};
    for await (const row of keyRows(respell(table, chosen[0]!), table.body.slice(0, HEADER_SAMPLE), table.body, own)) {
      if (done++ % ROWS_BETWEEN_REPORTS === 0) options.onProgress?.((done - 1) / total);
      yield chosen.length > 1 ? { ...row, sheet: table.name } : row;
    }
  }
}
