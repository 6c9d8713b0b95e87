// A workbook's bytes as rows of strings.
import { readFile } from 'node:fs/promises';
import { BolchalError } from '@bolchal/text';
import { strFromU8, unzipSync } from 'fflate';
import { read, readXlsx, streamXlsxRows, type CellValue } from 'hucre';
import { checkedNames } from './archive';
import { HEADER_SAMPLE } from './header';
import { tooLarge, type Limits } from './limits';
import { isFilled, quoteAll, type CellRow } from './rows';

export type Sheet = { readonly name: string; readonly rows: CellRow[] };
export type SheetRequest = Limits & { readonly path: string; readonly sheet?: string };
type Values = { index: number; values: CellValue[] };
type Listed = { name: string; isHidden: boolean; open(): AsyncIterable<Values> | Iterable<Values> };

/** Spreadsheets keep 15 digits, which hides binary noise such as 0.30000000000000004. */
const PLAIN_NUMBER = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 15 });

/** An empty cell takes no room in the file, but this many bytes once its row is read. */
const BYTES_PER_CELL = 8;

/** A BoundSheet8 record of an XLS file, one for each sheet in order. The captured byte is 0 if the sheet is visible. */
// eslint-disable-next-line no-control-regex
const XLS_SHEET = /\x85\0[^]\0[^]{4}([\0-\x02])[\0-\x06][\x01-\x1f][\0\x01]/g;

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

/** The streaming reader takes far less memory than the one that gives a whole workbook. */
async function listXlsx(bytes: Buffer): Promise<Listed[]> {
  const listed: Listed[] = [];
  await readXlsx(bytes, {
    sheets({ name, hidden, veryHidden }, sheet) {
      listed.push({ name, isHidden: !!(hidden || veryHidden), open: () => streamXlsxRows(bytes, { sheet }) });
      return false;
    },
  });
  return listed;
}

// The reader says which sheets are hidden only for XLSX.
const hiddenInXls = (bytes: Buffer): boolean[] =>
  [...bytes.toString('latin1').matchAll(XLS_SHEET)].map(([, state]) => state !== '\0');

function hiddenInOds(bytes: Buffer): boolean[] {
  const xml = strFromU8(unzipSync(bytes, { filter: ({ name }) => name === 'content.xml' })['content.xml']!);
  const styles = xml.matchAll(/<style:style ([^<>]*)>\s*<style:table-properties [^<>]*table:display="false"/g);
  const hiding = [...styles].map(([, attributes]) => /style:name=("[^"]*")/.exec(attributes!)?.[1]);
  return [...xml.matchAll(/<table:table [^<>]*/g)].map(([tag]) =>
    hiding.some((style) => tag.includes(`table:style-name=${style}`)),
  );
}

async function listSheets(bytes: Buffer, maxBytes: number): Promise<Listed[]> {
  const isZip = bytes.toString('latin1', 0, 2) === 'PK';
  if (isZip && !checkedNames(bytes, 'the workbook', maxBytes).includes('content.xml')) return listXlsx(bytes);
  const { sheets } = await read(bytes);
  const hidden = isZip ? hiddenInOds(bytes) : hiddenInXls(bytes);
  return sheets.map(({ name, rows }, place) => ({
    name,
    isHidden: hidden[place] ?? false,
    open: () => rows.map((values, index) => ({ index, values })),
  }));
}

function namedSheet(listed: readonly Listed[], given: string): Listed {
  const found =
    listed.find(({ name }) => name.trim().toLowerCase() === given.trim().toLowerCase()) ??
    (/^\d+$/.test(given) ? listed[Number(given) - 1] : undefined);
  if (found) return found;
  const names = quoteAll(listed.map(({ name }) => name));
  throw new BolchalError('invalid_input', `There is no sheet "${given}". Choose one with --sheet. Sheets: ${names}.`);
}

async function readCells(bytes: Buffer, { sheet, maxBytes, maxRows }: SheetRequest): Promise<Sheet[]> {
  const listed = await listSheets(bytes, maxBytes);
  const wanted = sheet === undefined ? listed.filter(({ isHidden }) => !isHidden) : [namedSheet(listed, sheet)];
  const sheets: Sheet[] = [];
  let cellCount = 0;
  for (const { name, open } of wanted) {
    const rows: CellRow[] = [];
    for await (const { index, values } of open()) {
      cellCount += values.length;
      if (cellCount * BYTES_PER_CELL > maxBytes) throw tooLarge('Unpacked, the workbook', maxBytes, 'bytes');
      const cells = Array.from(values, (value) => showCell(value ?? null));
      if (cells.some(isFilled)) rows.push({ row: index + 1, cells });
      if (rows.length > maxRows + HEADER_SAMPLE) throw tooLarge('The sheet', maxRows, 'rows');
    }
    if (rows.length) sheets.push({ name, rows });
  }
  return sheets;
}

/** The sheet that is asked for, or else all that are visible and not empty. The limits bound their size. */
export async function readSheets(request: SheetRequest): Promise<Sheet[]> {
  return readCells(await readFile(request.path), request).catch((cause: Error) => {
    if (cause instanceof BolchalError) throw cause;
    const problem = `The file is damaged, password-protected or not an XLSX, XLS or ODS workbook (${cause.message}).`;
    throw new BolchalError('invalid_input', `${problem} Save it again as XLSX or CSV.`, { cause });
  });
}
