import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { finishSaving } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';

/** The `name` in a folder's manifest, if it has one. */
export function kindOfFolder(folder: string): Promise<string | undefined> {
  finishSaving(folder);
  return readFile(join(folder, 'manifest.json'), 'utf8')
    .then((json) => JSON.parse(json).name)
    .catch(() => undefined);
}

/** Checked before the long work starts. Only an earlier result of the same kind is written over. */
export async function checkOutputFolder(folder: string, kind: string): Promise<void> {
  const made = await mkdir(folder, { recursive: true }).catch((cause: NodeJS.ErrnoException) => {
    throw new BolchalError('invalid_input', `The folder "${folder}" cannot be made (${cause.code}). Choose another.`, {
      cause,
    });
  });
  if (made || !(await readdir(folder)).includes('manifest.json') || (await kindOfFolder(folder)) === kind) return;
  throw new BolchalError('invalid_input', `"${folder}" holds something else's manifest.json. Choose another folder.`);
}
