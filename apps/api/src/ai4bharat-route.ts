import type { Bolchal } from '@bolchal/nlp';
import { route, type Route } from '@bolchal/server';
import { z } from 'zod';
import { spellingCount } from './transliteration-routes';

/** IndicXlit's server. Its clients read `result` or `output`, depending on the address that they were given. */
export function ai4bharatRoute(nlp: Bolchal): Route {
  return route({
    method: 'get',
    path: '/tl/:language/:word',
    summary: 'Spellings of a word, for AI4Bharat clients',
    schema: z.object({ num_suggestions: spellingCount }),
    errorBody: ({ message }) => ({ success: false, error: message, at: new Date(), result: [], output: [] }),
    async handle({ body, request, signal }) {
      const { language, word } = request.params as Record<'language' | 'word', string>;
      const result = await nlp.candidates(word, { language, count: body.num_suggestions, signal });
      return {
        success: true,
        error: '',
        at: new Date(),
        input: word,
        result,
        output: [{ source: word, target: result }],
      };
    },
  });
}
