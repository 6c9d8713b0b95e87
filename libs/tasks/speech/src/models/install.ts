import { existsSync } from 'node:fs';
import { copyFile, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { fileChecksum, explainWriteError, MODEL_FORMAT, openModelFolder, pullFiles, shippedModels, type PullOptions } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { BUILT_IN, CATALOGUE, FILES, LARGE } from './catalogue';
import { describeCheckpoint, engineOf } from './checkpoint';
import { assembleLarge } from './install-large';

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
    const remedy = `Give a folder, a hub name such as owner/model, or one of: ${[LARGE, ...Object.keys(CATALOGUE)].join(', ')}.`;
    throw new BolchalError('not_found', `There is no model "${source}". ${remedy}`);
  }
  const quietly = { ...options, onProgress: undefined };
  const revision = await pullFiles({ repository, revision: asked, files: ['config.json'] }, folder, quietly);
  await pullFiles({ repository, revision, files: FILES[await engineOf(folder)] }, folder, options);
  return `${repository}@${revision}`;
}

type Installed = { readonly files: Record<string, string>; readonly settings: object; readonly spare?: string };

async function gatherCheckpoint(source: string, isFolder: boolean, folder: string, options: InstallOptions): Promise<Installed> {
  const origin = await (isFolder ? copyCheckpoint(source, folder) : pullCheckpoint(source, folder, options));
  const checkpoint = await describeCheckpoint(folder);
  const files: Record<string, string> = {};
  for (const file of FILES[checkpoint.engine]) files[file] = await fileChecksum(join(folder, file));
  const languages = options.language ? [options.language] : checkpoint.languages;
  return { files, settings: { ...checkpoint, languages, source: origin } };
}

/** Whether a model is there, undamaged, and made from the files that `from` has now. */
async function isInstalled(folder: string, from?: string): Promise<boolean> {
  try {
    await verifyModel(folder);
    if (!from) return true;
    const [own, wanted] = await Promise.all([folder, from].map((each) => openModelFolder(each, z.looseObject({}))));
    const { source, ...settings } = own!.settings;
    const hasFiles = Object.entries(wanted!.checksums).every(([file, checksum]) => own!.checksums[file] === checksum);
    return hasFiles && isDeepStrictEqual(settings, wanted!.settings);
  } catch {
    return false;
  }
}

/**
 * Installs a model from the catalogue, the hub or a folder, unless it is there whole already. Gives its name. It is put
 * together in a hidden folder, so that no failure touches the models in use.
 */
export async function installModel(given: string, home: string, options: InstallOptions = {}): Promise<string> {
  const source = given === LARGE ? join(shippedModels, LARGE) : given;
  const isFolder = existsSync(source) && !Object.hasOwn(CATALOGUE, source);
  const isLarge = isFolder && existsSync(join(source, 'encoder.plan.json'));
  const name = basename(isFolder ? resolve(source) : source.replace(/@.*/, ''));
  if (name === BUILT_IN || name.startsWith('.')) {
    throw new BolchalError('invalid_input', `A model cannot be installed under the name "${name}". Rename it.`);
  }
  if (isLarge && options.language) {
    throw new BolchalError('invalid_input', `"${name}" names its own languages. Leave out --language.`);
  }
  const folder = join(home, 'models', name);
  const unfinished = join(home, 'models', `.${name}`);
  const canBeKept = isLarge || (!isFolder && !source.includes('@') && !options.language);
  if (canBeKept && (await isInstalled(folder, isLarge ? source : undefined))) return name;

  try {
    const { files, settings, spare }: Installed = isLarge
      ? await assembleLarge(source, unfinished, options)
      : await gatherCheckpoint(source, isFolder, unfinished, options);
    const manifest = { name, format: MODEL_FORMAT, files, settings };
    await writeFile(join(unfinished, 'manifest.json'), JSON.stringify(manifest, undefined, 2), { flush: true });
    if (spare) await rm(spare);
  } catch (error) {
    throw explainDiskError(error, unfinished);
  }
  // A folder that is half deleted must never pass for a model.
  const replaced = `${unfinished}.replaced`;
  await rm(replaced, { recursive: true, force: true });
  if (existsSync(folder)) await rename(folder, replaced);
  await rename(unfinished, folder);
  await rm(replaced, { recursive: true, force: true });
  return name;
}

function explainDiskError(error: unknown, unfinished: string): unknown {
  const { code } = (error instanceof BolchalError ? (error.cause ?? {}) : error) as NodeJS.ErrnoException;
  if (code !== 'ENOSPC' && code !== 'EDQUOT') return explainWriteError(unfinished, error);
  const remedy = `Make room and pull it again: it goes on where it stopped. To give up, delete "${unfinished}".`;
  return new BolchalError('unavailable', `The disk is full. ${remedy}`, { cause: error });
}
