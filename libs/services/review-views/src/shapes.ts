export const LABELS = ['negative', 'neutral', 'positive'] as const;
export type Label = (typeof LABELS)[number];
export type Counts = Record<Label, number>;

/** Which reviews a number stands for. All that is given must hold. */
export type Filter = {
  from?: string;
  to?: string;
  product?: string;
  language?: string;
  sentiment?: Label | 'unknown';
  rating?: number;
  /** The file's other columns, by name. */
  fields?: Record<string, string>;
  category?: string;
  /** The opinion on `category`. */
  label?: Label;
  topic?: string;
  mismatch?: boolean;
  corrected?: boolean;
};

type Range = { start: number; end: number };
export type ReviewAspect = Range & { category: string; label: Label; evidence: Range };

export type Review = {
  id: number;
  /** Its id in the file or request that it came from. */
  sourceId?: string;
  text: string;
  rating: number | null;
  date: string | null;
  product: string | null;
  language: string;
  /** `none` for a rating with no text, which only an export lists. */
  sentiment: Label | 'unknown' | 'none';
  corrected: boolean;
  fields: Record<string, string>;
  aspects: ReviewAspect[];
};

/** `unknown` counts the reviews in a language that the model does not cover. */
export type Tally = Counts & { reviews: number; unknown: number; rating: number | null };

/** Counts of reviews. `starsLost` is how far the mean rating would rise if those that complain were like the rest. */
export type AspectFinding = Counts & { category: string; starsLost: number | null };

/** `topic` is its key in a filter, and `title` the customers' commonest way of saying it. */
export type Topic = { topic: string; title: string; reviews: number };

/** In the week `from` to `to`, `negative` of `reviews` complained of the category; before it, the share `usual`. */
export type Alert = { category: string; from: string; to: string; negative: number; reviews: number; usual: number };

export type Findings = {
  /** `ratingOnly` counts the ratings with no text, which are in `rating` but not in `reviews`. */
  summary: Tally & { mismatches: number; undated: number; ratingOnly: number };
  trend: (Tally & { from: string; to: string })[];
  aspects: AspectFinding[];
  topics: Topic[];
  alerts: Alert[];
  products: (Tally & { product: string })[];
  languages: (Tally & { language: string })[];
};

export type Problem = { row: number; sheet?: string; message: string };

export type ImportOutcome = {
  /** New reviews with a text. */
  added: number;
  /** New ratings with no text. */
  ratingOnly: number;
  /** Known reviews whose text or rating has changed. */
  updated: number;
  /** Rows that the data set had already. */
  known: number;
  problemCount: number;
  /** The first of `problemCount`. */
  problems: Problem[];
  /** Which sheets, columns, encoding and order of dates were chosen, in sentences. */
  notes: string[];
};
