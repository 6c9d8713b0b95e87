import { BolchalError } from '@bolchal/text';

/** `row` counts from 1: the sheet's row, or the line on which the record starts. `sheet` is set if several are read. */
export type Place = { row: number; sheet?: string };

export type Fields = Record<string, unknown>;

/** One record, keyed by the header. */
export type TableRow = Place & { fields: Fields; error?: BolchalError };

/** A row's cells before they are given names. */
export type CellRow = { row: number; cells: string[]; error?: BolchalError };

export type NoteOptions = {
  /** Hears each choice that was made for the user, such as a sheet or a column, as a sentence. */
  onNote?: (note: string) => void;
};

export type HeaderOptions = {
  /** Recognizes a column that the caller expects, which tells the header from the titles above it. */
  isExpectedColumn?: (name: string) => boolean;
  /** Called once, before the first record, with some of the first records. What it throws ends the reading. */
  onColumns?: (columns: readonly string[], sample: readonly Fields[]) => void;
};

/** What follows the word "row" in a message. */
export function showPlace({ row, sheet }: Place): string {
  return sheet === undefined ? String(row) : `${row} of sheet "${sheet}"`;
}

export function rowError(place: number | Place, problem: string): BolchalError {
  return new BolchalError('invalid_input', `Row ${typeof place === 'number' ? place : showPlace(place)} ${problem}`);
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

export function quoteAll(names: readonly string[]): string {
  return names.map((name) => JSON.stringify(name)).join(', ');
}
