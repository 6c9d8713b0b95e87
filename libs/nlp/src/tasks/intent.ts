import { checkLabels } from '@bolchal/classification';
import { unknownLabel } from '@bolchal/encoder';
import { z } from 'zod';
import { defineTask, labelColumns } from '../task';

type Options = {
  /** For `intent`: the labels to choose among, in plain words. */
  readonly labels?: readonly string[];
};

/** Those that the embeddings have been aligned with English for. */
const EMBEDDED_LANGUAGES = ['hi', 'en', 'mr', 'gu', 'ur'];

export const classificationSchema = z.object({
  label: z.string(),
  score: z.number(),
  scores: z.record(z.string(), z.number()),
});

export const intent = defineTask({
  summary: 'Which of your own labels fits best, with no training',
  options: {
    json: { labels: z.array(z.string()).optional().describe('For intent: the labels to choose among.') },
    check: ({ labels }: Options) => checkLabels(labels),
  },
  result: z.object({ intent: classificationSchema }),
  async open(models, labels) {
    const embedder = await models.embedder();
    return {
      covers: { languages: EMBEDDED_LANGUAGES, otherwise: () => ({ intent: unknownLabel() }) },
      branch: () => embedder.branch,
      decode: async ({ text, words }, reading) => ({
        intent: words.length ? await models.zeroShot.decide(text, embedder.vector(reading), labels) : unknownLabel(),
      }),
    };
  },
  columns: labelColumns('intent', 16),
});
