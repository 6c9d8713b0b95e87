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
  problem?: string;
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

const reviewProblem = z.object({ type: z.string(), score: z.number(), evidence: range });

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
  problems: z.array(reviewProblem),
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

const period = z.object({ from: z.string(), to: z.string() });
const starsLost = z
  .number()
  .nullable()
  .describe('How far the mean rating would rise if those that complain were like the rest.');

const aspectFinding = counts.extend({ category: z.string(), starsLost });
export type AspectFinding = z.infer<typeof aspectFinding>;

const complaintsInPeriod = period.extend({ complaints: z.int(), reviews: z.int() });

const change = complaintsInPeriod
  .extend({
    kind: z
      .enum(['rise', 'burst', 'fall'])
      .describe('A rise lasts to the last day, a burst has ended, and a fall was there from the first day until `to`.'),
    usual: z.number().describe('The share of reviews that complain on the other days.'),
  })
  .describe('The days on which the problem was more common than usual.');
export type Change = z.infer<typeof change>;

const problemFinding = z.object({
  type: z.string(),
  reviews: z.int(),
  rating: z.number().nullable().describe('The mean of its reviews.'),
  starsLost,
  change: z
    .union([change, z.literal('steady')])
    .nullable()
    .describe('Its latest change beyond chance; null if there are too few dates or complaints to tell.'),
  trend: z.array(complaintsInPeriod),
});
export type ProblemFinding = z.infer<typeof problemFinding>;

const place = z.object({
  problem: z.string(),
  column: z.string().optional().describe('Absent for the product.'),
  value: z.string(),
  reviews: z.int().describe('Those with both the problem and the value.'),
  share: z.number().describe('The share of reviews with this value that have the problem.'),
  elsewhere: z.number().describe('The same for the other values.'),
});
export type Place = z.infer<typeof place>;

const topic = z
  .object({
    topic: z.string().describe('Its key in a filter.'),
    problem: z.string(),
    title: z.string().describe('Its most central short clause.'),
    reviews: z.int(),
  })
  .describe('A theme within a problem.');
export type Topic = z.infer<typeof topic>;

const praise = z.object({ category: z.string(), reviews: z.int(), wordings: z.array(z.string()) });
export type Praise = z.infer<typeof praise>;

const alert = period
  .extend({
    problem: z.string().optional().describe('Absent if only the complaints about an aspect jumped.'),
    category: z.string().describe('The aspect whose complaints jumped, or `other`.'),
    negative: z.int(),
    reviews: z.int(),
    usual: z.number(),
    isOngoing: z.boolean().describe('Whether it lasts to the last day.'),
    alongside: z.array(z.string()).describe('Other problems that jumped in the same reviews.'),
  })
  .describe('From `from` to `to`, `negative` of `reviews` complained; on the other days, the share `usual`.');
export type Alert = z.infer<typeof alert>;

const periodTally = tally.extend(period.shape);

export const comparisonSchema = z.object({
  period: periodTally,
  versus: periodTally,
  problems: z.array(
    z.object({
      type: z.string(),
      reviews: z.int().describe('In `period`.'),
      versus: z.int(),
      isBeyondChance: z.boolean(),
    }),
  ),
});
export type Comparison = z.infer<typeof comparisonSchema>;

export const findingsSchema = z.object({
  summary: tally.extend({
    mismatches: z.int(),
    undated: z.int(),
    ratingOnly: z.int().describe('The ratings with no text, which are in `rating` but not in `reviews`.'),
  }),
  trend: z.array(periodTally),
  problems: z.array(problemFinding),
  requests: problemFinding.nullable(),
  places: z.array(place),
  praise: z.array(praise),
  aspects: z.array(aspectFinding),
  topics: z.array(topic),
  alerts: z.array(alert),
  products: z.array(tally.extend({ product: z.string() })),
  languages: z.array(tally.extend({ language: z.string() })),
});
export type Findings = z.infer<typeof findingsSchema>;

const rowProblem = z.object({ row: z.int(), sheet: z.string().optional(), message: z.string() });
export type RowProblem = z.infer<typeof rowProblem>;

export const importOutcomeSchema = z.object({
  added: z.int().describe('New reviews with a text.'),
  ratingOnly: z.int().describe('New ratings with no text.'),
  updated: z.int().describe('Known reviews whose text or rating has changed.'),
  known: z.int().describe('Rows that the data set had already.'),
  problemCount: z.int(),
  problems: z.array(rowProblem).describe('The first of `problemCount`.'),
  notes: z.array(z.string()).describe('Which sheets, columns, encoding and order of dates were chosen, in sentences.'),
});
export type ImportOutcome = z.infer<typeof importOutcomeSchema>;
