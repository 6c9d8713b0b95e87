import { basename, resolve } from 'node:path';
import type { Bolchal } from '@bolchal/nlp';
import { classificationSchema, spanSchema, whereSchema } from '@bolchal/nlp/apps';
import { checkCount, route } from '@bolchal/server';
import { BolchalError, oneOf } from '@bolchal/text';
import { z } from 'zod';
import { askedTexts, oneOrEach, textFields } from './texts';

export type OwnSettings = {
  /** The folders that `bolchal train` and `bolchal search --save` wrote. */
  readonly classifiers?: readonly string[];
  readonly indexes?: readonly string[];
  /** Lets callers add and remove the passages of those indexes. */
  readonly editIndexes?: boolean;
  readonly maxTexts: number;
};

const top = z.int().min(1).max(1000).optional();

const passageList = z.array(z.union([z.string(), z.looseObject({ text: z.string() })]));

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
export async function ownRoutes(nlp: Bolchal, { classifiers = [], indexes = [], editIndexes, maxTexts }: OwnSettings) {
  const chooseClassifier = await openFolders('classifier', '--classifiers', classifiers, (folder) =>
    nlp.openClassifier(folder),
  );
  const chooseIndex = await openFolders('index', '--indexes', indexes, async (folder) => ({
    folder,
    index: await nlp.openIndex(folder),
  }));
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
        passages: passageList.min(1).optional().describe('To search these, instead of a saved index.'),
        where: whereSchema.optional().describe('Keeps the passages whose fields have these values.'),
        top,
      }),
      reply: searchReply,
      async handle({ body: { query, index, passages, where, top }, signal }) {
        if (passages && index !== undefined)
          throw new BolchalError('invalid_input', 'Give "index" or "passages", not both.');
        if (passages) checkCount(passages, maxTexts);
        const searched = passages ? await nlp.index(passages, { signal }) : chooseIndex(index).index;
        const [results, answer = null] = await Promise.all([
          searched.search(query, { top, where }),
          searched.answer(query, { where }),
        ]);
        return { results, answer };
      },
    }),
    route({
      method: 'post',
      path: '/v1/passages',
      summary: 'Adds, replaces or removes the passages of a saved index',
      schema: z.object({
        index: z.string().optional().describe("The name of a saved index's folder."),
        remove: whereSchema.optional().describe('Removes the passages whose fields have these values.'),
        add: passageList.optional().describe('With `remove`, these take their place in one step.'),
      }),
      reply: z.object({ added: z.int(), removed: z.int(), size: z.int() }),
      async handle({ body: { index: name, remove, add = [] } }) {
        const { index, folder } = chooseIndex(name);
        if (!editIndexes)
          throw new BolchalError('forbidden', "This server's indexes are read-only. Start it with --edit-indexes.");
        if (!remove && !add.length) throw new BolchalError('invalid_input', 'Give "add", "remove" or both.');
        if (add.length) checkCount(add, maxTexts);
        const removed = remove ? await index.replace(remove, add) : await index.add(add).then(() => 0);
        await index.save(folder);
        return { added: add.length, removed, size: index.size };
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
