import { z } from 'zod';

const timedWord = z.object({
  text: z.string(),
  start: z.number().describe('In seconds.'),
  end: z.number(),
  confidence: z.number().optional(),
});

const segment = timedWord.extend({
  channel: z.int().optional().describe('From 1, when channels are separate.'),
  language: z
    .string()
    .optional()
    .describe("Only where it is not the recording's; `und` marks speech that is not Hindi."),
  words: z.array(timedWord).optional(),
});

export const transcriptSchema = z.object({
  text: z.string(),
  language: z.string(),
  model: z.string(),
  duration: z.number(),
  segments: z.array(segment),
});
