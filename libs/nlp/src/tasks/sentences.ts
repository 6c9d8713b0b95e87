import { sentences as splitSentences } from '@bolchal/text';
import { z } from 'zod';
import { defineTask, spanSchema, spansColumn } from '../task';

export const sentences = defineTask({
  summary: 'Where each sentence starts and ends',
  result: z.object({ sentences: z.array(spanSchema) }),
  open: async () => ({ decode: ({ text }) => ({ sentences: splitSentences(text) }) }),
  columns: [spansColumn('sentences')],
});
