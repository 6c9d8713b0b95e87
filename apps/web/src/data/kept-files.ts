import { del, delMany, get, keys, set } from 'idb-keyval';
import { randomId } from './call';

// Copying a larger one to the browser's disk would take longer than choosing it again.
const LARGEST_KEPT_BYTES = 256 * 1024 ** 2;
const KEPT_MILLISECONDS = 24 * 60 * 60 * 1000;
const inMemory = new Map<string, File>();

// A private window may have no storage. The file is then lost only at a reload.
const ignore = (): undefined => undefined;

/** Keeps a chosen file across a reload, and gives the id to find it by. */
export function keepFile(file: File): string {
  const id = `${Date.now()} ${randomId()}`;
  inMemory.set(id, file);
  if (file.size <= LARGEST_KEPT_BYTES) set(id, file).catch(ignore);
  return id;
}

export const findFile = async (id: string): Promise<File | undefined> =>
  inMemory.get(id) ?? get<File>(id).catch(ignore);

export function dropFile(id: string): void {
  inMemory.delete(id);
  del(id).catch(ignore);
}

/** A tab that is closed cannot remove its files, so a later one does. */
export function dropOldFiles(): void {
  const isOld = (id: string): boolean => parseInt(id) < Date.now() - KEPT_MILLISECONDS;
  keys<string>()
    .then((ids) => delMany(ids.filter(isOld)))
    .catch(ignore);
}
