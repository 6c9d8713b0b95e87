import { randomUUID } from 'node:crypto';
import type { Harm, Moderation } from '@bolchal/nlp';
import { checkCount, openAiError, route, type Route } from '@bolchal/server';
import { z } from 'zod';
import { DEFAULT_NAME, type Judge } from './judge';

/** OpenAI's categories, and ours where one means the same. Spam has no place among them. */
const CATEGORIES: Record<string, Harm | undefined> = {
  harassment: 'abuse',
  'harassment/threatening': 'threat',
  hate: 'hate',
  'hate/threatening': undefined,
  illicit: undefined,
  'illicit/violent': undefined,
  'self-harm': undefined,
  'self-harm/instructions': undefined,
  'self-harm/intent': undefined,
  sexual: 'sexual',
  'sexual/minors': undefined,
  violence: undefined,
  'violence/graphic': undefined,
};

const textPart = z.object({ type: z.literal('text'), text: z.string() }).transform(({ text }) => text);
const input = z.union(
  [z.string(), z.array(z.union([z.string(), textPart])).min(1)],
  'Give strings or text parts. Images cannot be judged',
);

function resultOf({ action, scores, reasons }: Moderation): object {
  const each = <Value>(valueOf: (harm: Harm) => Value, otherwise: Value): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(CATEGORIES).map(([name, harm]) => [name, harm && harm in scores ? valueOf(harm) : otherwise]),
    );
  return {
    flagged: action !== 'allow',
    categories: each((harm) => reasons.includes(harm), false),
    category_scores: each((harm) => scores[harm], 0),
    category_applied_input_types: each(() => ['text'], []),
  };
}

export function openAiRoute(judge: Judge, maxTexts: number): Route {
  return route({
    method: 'post',
    path: '/v1/moderations',
    summary: 'Judges texts under the default policy, for OpenAI clients. Nothing is stored',
    schema: z.object({ input }),
    errorBody: openAiError,
    async handle({ body, signal }) {
      const texts = [body.input].flat();
      checkCount(texts, maxTexts);
      const judged = await judge(texts, DEFAULT_NAME, signal);
      return { id: `modr-${randomUUID()}`, model: judged[0]!.model, results: judged.map(resultOf) };
    },
  });
}
