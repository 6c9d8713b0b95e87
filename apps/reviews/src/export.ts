import { writeCsv, writeXlsx } from '@bolchal/tables';
import type { Filter, Review } from '@bolchal/review-views';
import { StreamedReply } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { sql } from 'kysely';
import { passes } from './findings/filter';
import { masked } from './mask';
import { allReviews, countReviews } from './reviews';
import type { Database } from './tables';

export const EXPORT_FORMATS = ['csv', 'xlsx', 'jsonl'] as const;
type Cell = string | number | boolean | null;

const OWN = ['date', 'rating', 'product', 'language', 'sentiment', 'aspects', 'corrected', 'text'] as const;
const [SHEET_ROWS, CELL_CHARACTERS] = [1_048_575, 32_767];

async function checkFitsSheet(db: Database, set: string, filter: Filter): Promise<void> {
  const tooLong = db
    .selectFrom('reviews')
    .select('id')
    .where(passes(set, filter))
    .where(sql`length(text)`, '>', CELL_CHARACTERS);
  if ((await countReviews(db, set, filter)) <= SHEET_ROWS && !(await tooLong.limit(1).executeTakeFirst())) return;
  const limits = `${SHEET_ROWS.toLocaleString('en')} rows, with ${CELL_CHARACTERS.toLocaleString('en')} characters in a cell`;
  throw new BolchalError('too_large', `A sheet holds at most ${limits}. Export CSV, or filter the reviews.`);
}

export async function exportOf(
  db: Database,
  set: string,
  filter: Filter,
  format: (typeof EXPORT_FORMATS)[number],
  mask: boolean,
): Promise<StreamedReply> {
  const listed = await db
    .selectFrom('review_values')
    .select('name')
    .distinct()
    .where('set_id', '=', set)
    .orderBy('name')
    .execute();
  const others = listed.map(({ name }) => name);
  const free = (name: string): string => ([...OWN, ...others].includes(name) ? free(`input_${name}`) : name);
  const columns = [...OWN, ...others.map((name) => (OWN.some((own) => own === name) ? free(name) : name))];

  async function* each<Row>(shape: (review: Review) => Row): AsyncIterable<Row> {
    for await (const review of allReviews(db, set, filter)) yield shape(mask ? masked(review) : review);
  }
  function cellsOf(review: Review): Cell[] {
    const aspects = review.aspects.map(({ category, label }) => `${category}: ${label}`).join('; ');
    const fields = new Map(Object.entries(review.fields));
    return [
      ...OWN.map((name) => (name === 'aspects' ? aspects : review[name])),
      ...others.map((name) => fields.get(name) ?? null),
    ];
  }

  if (format === 'jsonl')
    return new StreamedReply('application/jsonl', () => each((review) => `${JSON.stringify(review)}\n`));
  if (format === 'csv') {
    const records = each((review) => Object.fromEntries(cellsOf(review).map((cell, index) => [columns[index], cell])));
    return new StreamedReply('csv', () => writeCsv(records, { columns, byteOrderMark: true }));
  }
  await checkFitsSheet(db, set, filter);
  return new StreamedReply('xlsx', () => writeXlsx(columns, each(cellsOf)));
}
