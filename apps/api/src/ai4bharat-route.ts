import type { Bolchal } from '@bolchal/nlp';
import { route } from '@bolchal/server';
import { z } from 'zod';
import { spellingCount } from './transliteration-routes';

const spellings = z.array(z.string());
const reply = z.object({
  success: z.boolean(),
  error: z.string(),
  at: z.iso.datetime(),
  input: z.string(),
  result: spellings,
  output: z.array(z.object({ source: z.string(), target: spellings })),
});

/** IndicXlit's server. Its clients read `result` or `output`, depending on the address that they were given. */
export function ai4bharatRoute(nlp: Bolchal) {
  return route({
    method: 'get',
    path: '/tl/:language/:word',
    summary: 'Spellings of a word, for AI4Bharat clients',
    schema: z.object({ num_suggestions: spellingCount }),
    reply,
    errorBody: ({ message }) => ({ success: false, error: message, at: new Date(), result: [], output: [] }),
    async handle({ body, request, signal }) {
      const { language, word } = request.params as Record<'language' | 'word', string>;
      const result = await nlp.candidates(word, { language, count: body.num_suggestions, signal });
      return {
        success: true,
        error: '',
        at: new Date().toISOString(),
        input: word,
        result,
        output: [{ source: word, target: result }],
      };
    },
  });
}
