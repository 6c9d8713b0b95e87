import {
  filledCells,
  findColumn,
  findTextColumn,
  findTitleColumn,
  foldName,
  missingColumn,
  RATING_NAMES,
  type Fields,
} from '@bolchal/tables';
import { isEmpty, MOST_STARS, readDay, readRating } from './cells';

const ROLES = ['title', 'id', 'rating', 'date', 'product'] as const;
type Role = (typeof ROLES)[number];
export type ColumnChoices = Partial<Record<'column' | `${Role}Column`, string>>;
export type Columns = { text: string } & Partial<Record<Role, string>>;

// Groups of names with no spacing. An earlier group wins.
const NAMES: Record<Role, string[]> = {
  title: [],
  id: ['reviewid feedbackid commentid', 'id uuid'],
  rating: [RATING_NAMES.join(' '), 'score overall reviewscore'],
  date: [
    'date reviewdate dateofreview reviewsubmitdateandtime submissiondate दिनांक तारीख',
    'at createdat created postedat postedon posted reviewedon reviewedat timestamp datetime reviewtime',
    'time updated updatedat',
  ],
  product: [
    'product productname producttitle उत्पाद',
    'app appname item itemname restaurant hotel packagename',
    'productid asin sku model',
  ],
};
const NO_COLUMN = 'none';

const CHANGING_NAME = /repl(?:y|ie)|respon[sd]|answer|helpful|useful|thumb|likes|likecount|vote|जवाब|उत्तर/;
const STAMP_NAME = /updat|modif|edited|scraped|exported|crawled/;

/** Whether a column can change while its review stays the same: a reply, a count of votes, or the time of either. */
export const isChanging = (name: string): boolean => [CHANGING_NAME, STAMP_NAME].some((it) => it.test(foldName(name)));

const mostly = (cells: readonly string[], isRight: (cell: string) => boolean): boolean =>
  cells.filter(isRight).length >= 0.8 * cells.length;

/** Names that may mean something else, as "Rate" may be a price, count only where the cells agree. */
const HINTS: Partial<Record<Role, { name: RegExp; fits(cells: readonly string[]): boolean }>> = {
  id: { name: /^review(?:link|url)$/, fits: (cells) => new Set(cells).size > cells.length / 2 },
  rating: {
    name: /^rate$|^(?!.*(?:count|total|number|average|avg|mean|product)).*(?:rating|stars)/,
    fits: (cells) => mostly(cells, (cell) => readRating(cell)! <= MOST_STARS),
  },
  date: {
    name: /^(?!.*(?:account|user|profile)).*(?:creat|post|publish|submit|review|written|feedback|comment)/,
    fits: (cells) => mostly(cells, (cell) => cell.length < 60 && !/^\d{5}$/.test(cell) && readDay(cell) !== undefined),
  },
};

function findByCells(role: Role, names: readonly string[], sample: readonly Fields[]): string | undefined {
  if (role === 'title') return findTitleColumn(names, sample);
  const hint = HINTS[role];
  return names.find((name) => {
    if (!hint?.name.test(foldName(name)) || isChanging(name)) return false;
    const cells = filledCells(sample, name).filter((cell) => !isEmpty(cell));
    return cells.length > 0 && hint.fits(cells);
  });
}

/** Finds each role's column, unless it was chosen. Doubt is an error that lists the columns. */
export function chooseColumns(names: readonly string[], sample: readonly Fields[], choices: ColumnChoices): Columns {
  const columns: Columns = { text: findTextColumn(names, sample, choices.column) };
  const others = names.filter((name) => name !== columns.text);
  for (const role of ROLES) {
    const given = choices[`${role}Column`];
    // Whoever names the text's column asks for that text alone.
    if (given === NO_COLUMN || (role === 'title' && given === undefined && choices.column !== undefined)) continue;
    const query = { role, option: `--${role}-column`, names: NAMES[role].map((group) => group.split(' ')), given };
    const named = findColumn(others, query);
    if (given !== undefined && named === undefined) throw missingColumn(names, query);
    const free = others.filter((name) => !Object.values(columns).includes(name));
    columns[role] = named ?? findByCells(role, free, sample);
  }
  return columns;
}
