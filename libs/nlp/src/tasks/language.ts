import { z } from 'zod';
import { defineTask } from '../task';

export const language = defineTask({
  summary: 'The language and the script, and whether languages are mixed',
  result: z.object({
    language: z.object({
      code: z.string(),
      script: z.string(),
      score: z.number(),
      codeMixed: z.boolean(),
      shares: z.record(z.string(), z.number()),
    }),
  }),
  open: async () => ({ decode: async (subject) => ({ language: (await subject.language()).identify() }) }),
  columns: [
    { name: 'language', value: ({ language }) => language.code, width: 8 },
    { name: 'script', value: ({ language }) => language.script, width: 6 },
    { name: 'language_score', value: ({ language }) => language.score, detail: true },
    { name: 'code_mixed', value: ({ language }) => language.codeMixed, detail: true },
  ],
});
