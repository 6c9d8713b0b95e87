import type { Bolchal } from '@bolchal/nlp';
import { checkCount, route, type Failure } from '@bolchal/server';
import { z } from 'zod';
import { inCodePoints } from './code-points';
import { summarizeAtOnce } from './summary-routes';
import { oneOrEach } from './texts';

const inputs = z.union([z.string(), z.array(z.string())], 'Give a string or a list of strings');
const lengthOfSummary = z.object({
  max_length: z.int().positive().nullish(),
  max_new_tokens: z.int().positive().nullish(),
});
const errorBody = ({ message }: Failure): unknown => ({ error: message });

const ranking = z.array(z.object({ label: z.string(), score: z.number() }));
const entityGroups = z.array(
  z.object({ entity_group: z.string(), score: z.number(), word: z.string(), start: z.int(), end: z.int() }),
);

function rankedLabels({ label, scores }: { label: string; scores: Record<string, number> }): z.infer<typeof ranking> {
  const ranked = Object.entries(scores).sort((left, right) => right[1] - left[1]);
  return ranked.length ? ranked.map(([label, score]) => ({ label, score })) : [{ label, score: 0 }];
}

/** The Hugging Face Inference shapes. Its clients never name the task, so each has its own address. */
export function huggingFaceRoutes(nlp: Bolchal, maxTexts: number) {
  const textClassification = route({
    method: 'post',
    path: '/hf/text-classification',
    summary: 'Sentiment, for Hugging Face clients',
    schema: z.object({ inputs, parameters: z.object({ top_k: z.int().positive().nullish() }).nullish() }),
    reply: z.array(ranking),
    errorBody,
    async handle({ body, signal }) {
      const texts = [body.inputs].flat();
      checkCount(texts, maxTexts);
      const results = await nlp.analyze(texts, { tasks: ['sentiment'], signal });
      return results.map((result) => rankedLabels(result.sentiment).slice(0, body.parameters?.top_k ?? undefined));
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
    reply: oneOrEach(entityGroups),
    errorBody,
    async handle({ body, signal }) {
      const texts = [body.inputs].flat();
      checkCount(texts, maxTexts);
      const results = await nlp.analyze(texts, { tasks: ['entities'], signal });
      const groups = results.map((result) =>
        inCodePoints(result, result.text)
          .entities.filter(({ type }) => !body.parameters?.ignore_labels?.includes(type))
          .map(({ type, score, text, start, end }) => ({ entity_group: type, score, word: text, start, end })),
      );
      return Array.isArray(body.inputs) ? groups : groups[0]!;
    },
  });

  const zeroShotClassification = route({
    method: 'post',
    path: '/hf/zero-shot-classification',
    summary: 'The intent task, for Hugging Face clients',
    schema: z.object({
      inputs: z.string(),
      parameters: z.object({
        candidate_labels: z.array(z.string()),
        multi_label: z.literal(false, 'The scores always add up to 1: leave it out').nullish(),
      }),
    }),
    reply: ranking,
    errorBody,
    async handle({ body, signal }) {
      const labels = body.parameters.candidate_labels;
      return rankedLabels((await nlp.analyze(body.inputs, { tasks: ['intent'], labels, signal })).intent);
    },
  });

  const summarization = route({
    method: 'post',
    path: '/hf/summarization',
    summary: 'Summaries, for Hugging Face clients',
    schema: z.object({
      inputs: z.string(),
      parameters: lengthOfSummary.extend({ generate_parameters: lengthOfSummary.nullish() }).nullish(),
    }),
    reply: z.array(z.object({ summary_text: z.string() })),
    errorBody,
    async handle({ body: { inputs, parameters }, signal }) {
      const { max_new_tokens, max_length } = { ...parameters, ...parameters?.generate_parameters };
      const words = max_new_tokens ?? max_length ?? undefined;
      return [{ summary_text: (await summarizeAtOnce(nlp, inputs, { words }, signal)).summary }];
    },
  });

  const featureExtraction = route({
    method: 'post',
    path: '/hf/feature-extraction',
    summary: 'Sentence embeddings, for Hugging Face clients',
    schema: z.object({ inputs }),
    reply: oneOrEach(z.array(z.number())),
    errorBody,
    handle({ body, signal }) {
      checkCount([body.inputs].flat(), maxTexts);
      return nlp.embed(body.inputs, { signal });
    },
  });

  return [textClassification, tokenClassification, zeroShotClassification, summarization, featureExtraction];
}
