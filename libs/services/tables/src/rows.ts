import { BolchalError } from '@bolchal/text';

/** One record, keyed by the header. `row` counts from 1: the sheet's row, or the line on which the record starts. */
export type TableRow = { row: number; fields: Record<string, unknown>; error?: BolchalError };

/** A row's cells before they are given names. */
export type CellRow = { row: number; cells: string[]; error?: BolchalError };

export type HeaderOptions = {
  /** Recognizes a column that the caller expects, which tells the header from the titles above it. */
  isExpectedColumn?: (name: string) => boolean;
  /** Called once, before the first record. What it throws ends the reading. */
  onColumns?: (columns: readonly string[]) => void;
};

export function rowError(row: number, problem: string): BolchalError {
  return new BolchalError('invalid_input', `Row ${row} ${problem}`);
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}
