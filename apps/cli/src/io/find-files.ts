import { readdir, stat } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import { BolchalError } from '@bolchal/text';

/** `name` is its path inside the folder that was given, or else its own name. */
export type FoundFile = { readonly file: string; readonly name: string };

const KINDS = {
  recordings:
    /\.(3gp|aac|aiff?|amr|au|avi|caf|flac|m4[abv]|mk[av]|mov|mp[234a]|mpe?g|og[agv]|opus|wave?|web[am]|wm[av])$/i,
  documents: /\.(txt|text|md|markdown|pdf|docx)$/i,
};
type Kind = keyof typeof KINDS;

export const isFolder = async (path: string): Promise<boolean> => !!(await stat(path).catch(() => {}))?.isDirectory();

async function inFolder(folder: string, kind: Kind): Promise<FoundFile[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  // Word keeps a file that starts with ~$ beside each one that is open.
  const files = entries.filter((entry) => !entry.isDirectory() && !/^(?:\.|~\$)/.test(entry.name));
  const found = files
    .filter(({ name }) => KINDS[kind].test(name))
    .map(({ parentPath, name }) => join(parentPath, name));
  if (!found.length)
    throw new BolchalError('invalid_input', `The folder "${folder}" holds no ${kind}. Check the path.`);
  if (files.length > found.length)
    console.error(`Files in "${folder}" that are not ${kind}: ${files.length - found.length}.`);
  return found.sort().map((file) => ({ file, name: relative(folder, file) }));
}

/** The files given, and those of a kind at any depth in the folders given. */
export async function findFiles(paths: readonly string[], kind: Kind): Promise<FoundFile[]> {
  const each = paths.map(async (path) =>
    (await isFolder(path)) ? inFolder(path, kind) : [{ file: path, name: basename(path) }],
  );
  return (await Promise.all(each)).flat();
}
