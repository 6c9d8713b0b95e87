import { CLASSES, QUOTAS } from '@bolchal/railway';
import { z } from 'zod';
import { Phrases } from './message';

/** Phrases with commas between them. */
export const list = z.string().transform((written) => written.trim().split(/\s*,\s*/));

const phrases = list.transform((all) => new Phrases(all.map((phrase) => [phrase, true] as const)));
const cues = z.strictObject({ before: phrases, after: phrases });

/** A list for each value. */
function valued<Value extends string>(value: z.ZodType<Value>): z.ZodType<Phrases<Value>> {
  return z
    .record(z.string(), list)
    .transform((lists) =>
      Object.entries(lists).flatMap(([name, all]) => all.map((phrase): [string, unknown] => [phrase, name])),
    )
    .pipe(z.array(z.tuple([z.string(), value])))
    .transform((entries) => new Phrases(entries));
}

/** The shape of words.yml, which explains each list. */
export const vocabularySchema = z.strictObject({
  classes: valued(z.enum([...CLASSES, 'GEN'])),
  quotas: valued(z.enum(QUOTAS)),
  origin: cues,
  destination: cues,
  station: cues,
  withdrawn: cues,
  stationWords: phrases,
  everydayWords: phrases,
  trainWords: phrases,
  trainKinds: valued(z.string()),
  platformWords: phrases,
  pnrWords: phrases,
  phoneWords: phrases,
  people: phrases,
  genders: valued(z.enum(['M', 'F', 'T'])),
  ordinals: valued(z.string().regex(/^\d$/)),
  dishes: valued(z.string()),
  servings: phrases,
  agreement: phrases,
  negation: phrases,
  filler: phrases,
  aroundNames: phrases,
  complaining: phrases,
});

export type Vocabulary = z.infer<typeof vocabularySchema>;
