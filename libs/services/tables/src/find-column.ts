import { BolchalError, normalize } from '@bolchal/text';
import type { ColumnNames } from './column-names';
import { quoteAll } from './rows';

export type ColumnQuery = {
  /** What the column holds, and the option that names it, for messages. */
  readonly role: string;
  readonly option: string;
  readonly names: ColumnNames;
  readonly given?: string;
};

/** `Review Text`, `review_text` and `reviewText` are one name. */
export function foldName(name: string): string {
  return normalize(name.toLowerCase()).replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

function acceptedNames({ names, given }: ColumnQuery): ColumnNames {
  return given === undefined ? names : [[foldName(given)]];
}

export function isColumn(name: string, query: ColumnQuery): boolean {
  const folded = foldName(name);
  return acceptedNames(query).some((group) => group.includes(folded));
}

/** The column that the query means, if there is one. Two equally good columns are an error. */
export function findColumn(columns: readonly string[], query: ColumnQuery): string | undefined {
  if (query.given !== undefined && columns.includes(query.given)) return query.given;
  for (const group of acceptedNames(query)) {
    // A repeated header name was given a number, and still competes with the first.
    const matches = columns.filter((column) => {
      const first = column.replace(/_\d+$/, '');
      return group.includes(foldName(columns.includes(first) ? first : column));
    });
    if (matches.length === 1) return matches[0];
    if (matches.length > 1) throw columnError(`The ${query.role} could be in ${quoteAll(matches)}`, columns, query);
  }
  return undefined;
}

export function missingColumn(columns: readonly string[], query: ColumnQuery): BolchalError {
  const problem =
    query.given === undefined ? `No ${query.role} column was found` : `There is no column "${query.given}"`;
  return columnError(problem, columns, query);
}

function columnError(problem: string, columns: readonly string[], { option }: ColumnQuery): BolchalError {
  return new BolchalError('invalid_input', `${problem}. Choose one with ${option}. Columns: ${quoteAll(columns)}.`);
}
