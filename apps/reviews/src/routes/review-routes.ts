import { randomUUID } from 'node:crypto';
import { checkText } from '@bolchal/nlp';
import { comparisonSchema, findingsSchema, LABELS, reviewSchema } from '@bolchal/review-views';
import { route } from '@bolchal/server';
import { z } from 'zod';
import { correct } from '../corrections';
import { enrol } from '../entries';
import { CONTENT_TYPES, EXPORT_FORMATS, exportReviews } from '../export';
import { comparePeriods, periodBefore } from '../findings/comparison';
import { filterSchema } from '../findings/filter';
import { FINDERS, findAll, PARTS } from '../findings/findings';
import { readDay } from '../import/cells';
import { judge } from '../import/judge';
import { withKey } from '../import/keys';
import { storable, withoutSecrets } from '../import/secrets';
import { sortOut } from '../import/sort-out';
import { storeReviews } from '../import/store-reviews';
import { countReviews, listReviews, reviewWithKey } from '../reviews';
import { searchResultSchema } from '../search';
import { askedSet, SET, type Context } from './context';

const REVIEWS_IN_PAGE = 50;
const short = z.string().max(200).transform(storable);

const newReview = z.object({
  text: z.string().transform(storable),
  id: z
    .union([short, z.number()])
    .optional()
    .describe('With it, a review that is sent again is stored once, and an edit updates it.'),
  rating: z.number().positive().max(5).optional(),
  date: z
    .string()
    .transform((date) => readDay(date))
    .pipe(z.string('Give a day, such as 2026-03-10'))
    .optional()
    .describe('By default, today.'),
  product: short.optional(),
  fields: z
    .record(short, short)
    .refine((all) => Object.keys(all).length <= 50, 'Give at most 50 fields')
    .default({}),
});

const range = z.object({ start: z.int32().min(0), end: z.int32().min(0) });
const shared = z.object({ evidence: range, remove: z.boolean() }).partial();
const aspect = shared.extend({
  start: range.shape.start,
  end: range.shape.end.optional().describe('With `label` and `category`, adds an aspect where none starts.'),
  label: z.enum(LABELS).optional(),
  category: short.pipe(z.string().min(1)).optional(),
});
const correction = z
  .object({
    sentiment: z.enum([...LABELS, 'unknown']),
    aspect,
    problem: shared.extend({ type: short }).describe('Adds or confirms it, unless it is removed.'),
  })
  .partial()
  .refine((body) => body.sentiment ?? body.aspect ?? body.problem, 'Give "sentiment", "aspect" or "problem"');

const reviewId = z.coerce.number().pipe(z.int32());
const day = z.iso.date().refine((date) => date >= '1900' && date < '3000', 'Give a day of our times');
const periods = filterSchema
  .extend({ from: day, to: day, versusFrom: day.optional(), versusTo: day.optional() })
  .refine(({ versusFrom, versusTo }) => !versusFrom === !versusTo, 'Give both "versusFrom" and "versusTo", or neither')
  .refine(({ from, to, versusFrom = '', versusTo = '' }) => from <= to && versusFrom <= versusTo, {
    error: 'A period cannot end before it starts',
  });

