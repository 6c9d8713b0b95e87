// The pages import only types from this file, so that zod stays out of their bundle.
import { z } from 'zod';
import { LABELS, type Label } from './labels';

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

const range = z.object({ start: z.int(), end: z.int() });
const reviewAspect = range.extend({ category: z.string(), label: z.enum(LABELS), evidence: range });
export type ReviewAspect = z.infer<typeof reviewAspect>;

export const reviewSchema = z.object({
  id: z.int(),
  sourceId: z.string().optional().describe('Its id in the file or request that it came from.'),
  text: z.string(),
  rating: z.number().nullable(),
  date: z.string().nullable(),
  product: z.string().nullable(),
  language: z.string(),
  sentiment: z
    .enum([...LABELS, 'unknown', 'none'])
    .describe('`none` for a rating with no text, which only an export lists.'),
  corrected: z.boolean(),
  fields: z.record(z.string(), z.string()),
  aspects: z.array(reviewAspect),
});
export type Review = z.infer<typeof reviewSchema>;

const counts = z.object({ negative: z.int(), neutral: z.int(), positive: z.int() });
export type Counts = z.infer<typeof counts>;

const tally = counts.extend({
  reviews: z.int(),
  unknown: z.int().describe('The reviews in a language that the model does not cover.'),
  rating: z.number().nullable(),
});
export type Tally = z.infer<typeof tally>;

const aspectFinding = counts.extend({
  category: z.string(),
  starsLost: z
    .number()
    .nullable()
    .describe('How far the mean rating would rise if those that complain were like the rest.'),
});
export type AspectFinding = z.infer<typeof aspectFinding>;

const topic = z.object({
  topic: z.string().describe('Its key in a filter.'),
  title: z.string().describe("The customers' commonest way of saying it."),
  reviews: z.int(),
});
export type Topic = z.infer<typeof topic>;

const alert = z
  .object({
    category: z.string(),
    from: z.string(),
    to: z.string(),
    negative: z.int(),
    reviews: z.int(),
    usual: z.number(),
  })
  .describe(
    'In the week `from` to `to`, `negative` of `reviews` complained of the category; before it, the share `usual`.',
  );
export type Alert = z.infer<typeof alert>;

export const findingsSchema = z.object({
  summary: tally.extend({
    mismatches: z.int(),
    undated: z.int(),
    ratingOnly: z.int().describe('The ratings with no text, which are in `rating` but not in `reviews`.'),
  }),
  trend: z.array(tally.extend({ from: z.string(), to: z.string() })),
  aspects: z.array(aspectFinding),
  topics: z.array(topic),
  alerts: z.array(alert),
  products: z.array(tally.extend({ product: z.string() })),
  languages: z.array(tally.extend({ language: z.string() })),
});
export type Findings = z.infer<typeof findingsSchema>;

const problem = z.object({ row: z.int(), sheet: z.string().optional(), message: z.string() });
export type Problem = z.infer<typeof problem>;

export const importOutcomeSchema = z.object({
  added: z.int().describe('New reviews with a text.'),
  ratingOnly: z.int().describe('New ratings with no text.'),
  updated: z.int().describe('Known reviews whose text or rating has changed.'),
  known: z.int().describe('Rows that the data set had already.'),
  problemCount: z.int(),
  problems: z.array(problem).describe('The first of `problemCount`.'),
  notes: z.array(z.string()).describe('Which sheets, columns, encoding and order of dates were chosen, in sentences.'),
});
export type ImportOutcome = z.infer<typeof importOutcomeSchema>;
