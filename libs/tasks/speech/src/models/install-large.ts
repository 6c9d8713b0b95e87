import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileChecksum, openModelFolder, pullFiles, type PullOptions } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import { largeSettings, type LargeSettings } from '../large/settings';
import { makeWeights, planSchema } from './make-weights';
import { Safetensors } from './safetensors';

const CHECKPOINT = 'model.safetensors';
const TOKENIZER = 'tokenizer.json';
const GRAPHS = ['encoder', 'decoder'];
// Of the progress bar. The rest is for making the weights.
const DOWNLOAD_SHARE = 0.8;

/**
 * Fills `folder` with the files that a recipe left in `from`, and with int8 weights made from the publisher's
 * checkpoint. Gives the checksums of what it holds, and the path of the checkpoint, which is no longer needed.
 */
export async function assembleLarge(
  from: string,
  folder: string,
  options: PullOptions,
): Promise<{ files: Record<string, string>; settings: LargeSettings & { source: string }; spare: string }> {
  const shipped = await openModelFolder(from, largeSettings);
  const files = { ...shipped.checksums };
  await mkdir(folder, { recursive: true });
  for (const file of Object.keys(files)) await writeFile(join(folder, file), await shipped.read(file));

  const { repository, revision } = shipped.settings;
  const onProgress = (fraction: number): void => options.onProgress?.(fraction * DOWNLOAD_SHARE);
  await pullFiles({ repository, revision, files: [CHECKPOINT, TOKENIZER] }, folder, { ...options, onProgress });
  files[TOKENIZER] = await fileChecksum(join(folder, TOKENIZER));

  const graphs = await Promise.all(
    GRAPHS.map(async (graph) => ({
      file: `${graph}.weights`,
      plan: planSchema.parse(JSON.parse(String(await shipped.read(`${graph}.plan.json`)))),
      scales: await shipped.read(`${graph}.scales`),
    })),
  );
  const total = graphs.reduce((sum, { plan }) => sum + plan.bytes, 0);
  let done = 0;
  const count = (bytes: number): void => options.onProgress?.(1 - (1 - DOWNLOAD_SHARE) * (1 - (done += bytes) / total));
  const checkpoint = await Safetensors.open(join(folder, CHECKPOINT));
  try {
    for (const graph of graphs) {
      const path = join(folder, graph.file);
      await makeWeights(checkpoint, graph, path, count);
      files[graph.file] = await fileChecksum(path);
      if (files[graph.file] === graph.plan.sha256) continue;
      await rm(folder, { recursive: true });
      const problem = `The weights made from ${repository} are not those that ${shipped.name} was trained on.`;
      throw new BolchalError('bad_model', `${problem} Check that HF_ENDPOINT is a true mirror, and pull it again.`);
    }
  } finally {
    await checkpoint.file.close();
  }
  return { files, settings: { ...shipped.settings, source: `${repository}@${revision}` }, spare: join(folder, CHECKPOINT) };
}
