import { createLinker, NAME_TYPES, withValues } from '@bolchal/entities';
import type { Entity, Linker, LinkEntry, Name, Tagged } from '@bolchal/entities';
import { findDates } from '@bolchal/values';
import { z } from 'zod';
import { readMoment } from '../moment';
import { openNameFinder, taggerOption, type TaggerOption } from '../name-finder';
import { defineTask, spanSchema, spansColumn } from '../task';

type Options = TaggerOption & {
  /** The moment that dates such as "kal" count from. A string is ISO 8601, in India's time zone unless it names one. */
  readonly now?: Date | string;
  /** Your own names and their aliases. An entity that matches one gets its `id`. Reuse the array: it is indexed once. */
  readonly names?: readonly LinkEntry[];
};

// A request's list is indexed anew, on the thread that serves all the others.
const MOST_NAMES = 5000;

const namesSchema = z
  .array(z.object({ id: z.string(), names: z.array(z.string().max(200)) }))
  .refine((entries) => entries.flatMap(({ names }) => names).length <= MOST_NAMES, `Give at most ${MOST_NAMES} names`);

const scoredSpan = spanSchema.extend({ score: z.number() });
const entitySchema = z.discriminatedUnion('type', [
  scoredSpan.extend({ type: z.enum(NAME_TYPES), id: z.string().optional() }),
  scoredSpan.extend({ type: z.literal('DATE'), value: z.object({ date: z.string() }).optional() }),
  scoredSpan.extend({
    type: z.literal('CUR'),
    value: z.object({ amount: z.number(), amountMax: z.number().optional(), currency: z.string() }),
  }),
]);

const linkers = new WeakMap<readonly LinkEntry[], Linker>();

function indexOnce(names: readonly LinkEntry[]): Linker {
  if (!linkers.has(names)) linkers.set(names, createLinker(names));
  return linkers.get(names)!;
}

function linked(tagged: Tagged, linker?: Linker): Name {
  const name = { ...tagged, type: tagged.type === 'ADDRESS' ? 'LOC' : tagged.type } as const;
  const match = linker?.(name.text);
  return match ? { ...name, id: match.id } : name;
}

export const entities = defineTask({
  summary: 'People, organizations, places, dates and amounts of money',
  options: {
    json: {
      ...taggerOption.json,
      now: z.string().optional().describe('The ISO 8601 time that relative dates count from.'),
      names: namesSchema.optional().describe('Your own names and their aliases, to link entities to.'),
    },
    check: ({ now = new Date(), names, tagger }: Options) => ({
      tagger: taggerOption.check({ tagger }),
      now: readMoment(now),
      linker: names && indexOnce(names),
    }),
  },
  result: z.object({ entities: z.array(entitySchema) }),
  async open(models, { tagger, now, linker }) {
    const finder = await openNameFinder(models, tagger);
    return {
      branch: finder.branch,
      async decode(subject, reading): Promise<{ entities: Entity[] }> {
        const names = (await finder.find(subject, reading)).map((name) => linked(name, linker));
        return { entities: withValues(names, subject.money, findDates(subject.text, { now })) };
      },
    };
  },
  columns: [spansColumn('entities', ({ type }: Entity) => type)],
});
