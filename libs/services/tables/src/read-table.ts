import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { BolchalError, explainFileError } from '@bolchal/text';
import { isGzip, unpacked, utf8Chunks, type Chunks } from './bytes';
import { formatFromName, type TableFormat } from './format';
import { HEADER_SAMPLE } from './header';
import { estimateRows, limitRows, tooLarge, withLimits, type Limits } from './limits';
import { splitLines, type Line, type LineOptions } from './lines';
import { Lookahead } from './lookahead';
import { isFilled, type HeaderOptions, type TableRow } from './rows';
import type { Sheet, SheetRequest } from './sheets';

export type FileOptions = Partial<Limits> &
  LineOptions & {
    /** By default, what the file's extension says. */
    format?: TableFormat;
    /** A workbook's sheet, by its name or its number from 1. */
    sheet?: string;
    /** For text with no byte-order mark: a label of the Encoding Standard. */
    encoding?: string;
    /** The share of the file that has been read, ending with 1. */
    onProgress?: (fraction: number) => void;
    /** Parsing a workbook blocks its thread, so a server gives a reader that works in another process. */
    readSheets?: (request: SheetRequest) => Promise<Sheet[]>;
  };

export type TableOptions = FileOptions & HeaderOptions;

/** How a zip archive and an XLS file start, in hex. */
const WORKBOOK_STARTS = ['504b0304', 'd0cf11e0'];

/** Streams a table's records, keyed by its header. A bad row carries its error; a bad file throws. */
export async function* readTable(path: string, given: TableOptions = {}): AsyncGenerator<TableRow> {
  const options = withLimits(given);
  try {
    yield* limitRows(await openFile(path, options), options.maxRows);
  } catch (cause) {
    throw explainFileError(path, cause);
  }
  options.onProgress?.(1);
}

/** Like `readTable`, for bytes that are in no file. */
export async function* readStream(chunks: Chunks, given: TableOptions): AsyncGenerator<TableRow> {
  const options = withLimits(given);
  yield* limitRows(await parseText(chunks, options), options.maxRows);
}

/** Lines of text as a table whose one column is `text`. */
async function* readPlainLines(lines: AsyncIterable<Line>, options: HeaderOptions): AsyncGenerator<TableRow> {
  options.onColumns?.(['text'], []);
  for await (const { row, text, error } of lines) {
    if (error) yield { row, fields: {}, error };
    else if (isFilled(text)) yield { row, fields: { text } };
  }
}

const decode = (chunks: Chunks, { maxBytes, encoding }: TableOptions & Limits): AsyncGenerator<Buffer> =>
  utf8Chunks(unpacked(chunks), maxBytes, encoding);

// Each format's parser is imported on first use, so that a command that reads no table starts quickly.
async function parseText(chunks: Chunks, options: TableOptions & Limits): Promise<AsyncIterable<TableRow>> {
  if (options.sheet !== undefined) {
    throw new BolchalError('invalid_input', 'The input is no workbook, and has no sheets. Leave --sheet empty.');
  }
  const bytes = decode(chunks, options);
  if (options.format === 'text') return readPlainLines(splitLines(bytes, options), options);
  if (options.format === 'csv') return (await import('./delimited')).readDelimited(splitLines(bytes, options), options);
  return (await import('./json')).readJson(bytes, options);
}

/** Refuses a file that is past a limit before any work is spent on its rows. */
async function checkSize(path: string, options: TableOptions & Limits): Promise<void> {
  const chunks = new Lookahead(decode(createReadStream(path), options));
  const start = await chunks.peek();
  const lines = await estimateRows(chunks.rest(), options.format === 'csv');
  // An item of an array may take any number of lines.
  const isArray = start && options.format === 'json' && (await import('./json')).arrayPath(start);
  if (!isArray && lines > options.maxRows + HEADER_SAMPLE) throw tooLarge(`"${path}"`, options.maxRows, 'rows');
}

async function openFile(path: string, given: TableOptions & Limits): Promise<AsyncIterable<TableRow>> {
  const options = { ...given, format: given.format ?? formatFromName(path) };
  const { maxBytes, maxRows, sheet } = options;
  const { size } = await stat(path);
  if (size > maxBytes) throw tooLarge(`"${path}"`, maxBytes, 'bytes');
  // A pipe has no size, and so is never read twice.
  const start = size ? await buffer(createReadStream(path, { end: 3 })) : Buffer.of();
  if (options.format === 'workbook' || WORKBOOK_STARTS.includes(start.toString('hex'))) {
    const sheets = await (options.readSheets ?? readSheets)({ path, sheet, maxBytes, maxRows });
    return (await import('./workbook')).readWorkbook(sheets, options);
  }
  // A row takes two bytes at the least.
  if (size > 2 * maxRows || isGzip(start)) await checkSize(path, options);
  return parseText(fileChunks(path, size, options.onProgress), options);
}

export async function readSheets(request: SheetRequest): Promise<Sheet[]> {
  return (await import('./sheets')).readSheets(request);
}

async function* fileChunks(path: string, size: number, onProgress?: FileOptions['onProgress']): AsyncGenerator<Buffer> {
  let done = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    if (done < size) onProgress?.(done / size);
    done += chunk.length;
    yield chunk;
  }
}
