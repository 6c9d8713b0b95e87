import { BolchalError } from '@bolchal/text';
import { isSafeNumber, parse } from 'lossless-json';
import { HEADER_SAMPLE } from './header';
import type { Line } from './lines';
import { Lookahead } from './lookahead';
import { isFilled, rowError, type HeaderOptions, type TableRow } from './rows';

/** A number that a double would round, such as a long id, keeps its digits as a string. */
function exactNumber(digits: string): number | string {
  return isSafeNumber(digits, { approx: true }) ? Number(digits) : digits;
}

function parseLine({ row, text, error }: Line): TableRow {
  if (error) return { row, fields: {}, error };
  const fail = (problem: string): TableRow => ({
    row,
    fields: {},
    error: rowError(row, `${problem}. Write one JSON object on each line, such as {"text": "..."}.`),
  });
  try {
    const value = parse(text, null, exactNumber);
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return fail('is not a JSON object');
    return { row, fields: { ...value } };
  } catch (cause) {
    return fail(`is not valid JSON (${(cause as Error).message})`);
  }
}

async function* parseLines(lines: AsyncIterable<Line>): AsyncGenerator<TableRow> {
  for await (const line of lines) {
    if (line.row === 1 && /^\s*\[\s*(?:\{|$)/.test(line.text)) {
      const remedy = "Write one object on each line, for example with jq -c '.[]'.";
      throw new BolchalError('invalid_input', `The file is one JSON array, not JSON Lines. ${remedy}`);
    }
    if (isFilled(line.text)) yield parseLine(line);
  }
}

/** Reads JSON Lines. Its columns are the keys of the first objects. */
export async function* readJsonLines(lines: AsyncIterable<Line>, options: HeaderOptions): AsyncGenerator<TableRow> {
  const rows = new Lookahead(parseLines(lines));
  try {
    // Broken rows at the top say nothing of the columns, so they are reported before the sample is taken.
    for (let next = await rows.peek(); next?.error; next = await rows.peek()) {
      rows.drop(1);
      yield next;
    }
    const sample = await rows.sample(HEADER_SAMPLE);
    if (sample.length > 0) options.onColumns?.([...new Set(sample.flatMap(({ fields }) => Object.keys(fields)))]);
    yield* rows.rest();
  } finally {
    await rows.close();
  }
}
