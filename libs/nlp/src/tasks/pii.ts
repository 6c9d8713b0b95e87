import type { Span } from '@bolchal/text';
import { maskPii, PII_TYPES, type PiiType } from '@bolchal/values';
import { z } from 'zod';
import { defineTask, spanSchema, spansColumn } from '../task';

type PersonalData = Span & { type: PiiType };

export const pii = defineTask({
  summary: 'Personal data and secrets, and the text with them masked',
  result: z.object({ pii: z.array(spanSchema.extend({ type: z.enum(PII_TYPES) })), masked: z.string() }),
  open: async () => ({
    decode: ({ text, personalData }) => ({ pii: personalData, masked: maskPii(text, personalData) }),
  }),
  columns: [spansColumn('pii', ({ type }: PersonalData) => type), { name: 'masked', value: ({ masked }) => masked }],
});