export function reviewRoutes(context: Context) {
  const { nlp, db, limits } = context;
  return [
    route({
      method: 'post',
      path: `${SET}/reviews`,
      summary: 'Adds one review, and gives it with its labels',
      schema: newReview,
      reply: reviewSchema.extend({
        updated: z.boolean().optional().describe('Whether it replaced a review of its id.'),
      }),
      async handle(call) {
        const { body, signal } = call;
        const set = await askedSet(context, call);
        checkText(body.text, limits.maxCharacters);
        const keyed = withKey(withoutSecrets({ ...body, id: body.id === undefined ? undefined : String(body.id) }));
        // With no id, each request is a review of its own.
        const review = keyed.id ? keyed : { ...keyed, key: randomUUID() };
        const [sorted] = await sortOut(db, set.id, [review]);
        const isNew = sorted!.outcome === 'added';
        const dated = { ...sorted!, review: { ...review, date: review.date ?? readDay(new Date().toISOString()) } };
        await enrol(nlp, db, set.id);
        const judged = await judge([isNew ? dated : sorted!], set, nlp, { signal, isSearchable: true });
        await db.transaction().execute((all) => storeReviews(all, set, judged));
        const stored = await reviewWithKey(db, set.id, review.key);
        return sorted!.outcome === 'updated' ? { ...stored, updated: true } : stored;
      },
    }),
    route({
      method: 'get',
      path: `${SET}/reviews`,
      summary: 'A page of the reviews that pass a filter, the latest first',
      schema: filterSchema.extend({
        skip: z.coerce.number().int().min(0).default(0),
        after: reviewId.optional().describe("The id of the last page's last review. Corrections do not shift it."),
      }),
      reply: z.object({ total: z.int(), reviews: z.array(reviewSchema) }),
      async handle(call) {
        const {
          body: { skip, after, ...filter },
        } = call;
        const { id } = await askedSet(context, call);
        return {
          total: await countReviews(db, id, filter),
          reviews: await listReviews(db, id, filter, { count: REVIEWS_IN_PAGE, skip, after }),
        };
      },
    }),
    route({
      method: 'get',
      path: `${SET}/search`,
      summary: 'The reviews that pass a filter and are nearest to a query, in any script',
      schema: filterSchema.extend({ query: z.string().max(500) }),
      reply: searchResultSchema,
      async handle(call) {
        const { query, ...filter } = call.body;
        checkText(query, limits.maxCharacters, 'The query');
        return context.search.find((await askedSet(context, call)).id, query, filter, REVIEWS_IN_PAGE);
      },
    }),
    route({
      method: 'post',
      path: `${SET}/reviews/:id`,
      summary: "Corrects a review's sentiment, or one of its problems or aspects",
      schema: correction,
      reply: reviewSchema,
      async handle(call) {
        const { body, request } = call;
        const { id } = z.object({ id: reviewId }).parse(request.params);
        return correct(db, (await askedSet(context, call)).id, id, body);
      },
    }),
    route({
      method: 'get',
      path: `${SET}/findings`,
      summary: 'Problems with their trends, places and themes; alerts, praise, aspects, products and languages',
      schema: filterSchema.extend({ part: z.enum(PARTS).optional() }),
      reply: findingsSchema.partial().describe('All of them, or those of the `part`.'),
      async handle(call) {
        const {
          body: { part, ...filter },
        } = call;
        return (part ? FINDERS[part] : findAll)({ db, set: (await askedSet(context, call)).id, filter });
      },
    }),
    route({
      method: 'get',
      path: `${SET}/comparison`,
      summary: 'The problems of one period beside those of another, by default the days just before it',
      schema: periods,
      reply: comparisonSchema,
      async handle(call) {
        const { from, to, versusFrom, versusTo, ...filter } = call.body;
        const versus = versusFrom && versusTo ? { from: versusFrom, to: versusTo } : periodBefore({ from, to });
        return comparePeriods({ db, set: (await askedSet(context, call)).id, filter }, { from, to }, versus);
      },
    }),
    route({
      method: 'get',
      path: `${SET}/export`,
      summary: 'The reviews that pass a filter, with their labels',
      schema: filterSchema.extend({
        format: z.enum(EXPORT_FORMATS).default('csv'),
        mask: z.stringbool().default(true),
        keep: z
          .union([z.string(), z.array(z.string())])
          .default([])
          .describe('A column of free text to show. Repeat it for more.'),
      }),
      reply: Object.values(CONTENT_TYPES),
      async handle(call) {
        const {
          body: { format, mask, keep, ...filter },
        } = call;
        const { id } = await askedSet(context, call);
        const reader = { nlp, maxCharacters: limits.maxCharacters };
        return exportReviews(reader, db, id, filter, { format, mask, keep: [keep].flat() });
      },
    }),
  ];
}
