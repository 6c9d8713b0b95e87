import { z } from 'zod';
import { transcriptSchema } from './transcript-schema';

const times = { start: z.number(), end: z.number() };

const verboseSegment = z.object({
  id: z.int(),
  seek: z.int(),
  ...times,
  text: z.string(),
  channel: z.int().optional(),
  tokens: z.array(z.int()),
  temperature: z.number(),
  avg_logprob: z.number(),
  compression_ratio: z.number(),
  no_speech_prob: z.number(),
});
export type VerboseSegment = z.infer<typeof verboseSegment>;

export const verboseSchema = transcriptSchema.extend({
  segments: z.array(verboseSegment).optional(),
  words: z.array(z.object({ word: z.string(), ...times })).optional(),
});
export type Verbose = z.infer<typeof verboseSchema>;

const turn = z.object({ type: z.string(), id: z.string(), ...times, text: z.string(), speaker: z.string() });
export type Turn = z.infer<typeof turn>;

export const diarizedSchema = z.object({
  task: z.literal('transcribe'),
  duration: z.number(),
  text: z.string(),
  segments: z.array(turn),
});
export type Diarized = z.infer<typeof diarizedSchema>;
