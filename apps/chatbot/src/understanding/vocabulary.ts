import { FORMS } from '@bolchal/dialogue';
import { BERTH_PREFERENCES, CLASSES, KINDS, QUOTAS } from '@bolchal/railway';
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
  comforts: valued(z.enum(['ac', 'plain'])),
  quotas: valued(z.enum(QUOTAS)),
  stationWords: phrases,
  placeEndings: list,
  everydayWords: phrases,
  trainWords: phrases,
  trainKinds: valued(z.string()),
  trainSpeeds: valued(z.enum(KINDS)),
  dayParts: valued(z.enum(['morning', 'afternoon', 'evening', 'night', 'day'])),
  timeCues: valued(z.enum(['before', 'after'])),
  hourWords: phrases,
  platformWords: phrases,
  berths: valued(z.enum(BERTH_PREFERENCES)),
  genders: valued(z.enum(['M', 'F', 'T'])),
  ordinals: valued(z.string().regex(/^(?:\d|last)$/)),
  languages: valued(z.enum(FORMS)),
  dishes: valued(z.string()),
  servings: phrases,
  withdrawn: cues,
  spared: cues,
  only: phrases,
  also: phrases,
  everybody: phrases,
  agreement: list,
  consent: pairs(z.enum(PARTS)),
  secrets: valued(z.string()),
  negation: phrases,
  filler: phrases,
  aroundNames: phrases,
  complaining: phrases,
});

/** An operator's lists replace the shipped ones one by one. Their copy may hold some whose work the reader now does. */
export const ownWordsSchema = z
  .record(z.string(), z.unknown())
  .transform((lists) => Object.fromEntries(Object.entries(lists).filter(([name, words]) => !isRetired(name, words))))
  .pipe(wordsSchema.partial());

const RETIRED = ['origin', 'destination', 'station', 'pnrWords', 'phoneWords', 'people', 'ticketWords'];
const isRetired = (name: string, words: unknown): boolean =>
  RETIRED.includes(name) || (name === 'berths' && typeof words === 'string');

/** The place in a list that an ordinal names: the first is 0, and the last -1. */
export const toItem = (ordinal: string): number => (ordinal === 'last' ? -1 : Number(ordinal) - 1);

export function buildVocabulary({ agreement, consent, ...lists }: z.infer<typeof wordsSchema>) {
  const entries = [...agreement.map((phrase) => [phrase, 'yes'] as const), ...consent];
  return {
    ...lists,
    consent: consentWords(entries),
    /** For an operator's flow that has these verbs. */
    consentWith: (verbs: readonly string[]) =>
      consentWords([...entries, ...verbs.map((verb) => [verb, 'declared'] as const)]),
  };
}

export type Vocabulary = ReturnType<typeof buildVocabulary>;
