import type { Tagged } from '@bolchal/entities';
import { maskPii, mergePii, PII_TYPES, type PiiRange, type PiiSpan, type PiiType } from '@bolchal/values';
import { z } from 'zod';
import { openNameFinder, taggerOption } from '../name-finder';
import { defineTask, spanSchema, spansColumn } from '../task';

const PERSONAL: Partial<Record<Tagged['type'], PiiType>> = { PER: 'name', ADDRESS: 'address' };

function personalRanges(tagged: readonly Tagged[]): PiiRange[] {
  return tagged.flatMap(({ type, start, end }) => (PERSONAL[type] ? { type: PERSONAL[type], start, end } : []));
}

export const pii = defineTask({
  summary: 'Personal data and secrets, and the text with them masked',
  options: taggerOption,
  result: z.object({ pii: z.array(spanSchema.extend({ type: z.enum(PII_TYPES) })), masked: z.string() }),
  async open(models, tagger) {
    const finder = await openNameFinder(models, tagger);
    return {
      branch: finder.branch,
      async decode(subject, reading) {
        const { text, personalData } = subject;
        const found = mergePii(text, [...personalData, ...personalRanges(await finder.find(subject, reading))]);
        return { pii: found, masked: maskPii(text, found) };
      },
    };
  },
  columns: [spansColumn('pii', ({ type }: PiiSpan) => type), { name: 'masked', value: ({ masked }) => masked }],
});
