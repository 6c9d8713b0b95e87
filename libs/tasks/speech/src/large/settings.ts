import { z } from 'zod';
import { weightsSchema } from '../ctc/word-scorer';

/** What tools/train/recipes/speech/large writes into the manifest. */
export const largeSettings = z.object({
  engine: z.literal('whisper-ctc'),
  repository: z.string(),
  revision: z.string(),
  width: z.int(),
  /** Those that its decoder is good enough for, after Hindi, which the head writes. */
  languages: z.array(z.string()),
  letters: z.array(z.string()),
  decoding: weightsSchema,
  tokens: z.object({
    start: z.int(),
    end: z.int(),
    transcribe: z.int(),
    noTimestamps: z.int(),
    /** In the order of the decoder's probabilities. */
    languages: z.record(z.string(), z.int()),
  }),
});
export type LargeSettings = z.infer<typeof largeSettings>;
