import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { packageRoot } from './package-root';
import { finishSaving } from './save';

export const MODEL_FORMAT = 1;
export const shippedModels: string = join(packageRoot, 'models');

const manifestSchema = z.object({
  name: z.string(),
  format: z.literal(MODEL_FORMAT),
  /** The SHA-256 of each file. */
  files: z.record(z.string(), z.string()),
  settings: z.unknown(),
});

export type ModelFolder<Settings> = {
  readonly name: string;
  readonly settings: Settings;
  readonly checksums: Readonly<Record<string, string>>;
  /** A file's bytes, checked against the manifest. */
  read(file: string): Promise<Buffer>;
  /** A file's path, once its bytes have been checked against the manifest. */
  verifiedPath(file: string): Promise<string>;
};

function damaged(path: string, reason: string, cause?: unknown): BolchalError {
  const message = `The model file ${path} ${reason}. Install Bolchal again, or restore the model's folder.`;
  return new BolchalError('bad_model', message, { cause });
}

const unreadable = (path: string) => (cause: NodeJS.ErrnoException) => {
  throw damaged(path, cause.code === 'ENOENT' ? 'is missing' : `cannot be read (${cause.code})`, cause);
};

/** Reads the file as a stream: a model may be a gigabyte. */
export async function fileChecksum(path: string, hash = createHash('sha256')): Promise<string> {
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest('hex');
}

/** Opens a folder with a `manifest.json`, whose `settings` must fit `settingsSchema`. */
export async function openModelFolder<Settings>(
  folder: string,
  settingsSchema: z.ZodType<Settings>,
): Promise<ModelFolder<Settings>> {
  finishSaving(folder);
  const manifestPath = join(folder, 'manifest.json');
  const json = String(await readFile(manifestPath).catch(unreadable(manifestPath)));
  let manifest: z.infer<typeof manifestSchema>;
  let settings: Settings;
  try {
    manifest = manifestSchema.parse(JSON.parse(json));
    settings = settingsSchema.parse(manifest.settings);
  } catch (cause) {
    throw damaged(manifestPath, `is not a manifest of format ${MODEL_FORMAT} for this kind of model`, cause);
  }

  function check(file: string, checksum: string): void {
    if (checksum === manifest.files[file]) return;
    throw damaged(join(folder, file), 'is damaged: its checksum differs from the one in manifest.json');
  }

  async function read(file: string): Promise<Buffer> {
    const path = join(folder, file);
    const bytes = await readFile(path).catch(unreadable(path));
    check(file, createHash('sha256').update(bytes).digest('hex'));
    return bytes;
  }

  async function verifiedPath(file: string): Promise<string> {
    const path = join(folder, file);
    check(file, await fileChecksum(path).catch(unreadable(path)));
    return path;
  }

  return { name: manifest.name, settings, checksums: manifest.files, read, verifiedPath };
}
