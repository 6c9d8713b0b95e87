import { basename, resolve } from 'node:path';
import type { Bolchal } from '@bolchal/nlp';
import { checkCount, route, type Route } from '@bolchal/server';
import { BolchalError, oneOf } from '@bolchal/text';
import { z } from 'zod';
import { inputOf, textFields } from './texts';

export type OwnSettings = {
  /** The folders that `bolchal train` and `bolchal search --save` wrote. */
  readonly classifiers?: readonly string[];
  readonly indexes?: readonly string[];
  readonly maxTexts: number;
};

const top = z.int().min(1).max(1000).optional();

/** Opens folders, and gives a way to choose among them by their names. A sole one needs no name. */
async function shelfOf<Item>(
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
export async function ownRoutes(
  nlp: Bolchal,
  { classifiers = [], indexes = [], maxTexts }: OwnSettings,
): Promise<Route[]> {
  const classifierOf = await shelfOf('classifier', '--classifiers', classifiers, (folder) =>
    nlp.openClassifier(folder),
  );
  const indexOf = await shelfOf('index', '--indexes', indexes, (folder) => nlp.openIndex(folder));
  return [
    route({
      method: 'post',
      path: '/v1/classify',
      summary: 'Gives texts your own labels',
      schema: z.object({
        ...textFields,
        model: z.string().optional().describe("The name of the classifier's folder."),
      }),
      handle: ({ body }) => classifierOf(body.model).classify(inputOf(body, maxTexts)),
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
      async handle({ body: { query, index, passages, top }, signal }) {
        if (passages && index !== undefined)
          throw new BolchalError('invalid_input', 'Give "index" or "passages", not both.');
        if (passages) checkCount(passages, maxTexts);
        const searched = passages ? await nlp.index(passages, { signal }) : indexOf(index);
        const [results, answer = null] = await Promise.all([searched.search(query, { top }), searched.answer(query)]);
        return { results, answer };
      },
    }),
    route({
      method: 'post',
      path: '/v1/keywords',
      summary: 'The phrases that a text, or all of the texts, are about',
      schema: z.object({ ...textFields, top }),
      handle: async ({ body, signal }) => ({
        keywords: await nlp.keywords(inputOf(body, maxTexts), { top: body.top, signal }),
      }),
    }),
  ];
}
