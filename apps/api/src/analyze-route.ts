import { TASKS, type Bolchal } from '@bolchal/nlp';
import { TASK_TABLE } from '@bolchal/nlp/apps';
import { route, type Route } from '@bolchal/server';
import { z } from 'zod';
import { inCodePoints } from './code-points';
import { inputOf, textFields } from './texts';

const taskOptions: z.ZodRawShape = Object.assign({}, ...TASKS.map((task) => TASK_TABLE[task].options?.json));

const schema = z.object({
  ...taskOptions,
  ...textFields,
  tasks: z.array(z.enum(TASKS)).optional(),
  offsets: z.enum(['utf16', 'codePoints']).default('utf16'),
});

export const tasksRoute: Route = route({
  method: 'get',
  path: '/v1/tasks',
  summary: 'Lists the tasks of /v1/analyze',
  access: 'public',
  schema: z.object({}),
  handle: async () => ({
    tasks: TASKS.map((name) => ({
      name,
      summary: TASK_TABLE[name].summary,
      options: Object.keys(TASK_TABLE[name].options?.json ?? {}),
    })),
  }),
});

export function analyzeRoute(nlp: Bolchal, maxTexts: number): Route {
  return route({
    method: 'post',
    path: '/v1/analyze',
    summary: 'Runs tasks on one text or on several',
    schema,
    async handle({ body: { text, texts, offsets, ...options }, signal }) {
      const result = await nlp.analyze(inputOf({ text, texts }, maxTexts), { ...options, signal });
      if (offsets === 'utf16') return result;
      return Array.isArray(result)
        ? result.map((each) => inCodePoints(each, each.text))
        : inCodePoints(result, result.text);
    },
  });
}
