import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { openModelFolder } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { BUILT_IN, LANGUAGE_OF_SCRIPT, WHISPER_LANGUAGES } from './catalogue';

export const installedSettings = z.object({
  engine: z.enum(['wav2vec2', 'whisper']),
  languages: z.array(z.string()),
  /** Of two models of one kind, the wider is taken to be the better. */
  width: z.number(),
  source: z.string(),
});

export type SpeechModel = Omit<z.infer<typeof installedSettings>, 'engine'> & {
  name: string;
  folder: string;
  engine: 'built-in' | 'wav2vec2' | 'whisper';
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
  const known = [...new Set([...WHISPER_LANGUAGES, ...Object.values(LANGUAGE_OF_SCRIPT)])].sort();
  if (!known.includes(language)) {
    return new BolchalError('invalid_input', `Unknown language "${language}". Choose from: ${known.join(', ')}.`);
  }
  const remedy = WHISPER_LANGUAGES.includes(language)
    ? 'Install one with "bolchal models pull whisper-large-v3-turbo".'
    : `Install a wav2vec2 checkpoint with "bolchal models pull FOLDER --language ${language}".`;
  return new BolchalError('invalid_input', `No installed model transcribes "${language}". ${remedy}`);
}

/** CTC models come first, since they invent nothing; but English ones know only audiobooks, and Whisper many accents. */
export function bestModel(models: readonly SpeechModel[], language: string): SpeechModel {
  const order = language === 'en' ? ['whisper', 'wav2vec2'] : ['wav2vec2', 'built-in', 'whisper'];
  const [best] = models
    .filter(({ languages }) => languages.includes(language))
    .sort((left, right) => order.indexOf(left.engine) - order.indexOf(right.engine) || right.width - left.width);
  if (!best) throw uncovered(language);
  return best;
}

export function namedModel(models: readonly SpeechModel[], name: string, language?: string): SpeechModel {
  const model = models.find((each) => each.name === name);
  if (!model) {
    const remedy = `Choose from: ${models.map((each) => each.name).join(', ')}; or install it with "bolchal models pull".`;
    throw new BolchalError('invalid_input', `The model "${name}" is not installed. ${remedy}`);
  }
  if (language === undefined || model.languages.includes(language)) return model;
  throw new BolchalError('invalid_input', `The model "${name}" does not transcribe "${language}". Name no model.`);
}
