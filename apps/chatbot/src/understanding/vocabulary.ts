import { CLASSES, QUOTAS } from '@bolchal/railway';
import { z } from 'zod';
import { consentWords, PARTS } from './consent';
import { Phrases } from './message';

/** Phrases with commas between them. */
export const list = z.string().transform((written) => written.trim().split(/\s*,\s*/));

const phrases = list.transform((all) => new Phrases(all.map((phrase) => [phrase, true] as const)));
const cues = z.strictObject({ before: phrases, after: phrases });

/** A list for each value, as pairs of a phrase and its value. */
function pairs<Value extends string>(value: z.ZodType<Value>): z.ZodType<[string, Value][]> {
  return z
    .record(z.string(), list)
    .transform((lists) =>
      Object.entries(lists).flatMap(([name, all]) => all.map((phrase): [string, unknown] => [phrase, name])),
    )
    .pipe(z.array(z.tuple([z.string(), value])));
}

function valued<Value extends string>(value: z.ZodType<Value>): z.ZodType<Phrases<Value>> {
  return pairs(value).transform((entries) => new Phrases(entries));
}

/** The shape of words.yml, which explains each list. */
export const wordsSchema = z.strictObject({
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
  ticketWords: phrases,
  berths: phrases,
  secrets: valued(z.string()),
  genders: valued(z.enum(['M', 'F', 'T'])),
  ordinals: valued(z.string().regex(/^\d$/)),
  dishes: valued(z.string()),
  servings: phrases,
  agreement: list,
  consent: pairs(z.enum(PARTS)),
  negation: phrases,
  filler: phrases,
  aroundNames: phrases,
  complaining: phrases,
});

export function buildVocabulary({ agreement, consent, ...lists }: z.infer<typeof wordsSchema>) {
  return { ...lists, consent: consentWords([...agreement.map((phrase) => [phrase, 'yes'] as const), ...consent]) };
}

export type Vocabulary = ReturnType<typeof buildVocabulary>;
