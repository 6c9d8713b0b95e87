import type { Bolchal } from '@bolchal/nlp';
import { openAiError, route } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { ANY_MODEL } from './fields';

const modelSchema = z.object({
  id: z.string(),
  object: z.literal('model'),
  created: z.int(),
  owned_by: z.string(),
  languages: z.array(z.string()).readonly(),
});

export function openAiModelRoutes(nlp: Bolchal) {
  const created = Math.floor(Date.now() / 1000);
  const describe = (id: string, languages: readonly string[]): z.infer<typeof modelSchema> => ({
    id,
    object: 'model',
    created,
    owned_by: 'bolchal',
    languages,
  });
  return [
    route({
      method: 'get',
      path: '/v1/models',
      summary: 'The installed speech models, for OpenAI clients',
      schema: z.object({}),
      reply: z.object({ object: z.literal('list'), data: z.array(modelSchema) }),
      errorBody: openAiError,
      async handle() {
        return {
          object: 'list' as const,
          data: (await nlp.speechModels()).map(({ name, languages }) => describe(name, languages)),
        };
      },
    }),
    route({
      method: 'get',
      path: '/v1/models/:model',
      summary: "One of them. OpenAI's own names stand for all of them together",
      schema: z.object({}),
      reply: modelSchema,
      errorBody: openAiError,
      async handle({ request }) {
        const id = String(request.params.model);
        const models = (await nlp.speechModels()).filter(({ name }) => name === id || ANY_MODEL.test(id));
        if (!models.length) throw new BolchalError('not_found', 'There is no such model. See /v1/models.');
        return describe(id, [...new Set(models.flatMap(({ languages }) => languages))]);
      },
    }),
  ];
}
