// Which columns hold a row's text. Names come first, and the first rows settle what names cannot.
import { BODY_NAMES, TEXT_NAMES, TITLE_NAMES } from './column-names';
import { findColumn, foldName, missingColumn, type ColumnQuery } from './find-column';
import { isFilled, type Fields } from './rows';

/** A headline seldom has more words than this. */
const WORDS_IN_HEADLINE = 4;
/** With fewer rows, a repeated value says nothing about its column. */
const FEWEST_TO_TELL = 10;

export const textQuery = (given?: string): ColumnQuery => ({
  role: 'text',
  option: '--column',
  names: TEXT_NAMES,
  given,
});

/** A column's cells that are not empty. */
export function filledCells(sample: readonly Fields[], column: string): string[] {
  return sample.map((fields) => String(fields[column] ?? '').trim()).filter(isFilled);
}

function meanWords(cells: readonly string[]): number {
  return cells.reduce((sum, cell) => sum + cell.split(/\s+/).length, 0) / (cells.length || 1);
}

/** Some shops call the headline "Review", and what the customer wrote "Summary". */
function findLongerBody(columns: readonly string[], sample: readonly Fields[], named: string): string | undefined {
  if (!/^reviews?$/.test(foldName(named))) return undefined;
  const headlines = filledCells(sample, named);
  if (meanWords(headlines) > WORDS_IN_HEADLINE) return undefined;
  return columns.find((column) => {
    if (!BODY_NAMES.includes(foldName(column))) return false;
    const bodies = filledCells(sample, column);
    return meanWords(bodies) > 1.5 * meanWords(headlines) && new Set(bodies).size >= 0.8 * new Set(headlines).size;
  });
}

/** Doubt is an error that lists the columns. */
export function findTextColumn(columns: readonly string[], sample: readonly Fields[], given?: string): string {
  const named = findColumn(columns, textQuery(given));
  if (named !== undefined) return given === undefined ? (findLongerBody(columns, sample, named) ?? named) : named;
  if (columns.length === 1 && given === undefined) return columns[0]!;
  throw missingColumn(columns, textQuery(given));
}

/** The column of each review's own title. A "title" that many rows share is that of a product or a place. */
export function findTitleColumn(columns: readonly string[], sample: readonly Fields[]): string | undefined {
  const title = TITLE_NAMES.flatMap((name) => columns.filter((column) => foldName(column) === name))[0];
  if (title === undefined || foldName(title) !== 'title') return title;
  const titles = filledCells(sample, title);
  return titles.length >= FEWEST_TO_TELL && new Set(titles).size < titles.length / 3 ? undefined : title;
}

/** A title and its body as one text. A body that starts with the title says it all. */
export function joinTitle(title: string, body: string): string {
  const opening = title.replace(/(?:\.{3}|…)$/, '').trim();
  if (body.toLowerCase().startsWith(opening.toLowerCase())) return body;
  return isFilled(body) ? `${title}\n${body}` : title;
}
