import { SENTIMENT_LABELS, SentimentModel, unknownSentiment } from '@bolchal/sentiment';
import { z } from 'zod';
import { defineTask, labelColumns } from '../task';

export const sentiment = defineTask({
  summary: 'Whether the writer is positive, neutral or negative',
  result: z.object({
    sentiment: z.object({
      label: z.enum([...SENTIMENT_LABELS, 'unknown']),
      score: z.number(),
      scores: z.partialRecord(z.enum(SENTIMENT_LABELS), z.number()),
    }),
  }),
  async open(models) {
    const model = await models.onTrunk('sentiment', SentimentModel.open);
    return {
      covers: { languages: model.languages, otherwise: () => ({ sentiment: unknownSentiment() }) },
      branch: () => model.branch,
      decode: (_subject, reading) => ({ sentiment: model.decide(reading) }),
    };
  },
  columns: labelColumns('sentiment', 9),
});
