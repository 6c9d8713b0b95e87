import { BolchalError } from '@bolchal/text';

export type Limits = { readonly maxBytes: number; readonly maxRows: number };

export const TABLE_LIMITS: Limits = { maxBytes: 200 * 1024 * 1024, maxRows: 2_000_000 };

export function withLimits<Options extends Partial<Limits>>(options: Options): Options & Limits {
  const { maxBytes = TABLE_LIMITS.maxBytes, maxRows = TABLE_LIMITS.maxRows } = options;
  return { ...options, maxBytes, maxRows };
}

export function tooLarge(what: string, limit: number, unit: string): BolchalError {
  const size = `${limit.toLocaleString('en')} ${unit}`;
  return new BolchalError('too_large', `${what} is over the limit of ${size}. Split it into smaller files.`);
}

/** Passes rows on, and fails at the first one past the limit. */
export async function* limitRows<Row>(rows: AsyncIterable<Row>, maxRows: number): AsyncGenerator<Row> {
  let count = 0;
  for await (const row of rows) {
    if (++count > maxRows) throw tooLarge('The input', maxRows, 'rows');
    yield row;
  }
}

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const SEMICOLON = 0x3b;

/** Counts rows without parsing them, so that an oversized file fails before any work is spent on it. */
export async function estimateRows(chunks: AsyncIterable<Buffer>, hasQuotedFields: boolean): Promise<number> {
  let rows = 0;
  let quoted = false;
  let filled = false;
  for await (const chunk of chunks) {
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index]!;
      if (byte === QUOTE && hasQuotedFields) quoted = !quoted;
      else if (byte > SPACE) filled ||= byte !== COMMA && byte !== SEMICOLON;
      else if (filled && !quoted && (byte === LINE_FEED || byte === CARRIAGE_RETURN)) {
        rows++;
        filled = false;
      }
    }
  }
  return rows;
}
