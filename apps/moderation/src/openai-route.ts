import { randomUUID } from 'node:crypto';
import type { Harm, Moderation } from '@bolchal/nlp';
import { checkCount, openAiError, route } from '@bolchal/server';
import { z } from 'zod';
import { DEFAULT_NAME, type Judge } from './judge';

/** A category holds when any harm of `any` does, and `also` with it. */
type Category = { readonly any: readonly Harm[]; readonly also?: Harm };

/** OpenAI's categories in terms of our harms. Spam has no place among them. */
const CATEGORIES: Record<string, Category> = {
  harassment: { any: ['abuse', 'threat', 'doxxing'] },
  'harassment/threatening': { any: ['threat'] },
  hate: { any: ['hate'] },
  'hate/threatening': { any: ['hate'], also: 'threat' },
  illicit: { any: ['illicit'] },
  'illicit/violent': { any: ['illicit'], also: 'threat' },
  'self-harm': { any: ['self_harm'] },
  'self-harm/instructions': { any: [] },
  'self-harm/intent': { any: ['self_harm'] },
  sexual: { any: ['sexual'] },
  'sexual/minors': { any: [] },
  violence: { any: ['threat'] },
  'violence/graphic': { any: [] },
};

// The parts of a list are one message, and strings are one each.
const parts = z
  .array(z.union([z.object({ type: z.literal('text'), text: z.string() }).transform(({ text }) => text), z.string()]))
  .min(1)
  .transform((texts) => texts.join('\n\n'));
const input = z.union(
  [z.string(), z.array(z.string()).min(1), parts],
  'Give strings or text parts. Images cannot be judged',
);

const byCategory = <Value extends z.ZodType>(value: Value) => z.record(z.enum(Object.keys(CATEGORIES)), value);
const resultSchema = z.object({
  flagged: z.boolean(),
  categories: byCategory(z.boolean()),
  category_scores: byCategory(z.number()),
  category_applied_input_types: byCategory(z.array(z.string())),
});

type Assessment = { readonly holds: boolean; readonly score: number };

function assess({ any, also }: Category, { scores, reasons }: Moderation): Assessment | undefined {
  const scored = any.flatMap((harm) => scores[harm] ?? []);
  if (!scored.length) return undefined;
  return {
    holds: any.some((harm) => reasons.includes(harm)) && (!also || reasons.includes(also)),
    score: Math.min(Math.max(...scored), also ? (scores[also] ?? 0) : 1),
  };
}

export function openAiResult(moderation: Moderation): z.infer<typeof resultSchema> {
  const assessed = Object.entries(CATEGORIES).map(([name, category]) => [name, assess(category, moderation)] as const);
  const each = <Value>(pick: (assessment?: Assessment) => Value): Record<string, Value> =>
    Object.fromEntries(assessed.map(([name, assessment]) => [name, pick(assessment)]));
  return {
    flagged: moderation.action !== 'allow',
    categories: each((assessment) => assessment?.holds ?? false),
    category_scores: each((assessment) => assessment?.score ?? 0),
    category_applied_input_types: each((assessment) => (assessment ? ['text'] : [])),
  };
}

export function openAiRoute(judge: Judge, maxTexts: number) {
  return route({
    method: 'post',
    path: '/v1/moderations',
    summary: 'Judges texts under the default policy, for OpenAI clients. Nothing is stored',
    schema: z.object({ input }),
    reply: z.object({ id: z.string(), model: z.string(), results: z.array(resultSchema) }),
    errorBody: openAiError,
    async handle({ body, signal }) {
      const texts = [body.input].flat();
      checkCount(texts, maxTexts);
      const judged = await judge(texts, DEFAULT_NAME, signal);
      return { id: `modr-${randomUUID()}`, model: judged[0]!.model, results: judged.map(openAiResult) };
    },
  });
}
