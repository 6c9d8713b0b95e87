// Reads a Hugging Face checkpoint's own files.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BolchalError, scriptOf } from '@bolchal/text';
import { z } from 'zod';
import type { Alphabet } from '../ctc/frames';
import type { CtcGraph } from '../ctc/hearing';
import { FRAME } from '../cutter';
import { FILES, LANGUAGE_OF_SCRIPT } from './catalogue';

export type Checkpoint = { engine: keyof typeof FILES; languages: string[]; width: number };

const token = z.union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)]);
const SCHEMAS = {
  config: z.object({
    model_type: z.string(),
    vocab_size: z.int(),
    pad_token_id: z.int(),
    d_model: z.int().optional(),
    hidden_size: z.int().optional(),
    conv_stride: z
      .array(z.int())
      .refine((strides) => strides.reduce((product, stride) => product * stride) === FRAME)
      .optional(),
  }),
  generation_config: z.object({ lang_to_id: z.record(z.string(), z.int()).nullish() }),
  preprocessor_config: z.object({ do_normalize: z.boolean().default(true), sampling_rate: z.literal(16_000) }),
  tokenizer_config: z.object({ word_delimiter_token: token.default('|'), do_lower_case: z.boolean().default(false) }),
  vocab: z.record(z.string(), z.int()),
};

async function readJson<Name extends keyof typeof SCHEMAS>(folder: string, name: Name): Promise<z.infer<(typeof SCHEMAS)[Name]>> {
  const path = join(folder, `${name}.json`);
  try {
    return SCHEMAS[name].parse(JSON.parse(await readFile(path, 'utf8'))) as never;
  } catch (cause) {
    const problem = `${path} is missing, or is not that of a wav2vec2 or Whisper model at 16 kHz.`;
    throw new BolchalError('bad_model', `${problem} See "Other models" in docs/speech.md.`, { cause });
  }
}

export async function engineOf(folder: string): Promise<Checkpoint['engine']> {
  const { model_type: type, conv_stride: strides } = await readJson(folder, 'config');
  if (type === 'whisper' || strides) return strides ? 'wav2vec2' : 'whisper';
  throw new BolchalError('invalid_input', `That is a "${type}" model. Give a wav2vec2 or Whisper model.`);
}

export async function describeCheckpoint(folder: string): Promise<Checkpoint> {
  const config = await readJson(folder, 'config');
  const width = config.d_model ?? config.hidden_size ?? 0;
  if (config.model_type === 'whisper') {
    const { lang_to_id } = await readJson(folder, 'generation_config');
    return { engine: 'whisper', width, languages: lang_to_id ? Object.keys(lang_to_id).map((name) => name.slice(2, -2)) : ['en'] };
  }
  const letters = Object.keys(await readJson(folder, 'vocab')).filter((letter) => letter.length === 1);
  const language = LANGUAGE_OF_SCRIPT[scriptOf(letters.sort()[letters.length >> 1] ?? '')];
  return { engine: 'wav2vec2', width, languages: language ? [language] : [] };
}

export async function openWav2vec2(folder: string): Promise<CtcGraph & { alphabet: Alphabet }> {
  const config = await readJson(folder, 'config');
  const { word_delimiter_token: delimiter, do_lower_case } = await readJson(folder, 'tokenizer_config');
  const tokens = Array<string>(config.vocab_size).fill('');
  const vocabulary = await readJson(folder, 'vocab');
  for (const [text, id] of Object.entries(vocabulary)) {
    const isMark = /^(<.+>|\[.+\])$/.test(text);
    if (!isMark && id < tokens.length) tokens[id] = text === delimiter ? ' ' : do_lower_case ? text.toLowerCase() : text;
  }
  if (!tokens.includes(' ')) {
    throw new BolchalError('bad_model', `vocab.json in "${folder}" lacks the word delimiter "${delimiter}". Add it.`);
  }
  return {
    path: join(folder, FILES.wav2vec2.at(-1)!),
    alphabet: { tokens, blank: config.pad_token_id },
    normalizes: (await readJson(folder, 'preprocessor_config')).do_normalize,
  };
}
