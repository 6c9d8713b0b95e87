import { Lemmatizer, TAGS, type Word as TaggedWord } from '@bolchal/language';
import { z } from 'zod';
import type { Models } from '../models';
import { defineTask, spanSchema, spansColumn } from '../task';

export type Word = TaggedWord & { readonly lemma: string };

const wordSchema = spanSchema.extend({
  language: z.string(),
  normal: z.string(),
  stem: z.string(),
  pos: z.enum(TAGS),
  lemma: z.string(),
});

// A task is opened for each call, and a lemmatizer remembers words across calls.
const lemmatizers = new WeakMap<Models, Lemmatizer>();

export const words = defineTask({
  summary: "Each word's language, normal spelling, stem, lemma and part of speech",
  result: z.object({ words: z.array(wordSchema) }),
  async open(models) {
    if (!lemmatizers.has(models)) lemmatizers.set(models, new Lemmatizer(models.frequency));
    const lemmatizer = lemmatizers.get(models)!;
    return {
      async decode(subject): Promise<{ words: Word[] }> {
        const found = (await subject.language()).words();
        const lemmas = await lemmatizer.lemmas(found);
        return { words: found.map((word, index) => Object.assign(word, { lemma: lemmas[index]! })) };
      },
    };
  },
  columns: [spansColumn('words')],
});
