import { readSheetsApart } from '@bolchal/documents';
import { categoriesSchema } from '@bolchal/nlp/apps';
import { formatFromName } from '@bolchal/tables';
import { askedJob } from '@bolchal/jobs';
import { deletedSchema, route } from '@bolchal/server';
import { maskSecrets } from '@bolchal/values';
import { z } from 'zod';
import { DAY_ORDERS } from '../import/cells';
import type { ImportInput } from '../import/import-file';
import { surveyFile } from '../import/read-reviews';
import { storable } from '../import/secrets';
import { MOST_VALUES } from '../import/store-reviews';
import { deleteOwnType, listOwnTypes, saveOwnType } from '../problems/own-types';
import { countUnread, setsInArrears } from '../problems/upkeep';
import { ownCategories, createSet, deleteSet, setCategories, staleTerms, type ReviewSet } from '../sets';
import { askedSet, listImports, SET, type Context } from './context';
import { importJob, setSchema, type DescribedSet, type StoredOutcome } from './set-schemas';

export const KIND = 'review import';
const ROWS_CHECKED_AT_ONCE = 200;
const nothing = z.object({}).optional();
const column = z.string().optional().describe('By default it is found by its name; "none" for no such column.');
const importForm = z.object({
  ...{ column, titleColumn: column, idColumn: column, ratingColumn: column, dateColumn: column, productColumn: column },
  sheet: z.string().optional().describe('By default, the visible sheets that share a header.'),
  dateOrder: z.enum(DAY_ORDERS).optional().describe('For dates such as 01/02/2026.'),
  encoding: z.string().optional().describe('For text that is neither UTF-8, UTF-16 nor Windows-1252.'),
});

const phrase = (longest: number) =>
  z.string().transform(storable).pipe(z.string().trim().max(longest).regex(/\p{L}/u, 'Give some words'));
const ownType = z.object({
  name: phrase(60).pipe(z.string().regex(/^.+$/, 'Give a name on one line')),
  description: phrase(300).describe('A sentence that says what goes wrong.'),
  examples: z.array(phrase(300)).min(2, 'Give at least two examples').max(50),
});

async function describe(context: Context, set: ReviewSet): Promise<DescribedSet> {
  const { db } = context;
  const values = await db
    .selectFrom('review_values')
    .selectAll()
    .where('set_id', '=', set.id)
    .orderBy('name')
    .orderBy('value')
    .execute();
  const columns = [...new Set(values.map(({ name }) => name))].map((name) => {
    const own = values.filter((each) => each.name === name && each.value).map(({ value }) => value);
    const distinct = new Map(
      own
        .sort()
        .reverse()
        .map((value) => [value.toLowerCase(), value]),
    );
    return { name, values: own.length > MOST_VALUES ? undefined : [...distinct.values()].reverse() };
  });
  const isUpdating =
    (await staleTerms(db, set)).length > 0 || !!(await setsInArrears(db).where('id', '=', set.id).executeTakeFirst());
  return {
    id: set.id,
    name: set.name,
    categories: ownCategories(set),
    problemTypes: await listOwnTypes(db, set.id),
    isUpdating,
    unread: await countUnread(db, set),
    columns,
    imports: await listImports(context, set),
  };
}

export function setRoutes(context: Context) {
  const { db, jobs, limits } = context;
  return [
    route({
      method: 'post',
      path: '/v1/review-sets',
      summary: 'Makes an empty data set',
      schema: z.object({
        name: z.string().transform(storable).pipe(z.string().min(1).max(200)),
        categories: categoriesSchema.optional(),
      }),
      reply: setSchema,
      handle: async ({ body, owner }) => describe(context, await createSet(db, owner, body.name, body.categories)),
    }),
    route({
      method: 'get',
      path: '/v1/review-sets',
      summary: 'The data sets, the latest first',
      schema: z.object({}),
      reply: z.array(setSchema.pick({ id: true, name: true })),
      handle: (call) =>
        db
          .selectFrom('review_sets')
          .select(['id', 'name'])
          .where('owner', '=', call.owner)
          .orderBy('created_at', 'desc')
          .execute(),
    }),
    route({
      method: 'get',
      path: SET,
      summary: "A data set's categories, other columns and imports",
      schema: z.object({}),
      reply: setSchema,
      handle: async (call) => describe(context, await askedSet(context, call)),
    }),
    route({
      method: 'delete',
      path: SET,
      summary: 'Deletes a data set, with all its reviews and imports',
      schema: z.object({}),
      reply: deletedSchema,
      async handle(call) {
        const set = await askedSet(context, call);
        for (const { id } of await listImports(context, set)) await jobs.delete(call.owner, id);
        await deleteSet(db, set.id);
        context.search.forget(set.id);
        return { deleted: true };
      },
    }),
    route({
      method: 'post',
      path: `${SET}/categories`,
      summary: 'Changes the categories, also of the reviews that are there',
      schema: z.object({
        categories: categoriesSchema.nullable().describe('Names with examples; null for the default.'),
      }),
      reply: setSchema,
      async handle(call) {
        const { body } = call;
        await setCategories(db, (await askedSet(context, call)).id, body.categories);
        return describe(context, await askedSet(context, call));
      },
    }),
    route({
      method: 'post',
      path: `${SET}/problem-types`,
      summary: 'Adds a type of problem, or changes the one of that name, and finds it in the reviews',
      schema: ownType,
      reply: setSchema,
      async handle(call) {
        const set = await askedSet(context, call);
        await saveOwnType(db, set.id, call.body);
        return describe(context, set);
      },
    }),
    route({
      method: 'delete',
      path: `${SET}/problem-types/:name`,
      summary: 'Deletes a type of problem that was added, with its corrections',
      schema: z.object({}),
      reply: setSchema,
      async handle(call) {
        const set = await askedSet(context, call);
        await deleteOwnType(db, set.id, storable(String(call.request.params.name)));
        return describe(context, set);
      },
    }),
    route({
      method: 'post',
      path: `${SET}/imports`,
      summary: 'Starts the import of a table',
      upload: { as: 'form', maxBytes: limits.maxTableBytes, folder: jobs.uploads.path, remedy: 'Split the file.' },
      schema: importForm,
      reply: importJob,
      async handle(call) {
        const { body, request } = call;
        const { id: set } = await askedSet(context, call);
        const { originalname: file, filename, path } = request.file!;
        const input: ImportInput = { ...body, ...limits, set, format: formatFromName(file) };
        // Doubt about the columns is told at once, and not as a failed job.
        await surveyFile(path, { ...input, readSheets: readSheetsApart }, ROWS_CHECKED_AT_ONCE);
        const job = await jobs.add(call.owner, KIND, input, filename);
        await db
          .insertInto('review_imports')
          .values({ job: job.id, set_id: set, file: maskSecrets(storable(file)), created_at: job.createdAt })
          .execute();
        return job;
      },
    }),
    route({
      method: 'post',
      path: `${SET}/imports/:id/cancel`,
      summary: 'Stops an import; the reviews that it has added stay',
      schema: nothing,
      reply: importJob,
      async handle(call) {
        const { request } = call;
        await Promise.all([askedSet(context, call), askedJob(jobs, KIND, call)]);
        await jobs.cancel(call.owner, String(request.params.id));
        await db.deleteFrom('review_copies').where('job', '=', String(request.params.id)).execute();
        return jobs.get<StoredOutcome>(call.owner, String(request.params.id));
      },
    }),
  ];
}
