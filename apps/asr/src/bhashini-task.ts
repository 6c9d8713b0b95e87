import { subtitles, type Bolchal } from '@bolchal/nlp';
import type { PipelineTask } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { pcmToWav } from './pcm-to-wav';

const MOST_RECORDINGS = 32;
const SUBTITLES = { transcript: undefined, srt: 'srt', webvtt: 'vtt' } as const;
const formatName = z.enum(['transcript', 'srt', 'webvtt']);

const configSchema = z.object({
  language: z.object({ sourceLanguage: z.string() }),
  audioFormat: z.string().nullish(),
  transcriptionFormat: z
    .union(
      [formatName, z.object({ value: formatName }).transform(({ value }) => value)],
      'Choose transcript, srt or webvtt',
    )
    .nullish(),
  postProcessors: z.array(z.enum(['itn', 'punctuation'])).nullish(),
  speechContext: z.array(z.object({ phrases: z.array(z.string()).default([]) })).nullish(),
});
const pcmSchema = z.object({
  samplingRate: z.coerce.number('Give the sampling rate of PCM audio, such as 16000').positive().max(192_000),
  channel: z.enum(['mono', 'stereo']).nullish(),
  bitsPerSample: z.enum(['sixteen', 'eight']).nullish(),
});

/** Bare samples get the header that the step describes. */
function describePcm(samples: Buffer, step: unknown): Buffer {
  if (samples.toString('latin1', 0, 4) === 'RIFF') return samples;
  const { samplingRate, channel, bitsPerSample } = z.object({ config: pcmSchema }).parse(step).config;
  // ULCA's specification counts kilohertz, and Bhashini's servers hertz.
  const rate = Math.round(samplingRate < 1000 ? samplingRate * 1000 : samplingRate);
  return pcmToWav(samples, { rate, channels: channel === 'stereo' ? 2 : 1, bits: bitsPerSample === 'eight' ? 8 : 16 });
}

/** Speech to text as a step of Bhashini's pipeline. */
export function asrTask(nlp: Bolchal, maxBytes: number): PipelineTask {
  return {
    maxBodyBytes: Math.ceil((maxBytes * 4) / 3) + 4096,
    async run(step, { audio }, signal) {
      const { config } = z.object({ config: configSchema }).parse(step);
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
      const options = {
        language: config.language.sourceLanguage,
        digits: config.postProcessors?.includes('itn'),
        hotWords: config.speechContext?.flatMap(({ phrases }) => phrases),
        signal,
      };
      const format = SUBTITLES[config.transcriptionFormat ?? 'transcript'];
      const output: { source: string }[] = [];
      const texts: string[] = [];
      for (const { audioContent } of audio) {
        const bytes = Buffer.from(audioContent!, 'base64');
        const recording = config.audioFormat === 'pcm' ? describePcm(bytes, step) : bytes;
        const { text, segments } = await nlp.transcribe(recording, options);
        output.push({ source: format ? subtitles(segments, format) : text });
        texts.push(text);
      }
      return { output, texts };
    },
  };
}
