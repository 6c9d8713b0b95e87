import { existsSync } from 'node:fs';
import { copyFile, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { checksumOf, MODEL_FORMAT, openModelFolder, pullFiles, type PullOptions } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { BUILT_IN, CATALOGUE, FILES } from './catalogue';
import { describeCheckpoint, engineOf } from './checkpoint';

export type InstallOptions = PullOptions & { readonly language?: string };

const HUB_NAME = /^(\w[\w.-]*\/\w[\w.-]*)(?:@([\w.-]+))?$/;

/** Checks every file of a model's folder against its manifest. */
export async function verifyModel(folder: string): Promise<void> {
  const model = await openModelFolder(folder, z.unknown());
  for (const file of Object.keys(model.checksums)) await model.verifiedPath(file);
}

async function copyCheckpoint(from: string, folder: string): Promise<string> {
  for (const file of FILES[await engineOf(from)]) {
    if (!existsSync(join(from, file))) {
      throw new BolchalError('invalid_input', `"${from}" lacks ${file}. See "Other models" in docs/speech.md.`);
    }
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await copyFile(join(from, file), join(folder, file));
  }
  return resolve(from);
}

async function pullCheckpoint(source: string, folder: string, options: PullOptions): Promise<string> {
  const known = Object.hasOwn(CATALOGUE, source) ? CATALOGUE[source] : undefined;
  const [, repository = known?.repository, asked = known?.revision ?? 'main'] = HUB_NAME.exec(source) ?? [];
  if (!repository) {
    const remedy = `Give a folder, a hub name such as owner/model, or one of: ${Object.keys(CATALOGUE).join(', ')}.`;
    throw new BolchalError('not_found', `There is no model "${source}". ${remedy}`);
  }
  const quietly = { ...options, onProgress: undefined };
  const revision = await pullFiles({ repository, revision: asked, files: ['config.json'] }, folder, quietly);
  await pullFiles({ repository, revision, files: FILES[await engineOf(folder)] }, folder, options);
  return `${repository}@${revision}`;
}

/** Installs a model from the catalogue, the hub or a folder, unless it is there whole already. Gives its name. */
export async function installModel(source: string, home: string, options: InstallOptions = {}): Promise<string> {
  const isFolder = existsSync(source) && !Object.hasOwn(CATALOGUE, source);
  const name = basename(isFolder ? resolve(source) : source.replace(/@.*/, ''));
  if (name === BUILT_IN || name.startsWith('.')) {
    throw new BolchalError('invalid_input', `A model cannot be installed under the name "${name}". Rename it.`);
  }
  const [folder, unfinished] = [join(home, 'models', name), join(home, 'models', `.${name}`)];
  const isWhole = (): Promise<boolean> => verifyModel(folder).then(() => true, () => false);
  if (!isFolder && !source.includes('@') && !options.language && (await isWhole())) return name;

  const origin = await (isFolder ? copyCheckpoint(source, unfinished) : pullCheckpoint(source, unfinished, options));
  const checkpoint = await describeCheckpoint(unfinished);
  const files: Record<string, string> = {};
  for (const file of FILES[checkpoint.engine]) files[file] = await checksumOf(join(unfinished, file));
  const languages = options.language ? [options.language] : checkpoint.languages;
  const manifest = { name, format: MODEL_FORMAT, files, settings: { ...checkpoint, languages, source: origin } };
  await writeFile(join(unfinished, 'manifest.json'), JSON.stringify(manifest, undefined, 2));
  await rm(folder, { recursive: true, force: true });
  await rename(unfinished, folder);
  return name;
}
