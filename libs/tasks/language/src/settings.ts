import { z } from 'zod';

export const OTHER = 'other';

const scriptSchema = z.object({
  /** The language of each column of the weights. Several columns may be `other`, one for each kind of it. */
  classes: z.array(z.string()),
  /** The weights have 2^bits rows of int8, in units of `scale`. */
  bits: z.int(),
  scale: z.number(),
});

export const settingsSchema = z.object({
  scripts: z.record(z.string(), scriptSchema),
  /** How often a text is in each language, before it is read. */
  priors: z.record(z.string(), z.number()),
  /** The share of English words that is expected in a text of each language. */
  englishShares: z.record(z.string(), z.number()),
  /** The likelihood that any word keeps under a language that it does not belong to. */
  floors: z.object({ word: z.number(), capitalized: z.number(), foreignScript: z.number(), name: z.number() }),
  /** The weights of `mixingFeatures`. */
  mixing: z.record(z.string(), z.number()),
});

export type ScriptSettings = z.infer<typeof scriptSchema>;
export type Settings = z.infer<typeof settingsSchema>;
