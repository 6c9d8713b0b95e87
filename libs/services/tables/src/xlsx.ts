import { BolchalError } from '@bolchal/text';
import { streamXlsxRows, type CellValue } from 'hucre/xlsx';
import { checkedNames } from './archive';
import { findHeader, HEADER_SAMPLE, keyRows } from './header';
import { tooLarge, type Limits } from './limits';
import { isFilled, type CellRow, type HeaderOptions, type TableRow } from './rows';

/** Spreadsheets keep 15 digits, which hides binary noise such as 0.30000000000000004. */
const PLAIN_NUMBER = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 15 });

/** An empty cell takes no room in the file, but this many bytes once its row is read. */
const BYTES_PER_CELL = 8;

/** Each sheet costs another reading of the workbook's strings. */
const SHEETS_SEARCHED = 10;

function showDate(date: Date): string {
  const iso = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString();
  const [day, time] = [iso.slice(0, 10), iso.slice(11, 19)];
  // A time of day is stored as a moment of the calendar's day zero.
  if (day < '1900') return time;
  return time === '00:00:00' ? day : `${day} ${time}`;
}

function showCell(value: CellValue): string {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? String(value) : PLAIN_NUMBER.format(value);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value === 'string') return value;
  if (value === null) return '';
  return Number.isNaN(value.getTime()) ? '#VALUE!' : showDate(value);
}

/** The reader cannot be paused, so the sheet is taken whole; the limits bound its size. */
async function readSheet(bytes: Uint8Array, sheet: number, { maxBytes, maxRows }: Limits): Promise<CellRow[]> {
  const rows: CellRow[] = [];
  let cellCount = 0;
  for await (const { index, values } of streamXlsxRows(bytes, { sheet })) {
    cellCount += values.length;
    if (cellCount * BYTES_PER_CELL > maxBytes) throw tooLarge('Unpacked, the workbook', maxBytes, 'bytes');
    const cells = values.map(showCell);
    if (cells.some(isFilled)) rows.push({ row: index + 1, cells });
    if (rows.length > maxRows + HEADER_SAMPLE) throw tooLarge('The sheet', maxRows, 'rows');
  }
  return rows;
}

/** The first sheet that has an expected column; failing that the longest, since a cover sheet may come first. */
async function chooseSheet(bytes: Uint8Array, options: HeaderOptions & Limits): Promise<CellRow[]> {
  const { isExpectedColumn = () => true } = options;
  const names = checkedNames(bytes, 'the workbook', options.maxBytes);
  const sheetCount = names.filter((name) => /worksheets\/[^/]+\.xml$/i.test(name)).length;
  let longest: CellRow[] = [];
  for (let sheet = 0; sheet < Math.min(Math.max(sheetCount, 1), SHEETS_SEARCHED); sheet++) {
    const rows = await readSheet(bytes, sheet, options);
    const header = findHeader(rows.slice(0, HEADER_SAMPLE), options.isExpectedColumn);
    if (header !== rows.at(-1) && header?.cells.some((cell) => isExpectedColumn(cell.trim()))) return rows;
    if (rows.length > longest.length) longest = rows;
  }
  return longest;
}

function explainDamage(cause: Error): never {
  if (cause instanceof BolchalError) throw cause;
  const problem = `The file is damaged, password-protected or not an XLSX workbook (${cause.message}).`;
  throw new BolchalError('invalid_input', `${problem} Save it again as XLSX or CSV.`, { cause });
}

/** Reads one sheet of a workbook, with every cell as a string. */
export async function* readXlsx(
  bytes: Uint8Array,
  options: HeaderOptions & Limits & { onProgress?: (fraction: number) => void },
): AsyncGenerator<TableRow> {
  const rows = await chooseSheet(bytes, options).catch(explainDamage);
  const sample = rows.slice(0, HEADER_SAMPLE);
  const header = findHeader(sample, options.isExpectedColumn);
  if (!header) return;
  // Cells of a sheet cannot slip sideways, so those beyond the header are unnamed columns and not an error.
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(isFilled) + 1), 0);
  const cells = Array.from({ length: width }, (_, index) => header.cells[index] ?? '');

  function* body(start: number): Generator<CellRow> {
    for (let index = start; index < rows.length; index++) {
      if (index % 256 === 0) options.onProgress?.(index / rows.length);
      yield rows[index]!;
    }
  }
  yield* keyRows({ ...header, cells }, sample, body(sample.indexOf(header) + 1), options);
}
