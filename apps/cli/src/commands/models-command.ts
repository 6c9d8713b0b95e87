import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { homeFolder } from '@bolchal/runtime';
import {
  BUILT_IN,
  CATALOGUE,
  findModels,
  installModel,
  LARGE,
  LARGE_ABOUT,
  shippedModels,
  verifyModel,
  type SpeechModel,
} from '@bolchal/nlp/apps';
import type { Command } from 'commander';
import { showProgress } from '../io/terminal';

const OFFERED = { [LARGE]: { about: LARGE_ABOUT }, ...CATALOGUE };

const speechModels = (): Promise<SpeechModel[]> => findModels(join(shippedModels, BUILT_IN), homeFolder());

async function list(): Promise<void> {
  const models = await speechModels();
  for (const { name, engine, languages, source } of models) {
    const served = languages.length > 9 ? `${languages.length} languages` : languages.join(', ');
    console.log(`${name}\t${engine}\t${served}\t${source}`);
  }
  for (const [name, { about }] of Object.entries(OFFERED)) {
    if (!models.some((model) => model.name === name)) console.log(`${name}\tnot installed\t${about}`);
  }
}

async function pull(source: string, { language }: { language?: string }): Promise<void> {
  const progress = showProgress(true, '');
  const options = { language, hub: process.env.HF_ENDPOINT, token: process.env.HF_TOKEN, onProgress: progress.read };
  console.log(`Installed ${await installModel(source, homeFolder(), options).finally(progress.stop)}.`);
}

async function verify(): Promise<void> {
  const shipped = (await readdir(shippedModels, { recursive: true })).filter((path) => path.endsWith('manifest.json'));
  const installed = (await speechModels()).slice(1).map(({ folder }) => folder);
  const folders = [...shipped.map((path) => join(shippedModels, dirname(path))), ...installed];
  for (const folder of folders) await verifyModel(folder);
  console.log(`All ${folders.length} models match their manifests.`);
}

export function addModelsCommand(program: Command): void {
  const command = program.command('models').description('install and check models');
  command.command('list').description('the speech models that are installed, and those that can be').action(list);
  command
    .command('pull')
    .description('install a speech model')
    .argument('<model>', `${Object.keys(OFFERED).join(', ')}, owner/name[@revision] on the hub, or a folder`)
    .option('--language <code>', "the model's language (default: from its own files)")
    .action(pull);
  command.command('verify').description('check every model against its manifest').action(verify);
}
