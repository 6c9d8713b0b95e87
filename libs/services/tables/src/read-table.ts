import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { explainFileError } from '@bolchal/text';
import { formatOf, type TableFormat } from './format';
import { HEADER_SAMPLE } from './header';
import { estimateRows, limitRows, limitsOf, tooLarge, type Limits } from './limits';
import { splitLines, utf8Chunks, type Line } from './lines';
import { isFilled, type HeaderOptions, type TableRow } from './rows';

export type FileOptions = Partial<Limits> & {
  /** By default, what the file's extension says. */
  format?: TableFormat;
  /** The share of the file that has been read, ending with 1. */
  onProgress?: (fraction: number) => void;
};

export type TableOptions = FileOptions & HeaderOptions;

/** Streams a table's records, keyed by its header. A bad row carries its error; a bad file throws. */
export async function* readTable(path: string, options: TableOptions = {}): AsyncGenerator<TableRow> {
  const limits = limitsOf(options);
  try {
    yield* limitRows(await openRows(path, { ...options, ...limits }), limits.maxRows);
  } catch (cause) {
    throw explainFileError(path, cause);
  }
  options.onProgress?.(1);
}

/** Lines of text as a table whose one column is `text`. */
export async function* readPlainLines(lines: AsyncIterable<Line>, options: HeaderOptions): AsyncGenerator<TableRow> {
  options.onColumns?.(['text']);
  for await (const { row, text, error } of lines) {
    if (error) yield { row, fields: {}, error };
    else if (isFilled(text)) yield { row, fields: { text } };
  }
}

// Each format's parser is imported on first use, so that a command that reads no table starts quickly.
async function openRows(path: string, options: TableOptions & Limits): Promise<AsyncIterable<TableRow>> {
  const { maxBytes, maxRows, format = formatOf(path) } = options;
  const { size } = await stat(path);
  if (size > maxBytes) throw tooLarge(`"${path}"`, maxBytes, 'bytes');
  if (format === 'xlsx') return (await import('./xlsx')).readXlsx(await readFile(path), options);

  // A row takes two bytes at the least. A pipe has no size, and so is never read twice.
  if (size > 2 * maxRows) {
    const rows = await estimateRows(utf8Chunks(fileChunks(path, size), maxBytes), format === 'csv');
    if (rows > maxRows + HEADER_SAMPLE) throw tooLarge(`"${path}"`, maxRows, 'rows');
  }
  const lines = splitLines(utf8Chunks(fileChunks(path, size, options.onProgress), maxBytes));
  if (format === 'csv') return (await import('./delimited')).readDelimited(lines, options);
  if (format === 'jsonl') return (await import('./jsonl')).readJsonLines(lines, options);
  return readPlainLines(lines, options);
}

async function* fileChunks(path: string, size: number, onProgress?: FileOptions['onProgress']): AsyncGenerator<Buffer> {
  let done = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    if (done < size) onProgress?.(done / size);
    done += chunk.length;
    yield chunk;
  }
}
