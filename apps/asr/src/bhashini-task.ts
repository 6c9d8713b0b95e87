import type { Bolchal } from '@bolchal/nlp';
import type { PipelineTask } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';

const configSchema = z.object({ config: z.object({ language: z.object({ sourceLanguage: z.string() }) }) });
const MOST_RECORDINGS = 32;

/** Speech to text as a step of Bhashini's pipeline. */
export function asrTask(nlp: Bolchal, maxBytes: number): PipelineTask {
  return {
    maxBodyBytes: Math.ceil((maxBytes * 4) / 3) + 4096,
    async run(step, { audio }, signal) {
      const language = configSchema.parse(step).config.language.sourceLanguage;
      if (!audio?.length || audio.some(({ audioContent }) => !audioContent)) {
        const remedy = 'Send each recording as base64 in inputData.audio[].audioContent; an audioUri is never fetched.';
        throw new BolchalError('invalid_input', `There is no audio to transcribe. ${remedy}`);
      }
      if (audio.length > MOST_RECORDINGS) {
        throw new BolchalError(
          'too_large',
          `The request holds over ${MOST_RECORDINGS} recordings. Send fewer in each.`,
        );
      }
      const texts: string[] = [];
      for (const { audioContent } of audio) {
        texts.push((await nlp.transcribe(Buffer.from(audioContent!, 'base64'), { language, signal })).text);
      }
      return { output: texts.map((source) => ({ source })), texts };
    },
  };
}
