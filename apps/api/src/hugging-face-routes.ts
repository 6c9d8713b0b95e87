import type { Analysis, Bolchal } from '@bolchal/nlp';
import { route, type Failure, type Route } from '@bolchal/server';
import { z } from 'zod';
import { inCodePoints } from './code-points';
import { checkCount } from './texts';

const inputs = z.union([z.string(), z.array(z.string())], 'Give a string or a list of strings');
const errorBody = ({ message }: Failure): unknown => ({ error: message });

function rankedLabels({ sentiment }: Analysis<'sentiment'>): { label: string; score: number }[] {
  const ranked = Object.entries(sentiment.scores).sort((left, right) => right[1] - left[1]);
  return ranked.length ? ranked.map(([label, score]) => ({ label, score })) : [{ label: sentiment.label, score: 0 }];
}

/** The Hugging Face Inference shapes. Its clients never name the task, so each has its own address. */
export function huggingFaceRoutes(nlp: Bolchal, maxTexts: number): Route[] {
  const textClassification = route({
    method: 'post',
    path: '/hf/text-classification',
    summary: 'Sentiment, for Hugging Face clients',
    schema: z.object({ inputs, parameters: z.object({ top_k: z.int().positive().nullish() }).nullish() }),
    errorBody,
    async handle({ body, signal }) {
      const texts = [body.inputs].flat();
      checkCount(texts, maxTexts);
      const results = await nlp.analyze(texts, { tasks: ['sentiment'], signal });
      return results.map((result) => rankedLabels(result).slice(0, body.parameters?.top_k ?? undefined));
    },
  });

  const tokenClassification = route({
    method: 'post',
    path: '/hf/token-classification',
    summary: 'Entities, for Hugging Face clients',
    schema: z.object({
      inputs,
      parameters: z
        .object({
          aggregation_strategy: z
            .enum(['simple', 'first', 'average', 'max'], 'Entities come whole: use "simple"')
            .nullish(),
          ignore_labels: z.array(z.string()).nullish(),
        })
        .nullish(),
    }),
    errorBody,
    async handle({ body, signal }) {
      const texts = [body.inputs].flat();
      checkCount(texts, maxTexts);
      const results = await nlp.analyze(texts, { tasks: ['entities'], signal });
      const groups = results.map((result) =>
        inCodePoints(result)
          .entities.filter(({ type }) => !body.parameters?.ignore_labels?.includes(type))
          .map(({ type, score, text, start, end }) => ({ entity_group: type, score, word: text, start, end })),
      );
      return Array.isArray(body.inputs) ? groups : groups[0];
    },
  });

  return [textClassification, tokenClassification];
}
