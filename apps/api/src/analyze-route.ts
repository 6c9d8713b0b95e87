import { policySchema } from '@bolchal/abuse';
import { categoriesSchema } from '@bolchal/aspects';
import { TAGGERS, TASKS, type Bolchal } from '@bolchal/nlp';
import { route, type Route } from '@bolchal/server';
import { z } from 'zod';
import { inCodePoints } from './code-points';
import { inputOf, textFields } from './texts';

// The list is indexed anew for each request, on the thread that serves all the others.
const MOST_NAMES = 5000;

const schema = z.object({
  ...textFields,
  tasks: z.array(z.enum(TASKS)).optional(),
  now: z.string().optional().describe('The ISO 8601 time that relative dates count from.'),
  tagger: z.enum(TAGGERS).optional(),
  names: z
    .array(z.object({ id: z.string(), names: z.array(z.string().max(200)) }))
    .refine((entries) => entries.flatMap(({ names }) => names).length <= MOST_NAMES, `Give at most ${MOST_NAMES} names`)
    .optional()
    .describe('Your own names and their aliases, to link entities to.'),
  categories: categoriesSchema.optional().describe('Your own categories of aspects, each with examples.'),
  policy: policySchema.optional().describe('For moderation: your own thresholds and lists.'),
  labels: z.array(z.string()).optional().describe('For intent: the labels to choose among.'),
  offsets: z.enum(['utf16', 'codePoints']).default('utf16'),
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
