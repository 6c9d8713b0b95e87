import type { Filter, Review } from '@bolchal/review-views';
import { StreamedReply } from '@bolchal/server';
import { countRows } from '@bolchal/store';
import { findColumn, missingColumn, writeCsv, writeXlsx } from '@bolchal/tables';
import { BolchalError } from '@bolchal/text';
import { sql } from 'kysely';
import { passes } from './findings/filter';
import { maskReviews, surveyColumns, type Reader } from './mask';
import { allFields, inPages } from './reviews';
import type { Database } from './tables';

export const EXPORT_FORMATS = ['csv', 'xlsx', 'jsonl'] as const;
export const CONTENT_TYPES = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  jsonl: 'application/jsonl',
};
export type ExportOptions = {
  readonly format: (typeof EXPORT_FORMATS)[number];
  readonly mask: boolean;
  /** Columns that are shown although they are free text. */
  readonly keep: readonly string[];
};
type Cell = string | number | boolean | null;

const OWN = ['date', 'rating', 'product', 'language', 'sentiment', 'aspects', 'corrected', 'text'] as const;
const ID = 'review_id';
const PROBLEMS = 'problems';
const SHEET_ROWS = 1_048_575;
const CELL_CHARACTERS = 32_767;

async function checkFitsSheet(db: Database, set: string, filter: Filter): Promise<void> {
  const passing = db.selectFrom('reviews').where(passes(set, filter));
  const tooLong = passing.select('id').where(sql`length(text)`, '>', CELL_CHARACTERS);
  if ((await countRows(passing)) <= SHEET_ROWS && !(await tooLong.limit(1).executeTakeFirst())) return;
  const limits = `${SHEET_ROWS.toLocaleString('en')} rows, with ${CELL_CHARACTERS.toLocaleString('en')} characters in a cell`;
  throw new BolchalError('too_large', `A sheet holds at most ${limits}. Export CSV, or filter the reviews.`);
}

function keptColumn(columns: readonly string[], given: string): string {
  const query = { role: 'column to keep', option: 'keep', names: [], given };
  const found = findColumn(columns, query);
  if (found === undefined) throw missingColumn(columns, query);
  return found;
}

export async function exportReviews(
  reader: Reader,
  db: Database,
  set: string,
  filter: Filter,
  { format, mask, keep }: ExportOptions,
): Promise<StreamedReply> {
  const listed = db.selectFrom('review_values').select('name').distinct().where('set_id', '=', set);
  const others = (await listed.orderBy('name').execute()).map(({ name }) => name);
  const withId = db.selectFrom('reviews').select('id').where('set_id', '=', set).where('source_id', 'is not', null);
  const ids = (await withId.limit(1).executeTakeFirst()) ? [ID] : [];
  const own: string[] = [...OWN, PROBLEMS, ...ids];
  const free = (name: string): string => ([...own, ...others].includes(name) ? free(`input_${name}`) : name);
  const columns = [...OWN, ...others.map((name) => (own.includes(name) ? free(name) : name)), ...ids, PROBLEMS];
  const kept = keep.map((name) => keptColumn(others, name));

  async function* each<Row>(shape: (review: Review) => Row): AsyncIterable<Row> {
    const isShown = mask && (await surveyColumns(reader.nlp, allFields(db, set), kept));
    for await (const page of inPages(db, set, filter)) {
      yield* (isShown ? await maskReviews(reader, page, isShown) : page).map(shape);
    }
  }
  function toCells(review: Review): Cell[] {
    const aspects = review.aspects.map(({ category, label }) => `${category}: ${label}`).join('; ');
    const fields = new Map(Object.entries(review.fields));
    return [
      ...OWN.map((name) => (name === 'aspects' ? aspects : review[name])),
      ...others.map((name) => fields.get(name) ?? null),
      ...ids.map(() => review.sourceId ?? null),
      review.problems.map(({ type }) => type).join('; '),
    ];
  }

  if (format === 'jsonl') {
    const toLine = ({ sourceId, ...review }: Review): string => `${JSON.stringify({ ...review, [ID]: sourceId })}\n`;
    return new StreamedReply(CONTENT_TYPES.jsonl, () => each(toLine));
  }
  if (format === 'csv') {
    const records = each((review) => Object.fromEntries(toCells(review).map((cell, index) => [columns[index], cell])));
    return new StreamedReply(CONTENT_TYPES.csv, () => writeCsv(records, { columns, byteOrderMark: true }));
  }
  await checkFitsSheet(db, set, filter);
  return new StreamedReply(CONTENT_TYPES.xlsx, () => writeXlsx(columns, each(toCells)));
}
