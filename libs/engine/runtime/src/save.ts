// Saving that a crash or a full disk cannot leave half done. `write-file-atomic` is not used: it ignores a short write,
// which is what a full disk gives, and renames the cut file into place.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { BolchalError } from '@bolchal/text';

export type FileData = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const UNFINISHED = '.unfinished-';
/** Holds a complete save whose files are on their way into the folder. */
const FINISHED = '.finished';

const NO_ROOM: Record<string, string> = {
  ENOSPC: 'the disk is full. Free some space',
  EDQUOT: 'the disk quota is used up. Free some space',
  EFBIG: 'it is over the limit on the size of a file. Raise the limit (ulimit -f)',
};
const BAD_PLACE: Record<string, string> = {
  ENOENT: 'its folder does not exist. Check the path',
  EISDIR: 'it is a folder. Name a file',
  EROFS: 'the file system is read-only. Choose another place',
};

/** Turns the system's failure to write into one that a user can act on. */
export function explainWriteError(path: string, cause: unknown): unknown {
  const { code = '', syscall } = cause as NodeJS.ErrnoException;
  if (!syscall) return cause;
  const reason = NO_ROOM[code] ?? BAD_PLACE[code] ?? 'check the path and its access';
  const message = `"${path}" cannot be written (${code}): ${reason}.`;
  return new BolchalError(code in NO_ROOM ? 'unavailable' : 'invalid_input', message, { cause });
}

/** Writes a file aside and renames it, so that `path` is always the older file or the whole new one. */
export async function saveFile(path: string, data: FileData, options: { mode?: number } = {}): Promise<void> {
  const older = await stat(path).catch(() => undefined);
  const target = await realpath(path).catch(() => path);
  const aside = join(dirname(target), UNFINISHED + randomUUID());
  const mode = options.mode ?? older?.mode;
  try {
    // A pipe or a device, such as /dev/stdout, must not be replaced.
    if (older && !older.isFile()) return await writeFile(path, data);
    await writeFile(aside, data, { mode, flush: true });
    if (mode !== undefined) await chmod(aside, mode);
    await rename(aside, target);
  } catch (cause) {
    await rm(aside, { force: true }).catch(() => {});
    throw explainWriteError(path, cause);
  }
}

/** Completes a save that was cut short while its files were being moved into `folder`. */
export function finishSaving(folder: string): void {
  const finished = join(folder, FINISHED);
  if (!fs.existsSync(finished)) return;
  try {
    for (const entry of fs.readdirSync(finished, { withFileTypes: true })) {
      if (entry.isDirectory()) fs.rmSync(join(folder, entry.name), { recursive: true, force: true });
      fs.renameSync(join(finished, entry.name), join(folder, entry.name));
    }
    fs.rmdirSync(finished);
  } catch (cause) {
    // Another process is moving the same files.
    if ((cause as NodeJS.ErrnoException).code !== 'ENOENT') throw explainWriteError(folder, cause);
    finishSaving(folder);
  }
}

/** Whether a folder's entry is what a killed save left behind. */
export const isUnfinished = (name: string): boolean => name.startsWith(UNFINISHED);

function discardUnfinished(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    if (isUnfinished(name)) fs.rmSync(join(folder, name), { recursive: true, force: true });
  }
}

// Inside the folder, because the folder itself may be a mount point or hold a user's other files.
function makeAside(folder: string): string {
  fs.mkdirSync(folder, { recursive: true });
  finishSaving(folder);
  discardUnfinished(folder);
  return fs.mkdtempSync(join(folder, UNFINISHED));
}

function commit(aside: string, folder: string): void {
  for (const entry of fs.readdirSync(aside, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) fs.appendFileSync(join(entry.parentPath, entry.name), '', { flush: true });
  }
  fs.renameSync(aside, join(folder, FINISHED));
  finishSaving(folder);
}

/**
 * Saves several files as one. `fill` writes them into an empty folder, and only when it has succeeded do they replace
 * those of the same names in `folder`. Other files there stay. Readers call `finishSaving` first.
 */
export async function saveFolder(folder: string, fill: (aside: string) => Promise<unknown>): Promise<void> {
  let aside: string | undefined;
  try {
    await fill((aside = makeAside(folder)));
    commit(aside, folder);
  } catch (cause) {
    if (aside) await rm(aside, { recursive: true, force: true });
    throw explainWriteError(folder, cause);
  }
}

/** `saveFolder` for files that are in memory. */
export function saveFilesSync(folder: string, files: Record<string, string | Uint8Array>): void {
  let aside: string | undefined;
  try {
    aside = makeAside(folder);
    for (const [name, data] of Object.entries(files)) fs.writeFileSync(join(aside, name), data);
    commit(aside, folder);
  } catch (cause) {
    if (aside) fs.rmSync(aside, { recursive: true, force: true });
    throw explainWriteError(folder, cause);
  }
}
