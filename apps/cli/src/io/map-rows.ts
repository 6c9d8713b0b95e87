import { Readable } from 'node:stream';
import { showPlace, type Place, type TextRow } from '@bolchal/tables';
import { checkText } from '@bolchal/nlp';
import { BolchalError } from '@bolchal/text';

export type Outcome<Result> = Place & { fields: Record<string, unknown> } & (
    { result: Result; label?: string } | { error: BolchalError }
  );

// Enough for the runtime to find texts of equal length to batch.
const ROWS_UNDER_WAY = 256;

/** Works on many rows at once and yields them in order. A row whose text is unusable carries its error. */
export function mapRows<Result>(
  rows: AsyncIterable<TextRow> | Iterable<TextRow>,
  maxCharacters: number,
  work: (text: string, fields: Record<string, unknown>) => Promise<Result> | Result,
  concurrency = ROWS_UNDER_WAY,
): AsyncIterable<Outcome<Result>> {
  async function workOn(source: TextRow): Promise<Outcome<Result>> {
    if ('error' in source) return source;
    const { text, label, ...place } = source;
    try {
      checkText(text, maxCharacters, `The text of row ${showPlace(place)}`);
      return { ...place, label, result: await work(text, place.fields) };
    } catch (error) {
      if (error instanceof BolchalError && ['invalid_input', 'too_large'].includes(error.code))
        return { ...place, error };
      throw error;
    }
  }
  return Readable.from(rows).map(workOn, { concurrency });
}
