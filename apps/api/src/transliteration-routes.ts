import type { Bolchal } from '@bolchal/nlp';
import { route, type Route } from '@bolchal/server';
import { z } from 'zod';
import { inputOf, textFields } from './texts';

export const spellingCount = z.coerce.number().int().min(1).max(50).default(5);
const language = z.string().optional().describe('An ISO 639 code.');

/** Gives each text back beside what was made of it, under `key`. */
function paired(input: string | string[], key: string, made: readonly unknown[]): unknown {
  const results = [input].flat().map((text, index) => ({ text, [key]: made[index] }));
  return Array.isArray(input) ? results : results[0];
}

export function transliterationRoutes(nlp: Bolchal, maxTexts: number): Route[] {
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
    async handle({ body, signal }) {
      const input = inputOf(body, maxTexts);
      return paired(input, 'result', [await nlp.transliterate(input, { ...body, signal })].flat());
    },
  });

  const candidates = route({
    method: 'post',
    path: '/v1/transliterate/candidates',
    summary: "Ranks a word's spellings in the other script, for typing",
    schema: z.object({ ...textFields, language, count: spellingCount }),
    async handle({ body, signal }) {
      const input = inputOf(body, maxTexts);
      return paired(input, 'candidates', await nlp.candidates([input].flat(), { ...body, signal }));
    },
  });

  return [transliterate, candidates];
}
