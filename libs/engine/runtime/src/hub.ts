import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream } from 'node:stream/web';
import { BolchalError } from '@bolchal/text';
import type { KyInstance } from 'ky';
import { fileChecksum } from './model-folder';

/** `revision` is a commit, or a branch that is resolved to one before anything is fetched. */
export type HubModel = { readonly repository: string; readonly revision: string; readonly files: readonly string[] };

export type PullOptions = {
  readonly hub?: string;
  readonly token?: string;
  readonly onProgress?: (fraction: number) => void;
};

type Listed = { readonly file: string; readonly size: number; readonly checksum: string; readonly commit: string };

const WAIT_MILLISECONDS = 300_000;

/** The hub answers for a large file with a redirect that carries its size and SHA-256. */
async function describe(hub: KyInstance, revision: string, file: string): Promise<Listed> {
  const ask = (redirect: 'manual' | 'follow'): Promise<Response> =>
    hub.head(`${revision}/${file}`, { redirect, throwHttpErrors: (status) => status >= 400 });
  const first = await ask('manual');
  const { headers } = first.ok || first.headers.has('x-linked-size') ? first : await ask('follow');
  return {
    file,
    size: Number(headers.get('x-linked-size') ?? headers.get('content-length')),
    checksum: /[\da-f]{40,64}/.exec(headers.get('x-linked-etag') ?? headers.get('etag') ?? '')?.[0] ?? '',
    commit: first.headers.get('x-repo-commit') ?? revision,
  };
}

/** A small file is known by its git hash. */
async function isWhole(path: string, { size, checksum }: Listed): Promise<boolean> {
  const hash = checksum.length === 40 ? createHash('sha1').update(`blob ${size}\0`) : undefined;
  return (await fileChecksum(path, hash)) === checksum;
}

async function fetchFile(hub: KyInstance, listed: Listed, path: string, count: (bytes: number) => void): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const { size: had } = await stat(path).catch(() => ({ size: 0 }));
  if (had < listed.size) {
    const response = await hub.get(`${listed.commit}/${listed.file}`, { headers: { range: `bytes=${had}-` } });
    const isResumed = response.status === 206;
    count(isResumed ? had : 0);
    const body = Readable.fromWeb(response.body as ReadableStream).on('data', (chunk: Buffer) => count(chunk.length));
    await pipeline(body, createWriteStream(path, { flags: isResumed ? 'a' : 'w' }));
  } else count(had);
  if (await isWhole(path, listed)) return;
  await rm(path);
  throw new BolchalError('unavailable', `${listed.file} does not match the hub's checksum. Pull it again.`);
}

/** Fetches a model's files into `folder`, going on from whatever is there, and checks each. Gives the commit. */
export async function pullFiles(model: HubModel, folder: string, options: PullOptions = {}): Promise<string> {
  const { hub: address = 'https://huggingface.co', token, onProgress } = options;
  const hub = (await import('ky')).default.create({
    prefixUrl: `${address.replace(/\/$/, '')}/${model.repository}/resolve`,
    headers: { 'accept-encoding': 'identity', authorization: token && `Bearer ${token}` },
    timeout: WAIT_MILLISECONDS,
  });
  let current = model.files[0];
  try {
    const listing: Listed[] = [];
    for (current of model.files) listing.push(await describe(hub, listing[0]?.commit ?? model.revision, current));
    const total = listing.reduce((sum, { size }) => sum + size, 0);
    let done = 0;
    for (const listed of listing) {
      current = listed.file;
      await fetchFile(hub, listed, join(folder, current), (bytes) => onProgress?.((done += bytes) / total));
    }
    return listing[0]!.commit;
  } catch (cause) {
    if (cause instanceof BolchalError) throw cause;
    const status = (cause as { response?: Response }).response?.status;
    const problem = `${current} of ${model.repository} could not be fetched from ${address}`;
    if (status && status < 500 && status !== 429) {
      throw new BolchalError(
        'not_found',
        `${problem} (${status}). Check the name, and HF_TOKEN if the model is gated.`,
      );
    }
    const reason = status ?? (cause as Error).message;
    throw new BolchalError('unavailable', `${problem} (${reason}). Pull it again: it goes on where it stopped.`, {
      cause,
    });
  }
}
