import type { Bolchal } from '@bolchal/nlp';
import { route } from '@bolchal/server';
import { z } from 'zod';
import { askedTexts, oneOrEach, textFields } from './texts';

export const spellingCount = z.coerce.number().int().min(1).max(50).default(5);
const language = z.string().optional().describe('An ISO 639 code.');

type Paired<Made> = { text: string } & Made;

/** Gives each text back beside what was made of it. */
function paired<Made extends object>(input: string | string[], made: readonly Made[]): Paired<Made> | Paired<Made>[] {
  const results = [input].flat().map((text, index) => ({ text, ...made[index]! }));
  return Array.isArray(input) ? results : results[0]!;
}

export function transliterationRoutes(nlp: Bolchal, maxTexts: number) {
  const transliterate = route({
    method: 'post',
    path: '/v1/transliterate',
    summary: 'Writes one text, or several, in another script',
    schema: z.object({
      ...textFields,
      to: z.string().describe('An ISO 15924 code, or iso, iast or itrans.'),
      from: z.string().optional(),
      language,
      keepEnglish: z.boolean().optional(),
    }),
    reply: oneOrEach(z.object({ text: z.string(), result: z.string() })),
    async handle({ body, signal }) {
      const input = askedTexts(body, maxTexts);
      const results = [await nlp.transliterate(input, { ...body, signal })].flat();
      return paired(
        input,
        results.map((result) => ({ result })),
      );
    },
  });

  const candidates = route({
    method: 'post',
    path: '/v1/transliterate/candidates',
    summary: "Ranks a word's spellings in the other script, for typing",
    schema: z.object({ ...textFields, language, count: spellingCount }),
    reply: oneOrEach(z.object({ text: z.string(), candidates: z.array(z.string()) })),
    async handle({ body, signal }) {
      const input = askedTexts(body, maxTexts);
      const rankings = await nlp.candidates([input].flat(), { ...body, signal });
      return paired(
        input,
        rankings.map((candidates) => ({ candidates })),
      );
    },
  });

  return [transliterate, candidates];
}
