import type { Span } from '@bolchal/text';

/** In the order of a summary's headings. A `preamble` sentence is a title, a list of counsel or a signature. */
export const ROLES = ['facts', 'issue', 'argument', 'statute', 'precedent', 'reasoning', 'ruling', 'preamble'] as const;
export type Role = (typeof ROLES)[number];

export const METHODS = ['bertsum', 'textrank', 'lead'] as const;
export type Method = (typeof METHODS)[number];

/** Give at most one. By default, 15% of the text's words, but from 100 to 1,000. */
export type Length = { readonly words?: number; readonly sentences?: number; readonly ratio?: number };

export type SummaryOptions = Length & {
  /** By default `bertsum` for a judgment in English, `lead` for a short Hindi article, and otherwise `textrank`. */
  readonly method?: Method;
  /** The offset at which each page starts. Every span then gets its `page`, counted from 1. */
  readonly pages?: readonly number[];
};

export type Placed = Span & { page?: number };

/** `rank` is its turn in being chosen, from 1: the first few ranks make a shorter summary. */
export type SummarySentence = Placed & {
  score: number;
  rank: number;
  role?: Role;
  /** Marks the reasoning that answers the question before the court. */
  isHolding?: true;
};

export type Summary = {
  summary: string;
  /** In the source's order. */
  sentences: SummarySentence[];
  method: Method;
  /** The first mention of each provision or act, and of each case. */
  statutes: Placed[];
  cases: Placed[];
};
