import { LABELS, type Filter } from '@bolchal/review-views';
import { sql, type Expression, type SqlBool } from 'kysely';
import { z } from 'zod';

// Less sure than this, a disagreement with the stars is more often the model's mistake.
const SURE = 0.85;
export const MISMATCH = sql<SqlBool>`(reviews.score >= ${sql.lit(SURE)} and (
  reviews.rating >= 4 and reviews.sentiment = 'negative' or reviews.rating <= 2 and reviews.sentiment = 'positive'))`;

/** A rating with no text counts in the mean and is exported, but is no review to read or to count. */
export const HAS_TEXT = sql<SqlBool>`reviews.sentiment <> 'none'`;

/** A problem that a person has rejected is kept, to learn from, but counts for nothing. */
export const STANDS = sql<SqlBool>`verdict >= 0`;

const TOPIC = /^(\d{1,9}):(.+)$/;

const name = z
  .string()
  .max(1000)
  .regex(/^[^\0]*$/);
const fields = z.string().transform((json, context) => {
  try {
    return JSON.parse(json);
  } catch {
    context.addIssue('Give a JSON object, such as {"city":"Pune"}');
  }
});

/** A filter as a query. */
export const filterSchema = z
  .object({
    from: z.iso.date(),
    to: z.iso.date(),
    product: name,
    language: name,
    sentiment: z.enum([...LABELS, 'unknown']),
    rating: z.coerce.number().int().min(1).max(5),
    fields: fields.pipe(z.record(name, name).refine((all) => Object.keys(all).length <= 20, 'Give at most 20 fields')),
    problem: name,
    category: name,
    label: z.enum(LABELS),
    topic: name.regex(TOPIC, 'Give a topic from the findings'),
    mismatch: z.stringbool(),
    corrected: z.stringbool(),
  })
  .partial();

/** A theme is known by the review whose clause names it, and by its problem. */
export const topicKey = (theme: number, type: string): string => `${theme}:${type}`;

/** A scrambled id, so that no pattern in the order of a file's rows can fall in step with the sample. */
export function inSample(id: string, share: number): Expression<SqlBool> {
  const scrambled = sql`cast(${sql.ref(id)} as bigint) * 40503 % 65521`;
  return share >= 1 ? sql`1 = 1` : sql`${scrambled} < ${sql.lit(Math.ceil(share * 65521))}`;
}

function withProblem(set: string, type: string, theme?: number): Expression<SqlBool> {
  const inTheme = theme === undefined ? sql`` : sql`and theme = ${theme}`;
  return sql`reviews.id in (
    select review from review_problems where set_id = ${set} and type = ${type} and ${STANDS} ${inTheme})`;
}

function withTopic(set: string, topic: string): Expression<SqlBool> {
  const [, theme, type] = TOPIC.exec(topic)!;
  return withProblem(set, type!, Number(theme));
}

/** The condition on `review_aspects` that a filter sets, if it sets any. */
function aspectCondition({ category, label }: Filter): Expression<SqlBool> | undefined {
  const parts = [
    category !== undefined && sql`review_aspects.category = ${category}`,
    label && sql`review_aspects.label = ${label}`,
  ].filter(Boolean);
  return parts.length ? sql`${sql.join(parts, sql` and `)}` : undefined;
}

/** The condition on `reviews` for a set's reviews that pass a filter. */
export function passes(set: string, filter: Filter): Expression<SqlBool> {
  const { from, to, product, rating, mismatch, corrected, problem, topic } = filter;
  const onAspect = aspectCondition(filter);
  const parts = [
    sql`reviews.set_id = ${set}`,
    from && sql`reviews.date >= ${from}`,
    to && sql`reviews.date <= ${to}`,
    product !== undefined && sql`lower(reviews.product) = lower(${product})`,
    ...(['language', 'sentiment'] as const).map(
      (column) => filter[column] !== undefined && sql`${sql.ref(`reviews.${column}`)} = ${filter[column]}`,
    ),
    rating && sql`reviews.rating >= ${rating - 0.5} and reviews.rating < ${rating + 0.5}`,
    // A search for the whole pair, in words that both dialects have.
    ...Object.entries(filter.fields ?? {}).map(
      (pair) =>
        sql`lower(reviews.fields) like lower(${`%${JSON.stringify(pair).replace(/[%_!]/g, '!$&')}%`}) escape '!'`,
    ),
    mismatch && MISMATCH,
    corrected && sql`reviews.corrected = 1`,
    problem !== undefined && withProblem(set, problem),
    topic && withTopic(set, topic),
    onAspect && sql`reviews.id in (select review from review_aspects where set_id = ${set} and ${onAspect})`,
  ];
  return sql`${sql.join(parts.filter(Boolean), sql` and `)}`;
}
