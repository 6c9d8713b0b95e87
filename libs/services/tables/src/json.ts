import { BolchalError } from '@bolchal/text';
import { Tokenizer, TokenParser } from '@streamparser/json';
import { isSafeNumber, parse } from 'lossless-json';
import { HEADER_SAMPLE } from './header';
import { splitLines, type Line, type LineOptions } from './lines';
import { Lookahead } from './lookahead';
import { isFilled, rowError, type HeaderOptions, type TableRow } from './rows';

/** An API's reply, which holds its records under one of these keys. */
const WRAPPED = /^\s*\{(?:[^{}[\]]*,)?\s*"(reviews|data|results|items|rows|records)"\s*:\s*\[\s*\{/i;

/** A number that a double would round, such as a long id, keeps its digits as a string. */
function exactNumber(digits: string): number | string {
  return isSafeNumber(digits, { approx: true }) ? Number(digits) : digits;
}

function badRow(row: number, problem: string): TableRow {
  return { row, fields: {}, error: rowError(row, `${problem}. Write each as an object, such as {"text": "..."}.`) };
}

function objectRow(row: number, value: unknown): TableRow {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? { row, fields: { ...value } } : badRow(row, 'is not a JSON object');
}

function parseLine({ row, text, error }: Line): TableRow {
  if (error) return { row, fields: {}, error };
  try {
    return objectRow(row, parse(text, null, exactNumber));
  } catch (cause) {
    return badRow(row, `is not valid JSON (${(cause as Error).message})`);
  }
}

async function* parseLines(lines: AsyncIterable<Line>): AsyncGenerator<TableRow> {
  for await (const line of lines) if (isFilled(line.text)) yield parseLine(line);
}

/** The JSON path of the records, if the input that starts so is one array and not JSON Lines. */
export function arrayPath(start: Buffer): string | undefined {
  const text = start.toString().replace(/^\ufeff/, '');
  if (/^\s*\[\s*(?:[{\]]|$)/.test(text)) return '$.*';
  const key = WRAPPED.exec(text)?.[1];
  // An object that is followed by another with no comma between is a line of JSON Lines.
  return key && !/\}\s*\{"/.test(text) ? `$.${key}.*` : undefined;
}

class ExactTokenizer extends Tokenizer {
  protected override parseNumber(digits: string): number {
    return exactNumber(digits) as number;
  }
}

async function* parseArray(chunks: AsyncIterable<Buffer>, path: string): AsyncGenerator<TableRow> {
  const tokenizer = new ExactTokenizer();
  const parser = new TokenParser({ paths: [path], keepStack: false });
  const parsed: TableRow[] = [];
  let row = 0;
  tokenizer.onToken = (token) => parser.write(token);
  parser.onValue = ({ value }) => void parsed.push(objectRow(++row, value));
  const broken = (reason: string): BolchalError =>
    new BolchalError('invalid_input', `The JSON array is broken after item ${row} (${reason}). Export it again.`);
  for await (const chunk of chunks) {
    try {
      tokenizer.write(chunk);
    } catch (cause) {
      throw broken((cause as Error).message);
    }
    yield* parsed.splice(0);
  }
  if (!parser.isEnded) throw broken('it is cut short');
}

/** Streams JSON Lines, or the items of one array. The columns are the keys of the first objects. */
export async function* readJson(
  source: AsyncGenerator<Buffer>,
  options: HeaderOptions & LineOptions,
): AsyncGenerator<TableRow> {
  const chunks = new Lookahead(source);
  try {
    const path = arrayPath((await chunks.peek()) ?? Buffer.of());
    const rows = new Lookahead(path ? parseArray(chunks.rest(), path) : parseLines(splitLines(chunks.rest(), options)));
    // Broken rows at the top say nothing of the columns, so they are reported before the sample is taken.
    for (let next = await rows.peek(); next?.error; next = await rows.peek()) {
      rows.drop(1);
      yield next;
    }
    const sample = (await rows.sample(HEADER_SAMPLE)).map(({ fields }) => fields);
    if (sample.length > 0) options.onColumns?.([...new Set(sample.flatMap(Object.keys))], sample);
    yield* rows.rest();
  } finally {
    await chunks.close();
  }
}
