import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { openModelFolder } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { BUILT_IN, KNOWN_LANGUAGES, languageName, LARGE, LARGE_LANGUAGES, WAV2VEC2_CHECKPOINTS } from './catalogue';

export const installedSettings = z.object({
  engine: z.enum(['wav2vec2', 'whisper', 'whisper-ctc']),
  languages: z.array(z.string()),
  /** Of two models of one kind, the wider is taken to be the better. */
  width: z.number(),
  source: z.string(),
});

export type SpeechModel = Omit<z.infer<typeof installedSettings>, 'engine'> & {
  name: string;
  folder: string;
  engine: 'built-in' | 'wav2vec2' | 'whisper' | 'whisper-ctc';
};

/** The built-in model, and then those installed in `home`. One whose download is unfinished has no manifest yet. */
export async function findModels(builtIn: string, home: string): Promise<SpeechModel[]> {
  const root = join(home, 'models');
  const names = existsSync(root) ? (await readdir(root)).sort() : [];
  const installed = names
    .filter((name) => !name.startsWith('.') && existsSync(join(root, name, 'manifest.json')))
    .map(async (name) => {
      const folder = join(root, name);
      return { name, folder, ...(await openModelFolder(folder, installedSettings)).settings };
    });
  const own = { name: BUILT_IN, folder: builtIn, languages: ['hi'], width: 0, source: 'shipped' };
  return [{ ...own, engine: 'built-in' }, ...(await Promise.all(installed))];
}

function uncovered(language: string): BolchalError {
  if (!KNOWN_LANGUAGES.includes(language)) {
    return new BolchalError('invalid_input', `Unknown language "${language}". Choose from: ${KNOWN_LANGUAGES.join(', ')}.`);
  }
  const example = WAV2VEC2_CHECKPOINTS[language] ? `, such as ${WAV2VEC2_CHECKPOINTS[language]},` : ',';
  const remedy = LARGE_LANGUAGES.includes(language)
    ? `Install one with "bolchal models pull ${LARGE}".`
    : `Convert a wav2vec2 checkpoint${example} and install it with "bolchal models pull FOLDER --language ${language}".`;
  return new BolchalError('invalid_input', `No installed model transcribes "${language}". ${remedy}`);
}

// CTC models come first, since they invent nothing; but English ones know only audiobooks, and Whisper many accents.
const ORDERS: Record<string, SpeechModel['engine'][]> = {
  hi: ['whisper-ctc', 'wav2vec2', 'built-in', 'whisper'],
  en: ['whisper-ctc', 'whisper', 'wav2vec2'],
};

function bestModel(models: readonly SpeechModel[], language: string): SpeechModel {
  const order = ORDERS[language] ?? ['wav2vec2', 'whisper-ctc', 'whisper'];
  const [best] = models
    .filter(({ languages }) => languages.includes(language))
    .sort((left, right) => order.indexOf(left.engine) - order.indexOf(right.engine) || right.width - left.width);
  if (!best) throw uncovered(language);
  return best;
}

export function namedModel(models: readonly SpeechModel[], name: string, language?: string): SpeechModel {
  const model = models.find((each) => each.name === name);
  if (!model) {
    const pull = `bolchal models pull${name === LARGE ? ` ${LARGE}` : ''}`;
    const remedy = `Choose from: ${models.map((each) => each.name).join(', ')}; or install it with "${pull}".`;
    throw new BolchalError('invalid_input', `The model "${name}" is not installed. ${remedy}`);
  }
  if (language === undefined || model.languages.includes(language)) return model;
  throw new BolchalError('invalid_input', `The model "${name}" does not transcribe "${language}". Name no model.`);
}

export function chooseModel(models: readonly SpeechModel[], language: string, named?: SpeechModel): SpeechModel {
  return named ? namedModel(models, named.name, language) : bestModel(models, language);
}

/** The same, for a language that was detected. A refusal names it, since the caller did not. */
export function modelForHeard(models: readonly SpeechModel[], language: string, named?: SpeechModel): SpeechModel {
  try {
    return chooseModel(models, language, named);
  } catch (error) {
    const name = languageName(language);
    const doubt = 'If it is in another language, give that language.';
    throw new BolchalError('invalid_input', `The speech sounds like ${name}. ${(error as Error).message} ${doubt}`);
  }
}
