import { BolchalError, type Bolchal } from '@bolchal/nlp';
import { route, type Route } from '@bolchal/server';
import { z } from 'zod';
import { checkCount } from './texts';
import { spellingCount } from './transliteration-routes';

const task = z.object({
  taskType: z.literal('transliteration', 'Only "transliteration" is served'),
  config: z.object({
    language: z.object({ sourceLanguage: z.string(), targetLanguage: z.string() }),
    isSentence: z.boolean().default(true),
    numSuggestions: spellingCount,
  }),
});

const schema = z.object({
  pipelineTasks: z.array(task).min(1).max(4),
  inputData: z.object({ input: z.array(z.object({ source: z.string() })) }),
});

// Bhashini names scripts by language, and so Latin letters are "English".
const LATIN = 'en';

async function targetsOf(
  nlp: Bolchal,
  sources: string[],
  { config }: z.infer<typeof task>,
  signal: AbortSignal,
): Promise<string[][]> {
  const { sourceLanguage, targetLanguage } = config.language;
  if (sourceLanguage === targetLanguage) {
    throw new BolchalError(
      'invalid_input',
      'sourceLanguage and targetLanguage are the same. Use "en" for Latin letters.',
    );
  }
  const [from, to] = await Promise.all(
    [sourceLanguage, targetLanguage].map((code) => (code === LATIN ? 'Latn' : nlp.scriptOf(code))),
  );
  const language = sourceLanguage === LATIN ? targetLanguage : sourceLanguage;
  if (!config.isSentence && [from, to].includes('Latn')) {
    return nlp.candidates(sources, { language, count: config.numSuggestions, signal });
  }
  return (await nlp.transliterate(sources, { from, to: to!, language, signal })).map((target) => [target]);
}

/** Bhashini's (ULCA) compute pipeline, in which each task works on the best output of the one before. */
export function bhashiniRoute(nlp: Bolchal, maxTexts: number): Route {
  return route({
    method: 'post',
    path: '/services/inference/pipeline',
    summary: 'Transliteration, for Bhashini clients',
    schema,
    async handle({ body, signal }) {
      checkCount(body.inputData.input, maxTexts);
      let sources = body.inputData.input.map(({ source }) => source);
      const pipelineResponse = [];
      for (const step of body.pipelineTasks) {
        const targets = await targetsOf(nlp, sources, step, signal);
        pipelineResponse.push({
          ...step,
          output: sources.map((source, index) => ({ source, target: targets[index] })),
        });
        sources = targets.map(([best]) => best!);
      }
      return { pipelineResponse };
    },
  });
}
