import type { Bolchal, TranscribeOptions } from '@bolchal/nlp';
import { z } from 'zod';

// OpenAI's own names, which its clients are set up with.
export const ANY_MODEL = /^(?:whisper-1|gpt-.*transcribe.*|)$/;

/** The options of a transcription, as the text fields of a form or a query. */
export const speechFields = {
  language: z.string().optional().describe('An ISO 639-1 code. Without it the language is detected.'),
  model: z.string().optional().describe('An installed model. By default, the best one for the language.'),
  script: z.literal('Latn').optional().describe('Writes Hindi as Hinglish.'),
  digits: z.stringbool().optional().describe('Writes spoken numbers in digits.'),
  mask: z.stringbool().optional().describe('Hides personal data.'),
  punctuate: z.stringbool().optional().describe('`false` leaves Hindi without punctuation.'),
  hot_words: z.string().optional().describe('Names to listen for, with commas between.'),
  decoder: z.enum(['beam', 'greedy']).optional(),
};
export const fileFields = { ...speechFields, channels: z.enum(['mix', 'separate']).optional() };
export const fileSchema = z.object(fileFields);

export function transcribeOptions(fields: z.infer<typeof fileSchema>): TranscribeOptions {
  const { language, model = '', script, digits, mask, punctuate, hot_words, decoder, channels } = fields;
  const named = ANY_MODEL.test(model) ? undefined : model;
  return {
    language,
    model: named,
    script,
    digits,
    mask,
    punctuate,
    decoder,
    channels,
    hotWords: hot_words?.split(','),
  };
}

export type Speech = { readonly nlp: Bolchal; readonly maxUploadBytes: number };

export const TO_JOBS = 'Send it as a job, to /v1/audio/jobs.';
