import { findColumn, isColumn, missingColumn, TEXT_NAMES, type ColumnQuery } from '@bolchal/tables';

export type ColumnChoices = Partial<Record<'column' | `${Exclude<Role, 'text'>}Column`, string>>;
export type Columns = { text: string } & Partial<Record<Role, string>>;
type Role = 'text' | keyof typeof NAMES;

// Groups of names with no spacing. An earlier group wins.
const NAMES = {
  id: ['reviewid feedbackid commentid', 'id uuid'],
  rating: ['rating ratings starrating reviewrating userrating stars star रेटिंग', 'score overall reviewscore'],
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

const textQuery = ({ column }: ColumnChoices): ColumnQuery => ({
  role: 'text',
  option: '--column',
  names: TEXT_NAMES,
  given: column,
});

export const isTextColumn = (name: string, choices: ColumnChoices): boolean => isColumn(name, textQuery(choices));

/** Finds each role's column by its name, unless it was chosen. Doubt is an error that lists the columns. */
export function chooseColumns(names: readonly string[], choices: ColumnChoices): Columns {
  const sole = names.length === 1 && choices.column === undefined ? names[0] : undefined;
  const text = findColumn(names, textQuery(choices)) ?? sole;
  if (text === undefined) throw missingColumn(names, textQuery(choices));
  const columns: Columns = { text };
  for (const role of ['id', 'rating', 'date', 'product'] as const) {
    const given = choices[`${role}Column`];
    if (given === NO_COLUMN) continue;
    const query = { role, option: `--${role}-column`, names: NAMES[role].map((group) => group.split(' ')), given };
    columns[role] = findColumn(
      names.filter((name) => name !== text),
      query,
    );
    if (given !== undefined && columns[role] === undefined) throw missingColumn(names, query);
  }
  return columns;
}
