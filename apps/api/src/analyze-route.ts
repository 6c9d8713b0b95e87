import { TASKS, type Bolchal, type PartialAnalysis } from '@bolchal/nlp';
import { TASK_TABLE } from '@bolchal/nlp/apps';
import { route } from '@bolchal/server';
import { z } from 'zod';
import { inCodePoints } from './code-points';
import { askedTexts, oneOrEach, textFields } from './texts';

const taskOptions: z.ZodRawShape = Object.assign({}, ...TASKS.map((task) => TASK_TABLE[task].options?.json));

const schema = z.object({
  ...taskOptions,
  ...textFields,
  tasks: z.array(z.enum(TASKS)).optional(),
  offsets: z.enum(['utf16', 'codePoints']).default('utf16'),
});

const taskResults: z.ZodRawShape = Object.assign({}, ...TASKS.map((task) => TASK_TABLE[task].result.partial().shape));
// The library's type is made from the same table, and each entry's schema is checked against it there.
const analysis = z.object({ text: z.string(), ...taskResults }) as z.ZodType<PartialAnalysis>;

const listedTask = z.object({ name: z.enum(TASKS), summary: z.string(), options: z.array(z.string()) });

export const tasksRoute = route({
  method: 'get',
  path: '/v1/tasks',
  summary: 'Lists the tasks of /v1/analyze',
  access: 'public',
  schema: z.object({}),
  reply: z.object({ tasks: z.array(listedTask) }),
  handle: async () => ({
    tasks: TASKS.map((name) => ({
      name,
      summary: TASK_TABLE[name].summary,
      options: Object.keys(TASK_TABLE[name].options?.json ?? {}),
    })),
  }),
});

export function analyzeRoute(nlp: Bolchal, maxTexts: number) {
  return route({
    method: 'post',
    path: '/v1/analyze',
    summary: 'Runs tasks on one text or on several',
    schema,
    reply: oneOrEach(analysis),
    async handle({ body: { text, texts, offsets, ...options }, signal }) {
      const result = await nlp.analyze(askedTexts({ text, texts }, maxTexts), { ...options, signal });
      if (offsets === 'utf16') return result;
      return Array.isArray(result)
        ? result.map((each) => inCodePoints(each, each.text))
        : inCodePoints(result, result.text);
    },
  });
}
