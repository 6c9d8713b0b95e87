import { findLemma, TAGS, type Word as TaggedWord } from '@bolchal/language';
import { z } from 'zod';
import { defineTask, spanSchema, spansColumn } from '../task';

export type Word = TaggedWord & { readonly lemma: string };

const wordSchema = spanSchema.extend({
  language: z.string(),
  normal: z.string(),
  stem: z.string(),
  pos: z.enum(TAGS),
  lemma: z.string(),
});

export const words = defineTask({
  summary: "Each word's language, normal spelling, stem, lemma and part of speech",
  result: z.object({ words: z.array(wordSchema) }),
  open: async (models) => ({
    async decode(subject): Promise<{ words: Word[] }> {
      const found: Word[] = [];
      for (const word of (await subject.language()).words()) {
        found.push({ ...word, lemma: await findLemma(word, models.frequency) });
      }
      return { words: found };
    },
  }),
  columns: [spansColumn('words')],
});
