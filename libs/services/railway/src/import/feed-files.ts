import { mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, win32 } from 'node:path';
import { readTable, TABLE_LIMITS } from '@bolchal/tables';
import { BolchalError } from '@bolchal/text';
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { z } from 'zod';

const NEEDED = ['stops', 'routes', 'trips', 'stop_times'] as const;
const FILES = [...NEEDED, 'agency', 'calendar', 'calendar_dates', 'frequencies', 'feed_info'] as const;
const MOST_BYTES = TABLE_LIMITS.maxBytes;

/** Streams one of a feed's tables as checked rows; an empty cell is undefined, and a file that is absent has none. */
export type FeedReader = <Row>(file: (typeof FILES)[number], schema: z.ZodType<Row>) => AsyncIterable<Row>;

/** Some Windows programs write an archive's paths with backslashes. */
const tableName = (entry: string): string =>
  win32
    .basename(entry)
    .toLowerCase()
    .replace(/\.(?:txt|csv)$/, '');

export const mistake = (problem: string): BolchalError => new BolchalError('invalid_input', `The feed ${problem}`);

export function known<Value>(values: ReadonlyMap<string, Value>, kind: string, id: string): Value {
  const value = values.get(id);
  if (value === undefined)
    throw mistake(`uses the ${kind} "${id}", which it does not list. Add it, or remove its rows.`);
  return value;
}

export function tooLarge(path: string): BolchalError {
  const problem = `Unpacked, "${path}" is over the limit of ${MOST_BYTES.toLocaleString('en')} bytes.`;
  return new BolchalError('too_large', `${problem} Import a smaller one.`);
}

async function unpack(path: string): Promise<Map<string, Uint8Array>> {
  if ((await stat(path)).size > MOST_BYTES) throw tooLarge(path);
  const bytes = await readFile(path);
  let total = 0;
  const seen = new Set<string>();
  function filter({ name, originalSize }: UnzipFileInfo): boolean {
    const table = tableName(name);
    if (!FILES.some((file) => file === table) || name.endsWith('/')) return false;
    if (seen.has(table)) throw mistake(`has more than one ${table}.txt. Give an archive that holds one feed.`);
    seen.add(table);
    if ((total += originalSize) > MOST_BYTES) throw tooLarge(path);
    return true;
  }
  try {
    return new Map(Object.entries(unzipSync(bytes, { filter })).map(([name, data]) => [tableName(name), data]));
  } catch (cause) {
    if (cause instanceof BolchalError) throw cause;
    throw new BolchalError('invalid_input', `"${path}" is not a whole ZIP archive. Download it again.`, { cause });
  }
}

/** Unpacks a GTFS archive for as long as `use` runs. */
export async function withFeed<Result>(path: string, use: (read: FeedReader) => Promise<Result>): Promise<Result> {
  const files = await unpack(path);
  const missing = NEEDED.filter((file) => !files.has(file)).map((file) => `${file}.txt`);
  if (!files.has('calendar') && !files.has('calendar_dates')) missing.push('calendar.txt');
  if (missing.length) {
    throw new BolchalError('invalid_input', `"${path}" lacks ${missing.join(', ')}. Give a whole GTFS feed.`);
  }

  const folder = await mkdtemp(join(tmpdir(), 'bolchal-gtfs-'));
  const read: FeedReader = async function* (file, schema) {
    if (!files.get(file)?.length) return;
    const isExpectedColumn = (name: string): boolean => /_(?:id|name|date)$/i.test(name.trim());
    for await (const { row, fields, error } of readTable(join(folder, file), { format: 'csv', isExpectedColumn })) {
      const cells: Record<string, unknown> = {};
      for (const name in fields) cells[name.trim().toLowerCase()] = String(fields[name]).trim() || undefined;
      const parsed = schema.safeParse(cells);
      if (parsed.success && !error) yield parsed.data;
      else {
        const problem = error?.message ?? z.prettifyError(parsed.error!);
        throw new BolchalError('invalid_input', `Row ${row} of ${file}.txt cannot be read. ${problem}`);
      }
    }
  };
  try {
    for (const [file, data] of files) await writeFile(join(folder, file), data);
    return await use(read);
  } finally {
    await rm(folder, { recursive: true });
  }
}
