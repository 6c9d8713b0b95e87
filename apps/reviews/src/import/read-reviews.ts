import { checkText } from '@bolchal/nlp';
import { newPace } from '@bolchal/runtime';
import {
  describeColumns,
  isColumn,
  joinTitle,
  readTable,
  rowError,
  showPlace,
  textQuery,
  type FileOptions,
  type Place,
} from '@bolchal/tables';
import { BolchalError } from '@bolchal/text';
import { isEmpty, MOST_STARS, readDay, readRating, type DayOrder } from './cells';
import { chooseColumns, type ColumnChoices, type Columns } from './columns';
import { DayOrderSurvey } from './day-order';
import { storable, withoutSecrets } from './secrets';

export type ReadOptions = ColumnChoices &
  Pick<FileOptions, 'format' | 'sheet' | 'encoding' | 'readSheets'> & {
    readonly dateOrder?: DayOrder;
    readonly maxTableBytes: number;
    readonly maxTableRows: number;
    readonly maxCharacters: number;
  };

/** `text` is empty for a customer who gave only stars. */
export type NewReview = {
  readonly id?: string;
  readonly text: string;
  readonly rating?: number;
  readonly date?: string;
  readonly product?: string;
  readonly fields: Readonly<Record<string, string>>;
};

/** A row as its file has it, secrets included. */
export type SourceRow = { place: Place; error?: BolchalError; columns: Columns; cells: ReadonlyMap<string, string> };

/** A row can have both: a review whose date cannot be read is kept without one. */
export type ReviewRow = { readonly source: SourceRow; readonly review?: NewReview; readonly problem?: string };
export type Survey = { readonly rows: number; readonly order?: DayOrder; readonly notes: string[] };

/** Parsing a line cannot be paused, so a line has room for only this many texts of the greatest length. */
const TEXTS_IN_LINE = 20;
const BYTES_IN_CHARACTER = 4;
/** Marks a spreadsheet's last row, whose rating is no customer's. */
const SUMMARY_LABEL = /^(?:(?:grand )?total|average|avg|mean|कुल|औसत)(?: rating)?:?$/i;

function showValue(value: unknown): string {
  return typeof value === 'object' && value ? JSON.stringify(value) : String(value ?? '');
}

async function* readRows(path: string, options: ReadOptions, onNote: (note: string) => void): AsyncIterable<SourceRow> {
  const { format, sheet, encoding, readSheets } = options;
  let columns: Columns = { text: '' };
  const rows = readTable(path, {
    ...{ format, sheet, encoding, readSheets, onNote },
    maxBytes: options.maxTableBytes,
    maxRows: options.maxTableRows,
    maxLineBytes: options.maxCharacters * BYTES_IN_CHARACTER * TEXTS_IN_LINE,
    isExpectedColumn: (name) => isColumn(name, textQuery(options.column)),
    onColumns(names, sample) {
      columns = chooseColumns(names, sample, options);
      onNote(describeColumns(columns));
    },
  });
  const pace = newPace();
  for await (const { fields, error, ...place } of rows) {
    await pace();
    const cells = new Map(Object.entries(fields).map(([name, value]) => [storable(name), storable(showValue(value))]));
    yield { place, error, columns, cells };
  }
}

/** A role's cell, unless it is empty or says so. */
export function cellIn({ columns, cells }: SourceRow, role: keyof Columns): string | undefined {
  const cell = cells.get(columns[role]!) ?? '';
  return isEmpty(cell) ? undefined : cell;
}

/** Reads up to `mostRows` rows once, for what only the whole file can tell, and to refuse it before any is stored. */
export async function surveyFile(path: string, options: ReadOptions, mostRows = Infinity): Promise<Survey> {
  const notes: string[] = [];
  const dates = new DayOrderSurvey();
  let rows = 0;
  let rated = 0;
  let overrated = 0;
  for await (const source of readRows(path, options, (note) => notes.push(note))) {
    dates.add(cellIn(source, 'date') ?? '', showPlace(source.place));
    const rating = readRating(cellIn(source, 'rating') ?? '');
    if (rating !== undefined) rated++;
    if (rating! > MOST_STARS) overrated++;
    if (++rows >= mostRows) break;
  }
  if (!rows) throw new BolchalError('invalid_input', 'The file has no rows. Give one with some reviews.');
  const { order, note } = dates.settle(options.dateOrder);
  // A stray value is that row's problem; many mean another scale, on which a 5 is not what it seems.
  if (overrated > 1 && overrated > rated / 20) {
    const remedy = 'Write them as 8/10, or give --rating-column another column or none.';
    throw new BolchalError('invalid_input', `${overrated} ratings are over ${MOST_STARS} stars. ${remedy}`);
  }
  return { rows, order, notes: note ? [...notes, note] : notes };
}

function readReview(source: SourceRow, { order }: Survey, maxCharacters: number): ReviewRow {
  const { place, columns, cells } = source;
  const row = showPlace(place);
  for (const [name, cell] of cells) {
    const subject = name === columns.text ? 'The text' : `The cell "${name}"`;
    if (cell.length > maxCharacters) checkText(cell, maxCharacters, `${subject} of row ${row}`);
  }
  const stars = cellIn(source, 'rating');
  const given = stars ? readRating(stars) : undefined;
  const rating = given! > 0 && given! <= MOST_STARS ? given : undefined;
  const day = cellIn(source, 'date');
  const date = day && readDay(day, order);
  const roles = Object.values(columns);
  const review = withoutSecrets({
    id: cellIn(source, 'id'),
    text: joinTitle(cellIn(source, 'title') ?? '', cells.get(columns.text) ?? ''),
    rating,
    date,
    product: cellIn(source, 'product'),
    fields: Object.fromEntries([...cells].filter(([name, value]) => value && !roles.includes(name))),
  });
  if (review.text) checkText(review.text, maxCharacters, `The text of row ${row}`);
  else if (!rating || [...cells.values()].some((cell) => SUMMARY_LABEL.test(cell)))
    throw rowError(place, `has no text in "${columns.text}".`);
  const unread = [stars && given !== 0 && !rating && 'rating', day && !date && 'date'].filter(Boolean).join(' and ');
  const problem = unread ? `Row ${row} is kept without its ${unread}, which cannot be read.` : undefined;
  return { source, review, problem };
}

/** Streams the rows after the first `skip`. */
export async function* readReviews(
  path: string,
  options: ReadOptions,
  survey: Survey,
  skip = 0,
): AsyncIterable<ReviewRow> {
  // The survey has the notes already.
  for await (const source of readRows(path, options, () => {})) {
    if (skip-- > 0) continue;
    try {
      if (source.error) throw source.error;
      yield readReview(source, survey, options.maxCharacters);
    } catch (error) {
      if (!(error instanceof BolchalError)) throw error;
      yield { source, problem: error.message };
    }
  }
}
