import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MODEL_FORMAT } from './model-folder';

/** Writes a model's files and the manifest that `openModelFolder` checks them against. */
export function writeModel(folder: string, name: string, files: Record<string, Uint8Array>, settings: unknown): void {
  mkdirSync(folder, { recursive: true });
  const checksums = Object.entries(files).map(([file, bytes]) => {
    writeFileSync(join(folder, file), bytes);
    return [file, createHash('sha256').update(bytes).digest('hex')];
  });
  const manifest = { name, format: MODEL_FORMAT, files: Object.fromEntries(checksums), settings };
  writeFileSync(join(folder, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}
