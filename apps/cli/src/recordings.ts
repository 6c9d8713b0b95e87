import { readdir, stat } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import { BolchalError } from '@bolchal/text';

/** `name` is its path inside the folder that was given, or else its own name. */
export type Recording = { readonly file: string; readonly name: string };

const RECORDING =
  /\.(3gp|aac|aiff?|amr|au|avi|caf|flac|m4[abv]|mk[av]|mov|mp[234a]|mpe?g|og[agv]|opus|wave?|web[am]|wm[av])$/i;

async function inFolder(folder: string): Promise<Recording[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'));
  const found = files.filter(({ name }) => RECORDING.test(name)).map(({ parentPath, name }) => join(parentPath, name));
  if (!found.length)
    throw new BolchalError('invalid_input', `The folder "${folder}" holds no recordings. Check the path.`);
  if (files.length > found.length)
    console.error(`Files in "${folder}" that are not recordings: ${files.length - found.length}.`);
  return found.sort().map((file) => ({ file, name: relative(folder, file) }));
}

/** The files given, and the recordings at any depth in the folders given. */
export async function recordingsOf(paths: readonly string[]): Promise<Recording[]> {
  const each = paths.map(async (path) =>
    (await stat(path).catch(() => {}))?.isDirectory() ? inFolder(path) : [{ file: path, name: basename(path) }],
  );
  return (await Promise.all(each)).flat();
}
