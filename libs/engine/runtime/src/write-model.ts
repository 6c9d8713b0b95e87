import { createHash } from 'node:crypto';
import { MODEL_FORMAT } from './model-folder';
import { saveFilesSync } from './save';

/** Writes a model's files and the manifest that `openModelFolder` checks them against, all or none. */
export function writeModel(folder: string, name: string, files: Record<string, Uint8Array>, settings: unknown): void {
  const checksums = Object.entries(files).map(([file, bytes]) => [
    file,
    createHash('sha256').update(bytes).digest('hex'),
  ]);
  const manifest = { name, format: MODEL_FORMAT, files: Object.fromEntries(checksums), settings };
  saveFilesSync(folder, { ...files, 'manifest.json': `${JSON.stringify(manifest, null, 2)}\n` });
}
