import { basename, resolve } from 'node:path';
import type { Bolchal } from '@bolchal/nlp';
import { classificationSchema, spanSchema } from '@bolchal/nlp/apps';
import { checkCount, route } from '@bolchal/server';
import { BolchalError, oneOf } from '@bolchal/text';
import { z } from 'zod';
import { askedTexts, oneOrEach, textFields } from './texts';

export type OwnSettings = {
  /** The folders that `bolchal train` and `bolchal search --save` wrote. */
  readonly classifiers?: readonly string[];
  readonly indexes?: readonly string[];
  readonly maxTexts: number;
};

const top = z.int().min(1).max(1000).optional();

const classified = classificationSchema.extend({
  text: z.string(),
  similarity: z.number(),
  attention: z.array(spanSchema.extend({ weight: z.number() })).optional(),
});
const foundPassage = z
  .looseObject({ text: z.string(), score: z.number(), index: z.int() })
  .describe('A passage, with any other fields that it was indexed with.');
const searchReply = z.object({
  results: z.array(foundPassage),
  answer: spanSchema.extend({ score: z.number(), passage: foundPassage }).nullable(),
});
const keyword = z.object({ text: z.string(), count: z.int(), score: z.number() });

/** Opens folders, and gives a way to choose among them by their names. A sole one needs no name. */
async function openFolders<Item>(
  kind: string,
  option: string,
  folders: readonly string[],
  open: (folder: string) => Promise<Item>,
) {
  const items = new Map<string, Item>();
  for (const folder of folders) {
    const name = basename(resolve(folder));
    if (items.has(name))
      throw new BolchalError('invalid_input', `Two folders of ${option} are called "${name}". Rename one.`);
    items.set(name, await open(folder));
  }
  const names = [...items.keys()];
  return (name = names.length === 1 ? names[0]! : ''): Item => {
    if (!items.size) throw new BolchalError('not_found', `This server has no ${kind}. Start it with ${option} FOLDER.`);
    return items.get(oneOf(kind, name, names))!;
  };
}

/** The routes for a user's own labels and documents. */
export async function ownRoutes(nlp: Bolchal, { classifiers = [], indexes = [], maxTexts }: OwnSettings) {
  const chooseClassifier = await openFolders('classifier', '--classifiers', classifiers, (folder) =>
    nlp.openClassifier(folder),
  );
  const chooseIndex = await openFolders('index', '--indexes', indexes, (folder) => nlp.openIndex(folder));
  return [
    route({
      method: 'post',
      path: '/v1/classify',
      summary: 'Gives texts your own labels',
      schema: z.object({
        ...textFields,
        model: z.string().optional().describe("The name of the classifier's folder."),
      }),
      reply: oneOrEach(classified),
      handle: ({ body }) => chooseClassifier(body.model).classify(askedTexts(body, maxTexts)),
    }),
    route({
      method: 'post',
      path: '/v1/search',
      summary: 'The passages nearest to a query, and the sentence that answers it',
      schema: z.object({
        query: z.string(),
        index: z.string().optional().describe("The name of a saved index's folder."),
        passages: z.array(z.string()).optional().describe('To search these, instead of a saved index.'),
        top,
      }),
      reply: searchReply,
      async handle({ body: { query, index, passages, top }, signal }) {
        if (passages && index !== undefined)
          throw new BolchalError('invalid_input', 'Give "index" or "passages", not both.');
        if (passages) checkCount(passages, maxTexts);
        const searched = passages ? await nlp.index(passages, { signal }) : chooseIndex(index);
        const [results, answer = null] = await Promise.all([searched.search(query, { top }), searched.answer(query)]);
        return { results, answer };
      },
    }),
    route({
      method: 'post',
      path: '/v1/keywords',
      summary: 'The phrases that a text, or all of the texts, are about',
      schema: z.object({ ...textFields, top }),
      reply: z.object({ keywords: z.array(keyword) }),
      handle: async ({ body, signal }) => ({
        keywords: await nlp.keywords(askedTexts(body, maxTexts), { top: body.top, signal }),
      }),
    }),
  ];
}
