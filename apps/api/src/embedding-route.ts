import type { Bolchal } from '@bolchal/nlp';
import { checkCount, openAiError, route } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';

export type EmbeddingSettings = { readonly maxTexts: number; readonly maxEmbeddingInputs?: number };

// Clients size their batches by it.
const OPENAI_MOST_INPUTS = 2048;

const schema = z.object({
  input: z.union(
    [z.string(), z.array(z.string()).min(1)],
    'Give a string or a list of strings. Token ids mean nothing to this model: in LangChain, set check_embedding_ctx_length=False',
  ),
  encoding_format: z.enum(['float', 'base64']).nullish(),
  dimensions: z.int().nullish(),
});

const embedding = z.union([z.array(z.number()), z.base64()]);
const reply = z.object({
  object: z.literal('list'),
  model: z.string(),
  data: z.array(z.object({ object: z.literal('embedding'), index: z.int(), embedding })),
  usage: z.object({ prompt_tokens: z.int(), total_tokens: z.int() }),
});

export function embeddingRoute(nlp: Bolchal, { maxTexts, maxEmbeddingInputs }: EmbeddingSettings) {
  const maxInputs = maxEmbeddingInputs ?? Math.max(maxTexts, OPENAI_MOST_INPUTS);
  return route({
    method: 'post',
    path: '/v1/embeddings',
    summary: 'Sentence embeddings, for OpenAI clients',
    schema,
    reply,
    errorBody: openAiError,
    async handle({ body: { input, encoding_format: format, dimensions }, signal }) {
      const texts = [input].flat();
      checkCount(texts, maxInputs);
      const vectors = await nlp.embed(texts, { signal });
      const width = vectors[0]!.length;
      if ((dimensions ?? width) !== width) {
        throw new BolchalError(
          'invalid_input',
          `These embeddings have ${width} dimensions, and cannot be cut. Leave "dimensions" out.`,
        );
      }
      const pieces = (await nlp.countPieces(texts)).reduce((total, count) => total + count, 0);
      const encoded = (vector: number[]): z.infer<typeof embedding> =>
        format === 'base64' ? Buffer.from(Float32Array.from(vector).buffer).toString('base64') : vector;
      return {
        object: 'list' as const,
        model: await nlp.modelId('embeddings'),
        data: vectors.map((vector, index) => ({ object: 'embedding' as const, index, embedding: encoded(vector) })),
        usage: { prompt_tokens: pieces, total_tokens: pieces },
      };
    },
  });
}
