import { BolchalError, type Bolchal } from '@bolchal/nlp';
import { checkCount, type PipelineTask } from '@bolchal/server';
import { z } from 'zod';
import { spellingCount } from './transliteration-routes';

const task = z.object({
  config: z.object({
    language: z.object({ sourceLanguage: z.string(), targetLanguage: z.string() }),
    isSentence: z.boolean().default(true),
    numSuggestions: spellingCount,
  }),
});

// Bhashini names scripts by language, and so Latin letters are "English".
const LATIN = 'en';

async function transliterateSources(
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

/** Transliteration as a step of Bhashini's pipeline. */
export function transliterationTask(nlp: Bolchal, maxTexts: number): PipelineTask {
  return {
    async run(step, { input }, signal) {
      if (!input) throw new BolchalError('invalid_input', 'There is no text. Send it in inputData.input[].source.');
      checkCount(input, maxTexts);
      const targets = await transliterateSources(
        nlp,
        input.map(({ source }) => source),
        task.parse(step),
        signal,
      );
      const output = input.map(({ source }, index) => ({ source, target: targets[index] }));
      return { output, texts: targets.map(([best]) => best!) };
    },
  };
}
