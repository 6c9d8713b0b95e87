import type { Filter } from '@bolchal/review-views';
import type { CellTest } from '../mask';
import type { Database } from '../tables';

/** Which reviews the findings are of, and what a report must keep out of them. */
export type Ask = {
  readonly db: Database;
  readonly set: string;
  readonly filter: Filter;
  /** Gives each text with the same length. */
  readonly hide?: (texts: readonly string[]) => Promise<readonly string[]>;
  readonly isShown?: CellTest;
};

export type Clause = { readonly text: string; readonly evidence_start: number; readonly evidence_end: number };

/** A clause is hidden as a part of its whole review, since what marks it as personal may lie outside it. */
export async function quoteClauses({ hide }: Ask, clauses: readonly Clause[]): Promise<string[]> {
  const texts = clauses.map(({ text }) => text);
  const shown = hide ? await hide(texts) : texts;
  return clauses.map(({ evidence_start, evidence_end }, index) => shown[index]!.slice(evidence_start, evidence_end));
}
