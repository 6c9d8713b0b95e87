import { readTable, rowError, type TableFormat } from '@bolchal/tables';
import { checkText } from '@bolchal/nlp';
import { BolchalError } from '@bolchal/text';
import { dayOf, isEmpty, orderOf, ratingOf, type DayOrder } from './cells';
import { chooseColumns, isTextColumn, type ColumnChoices, type Columns } from './columns';

export type ReadOptions = ColumnChoices & {
  readonly format?: TableFormat;
  readonly maxTableBytes: number;
  readonly maxTableRows: number;
  readonly maxCharacters: number;
};

export type NewReview = {
  readonly id?: string;
  readonly text: string;
  readonly rating?: number;
  readonly date?: string;
  readonly product?: string;
  readonly fields: Readonly<Record<string, string>>;
};

/** A row can have both: a review whose date cannot be read is kept without one. */
export type ReviewRow = { readonly row: number; readonly review?: NewReview; readonly problem?: string };
export type Survey = { readonly rows: number; readonly order?: DayOrder };

type Cells = { row: number; error?: BolchalError; columns: Columns; cells: Map<string, string> };

const MOST_STARS = 5;

/** Text that both databases can hold. */
export const storable = (text: string): string => text.replaceAll('\0', ' ').trim();

async function* cellsOf(path: string, options: ReadOptions): AsyncIterable<Cells> {
  let columns: Columns;
  const rows = readTable(path, {
    format: options.format,
    maxBytes: options.maxTableBytes,
    maxRows: options.maxTableRows,
    isExpectedColumn: (name) => isTextColumn(name, options),
    onColumns: (names) => (columns = chooseColumns(names, options)),
  });
  const written = (value: unknown): string =>
    typeof value === 'object' && value ? JSON.stringify(value) : String(value ?? '');
  for await (const { row, fields, error } of rows) {
    const cells = new Map(Object.entries(fields).map(([name, value]) => [storable(name), storable(written(value))]));
    yield { row, error, columns: columns!, cells };
  }
}

/** Reads up to `mostRows` rows once, for what only the whole file can tell, and to refuse it before any is stored. */
export async function surveyFile(path: string, options: ReadOptions, mostRows = Infinity): Promise<Survey> {
  const proofs = new Map<DayOrder, number>();
  let [rows, rated, overrated] = [0, 0, 0];
  for await (const { row, columns, cells } of cellsOf(path, options)) {
    const order = orderOf(cells.get(columns?.date ?? '') ?? '');
    if (order && !proofs.has(order)) proofs.set(order, row);
    const rating = ratingOf(cells.get(columns?.rating ?? '') ?? '');
    if (rating !== undefined) [rated, overrated] = [rated + 1, overrated + Number(rating > MOST_STARS)];
    if (++rows >= mostRows) break;
  }
  if (!rows) throw new BolchalError('invalid_input', 'The file has no rows. Give one with some reviews.');
  if (proofs.size > 1) {
    const problem = `Row ${proofs.get('day first')} has the day first, and row ${proofs.get('month first')} the month.`;
    throw new BolchalError('invalid_input', `${problem} Write all dates one way, or give --date-column none.`);
  }
  // A stray value is that row's problem; many mean another scale, on which a 5 is not what it seems.
  if (overrated > 1 && overrated > rated / 20) {
    const remedy = 'Write them as 8/10, or give --rating-column another column or none.';
    throw new BolchalError('invalid_input', `${overrated} ratings are over ${MOST_STARS} stars. ${remedy}`);
  }
  return { rows, order: [...proofs.keys()][0] };
}

function reviewOf({ row, columns, cells }: Cells, { order }: Survey, maxCharacters: number): ReviewRow {
  const cell = (name?: string): string | undefined => (isEmpty(cells.get(name!) ?? '') ? undefined : cells.get(name!));
  const text = cells.get(columns.text) ?? '';
  if (!text) throw rowError(row, `has no text in "${columns.text}".`);
  checkText(text, maxCharacters, `The text of row ${row}`);
  const [stars, day] = [cell(columns.rating), cell(columns.date)];
  const [given, date] = [stars ? ratingOf(stars) : undefined, day && dayOf(day, order)];
  const rating = given! > 0 && given! <= MOST_STARS ? given : undefined;
  const unread = [stars && given !== 0 && !rating && 'rating', day && !date && 'date'].filter(Boolean).join(' and ');
  const own = Object.values(columns);
  const fields = Object.fromEntries([...cells].filter(([name, value]) => value && !own.includes(name)));
  return {
    row,
    review: { id: cell(columns.id), text, rating, date, product: cell(columns.product), fields },
    problem: unread ? `Row ${row} is kept without its ${unread}, which cannot be read.` : undefined,
  };
}

/** Streams the rows after `afterRow`. */
export async function* readReviews(
  path: string,
  options: ReadOptions,
  survey: Survey,
  afterRow = 0,
): AsyncIterable<ReviewRow> {
  for await (const cells of cellsOf(path, options)) {
    if (cells.row <= afterRow) continue;
    try {
      if (cells.error) throw cells.error;
      yield reviewOf(cells, survey, options.maxCharacters);
    } catch (error) {
      if (!(error instanceof BolchalError)) throw error;
      yield { row: cells.row, problem: error.message };
    }
  }
}
