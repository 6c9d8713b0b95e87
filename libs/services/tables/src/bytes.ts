import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { BolchalError } from '@bolchal/text';
import { tooLarge } from './limits';
import { Lookahead } from './lookahead';

export type Chunks = AsyncIterable<Uint8Array | string>;

export const SAVE_AS_UTF8 = 'Save the file as UTF-8 (in Excel, "CSV UTF-8").';

export const isGzip = (start: Uint8Array): boolean => start[0] === 0x1f && start[1] === 0x8b;

async function* asBuffers(chunks: Chunks): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) yield Buffer.from(chunk);
}

/** The input's bytes, unpacked if they are gzip. */
export async function* unpacked(source: Chunks): AsyncGenerator<Buffer> {
  const chunks = new Lookahead(asBuffers(source));
  try {
    const first = await chunks.peek();
    // The pipeline's error also ends the stream that it returns, and is thrown from there.
    yield* first && isGzip(first) ? pipeline(Readable.from(chunks.rest()), createGunzip(), () => {}) : chunks.rest();
  } catch (cause) {
    if (!(cause as NodeJS.ErrnoException).code?.startsWith('Z_')) throw cause;
    throw new BolchalError('invalid_input', 'The gzip file is damaged or cut short. Download it again.', { cause });
  } finally {
    await chunks.close();
  }
}

type Decoder = { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

/** The input as UTF-8, converted from the encoding that its byte-order mark or else `encoding` names. */
export async function* utf8Chunks(chunks: Chunks, maxBytes: number, encoding?: string): AsyncGenerator<Buffer> {
  const { getBOMEncoding } = await import('@exodus/bytes/encoding-lite.js');
  let decoder: Decoder | undefined;
  let size = 0;
  for await (const bytes of asBuffers(chunks)) {
    if (size === 0) {
      encoding = getBOMEncoding(bytes) ?? encoding;
      if (encoding && encoding !== 'utf-8') decoder = await openDecoder(encoding);
      else if (bytes.includes('\n\0') || bytes.includes('\0\n')) throw notText();
    }
    size += bytes.length;
    if (size > maxBytes) throw tooLarge('The input', maxBytes, 'bytes');
    yield decoder ? transcode(decoder, bytes) : bytes;
  }
  if (decoder) yield transcode(decoder);
}

/** Node's own decoder reads Windows-1252 as Latin-1 in some versions, which loses ’ and –. */
export async function openDecoder(encoding: string): Promise<Decoder> {
  const { TextDecoder } = await import('@exodus/bytes/encoding.js');
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch (cause) {
    const problem = `There is no encoding "${encoding}". Give one such as windows-1252, macintosh or utf-16le.`;
    throw new BolchalError('invalid_input', problem, { cause });
  }
}

function transcode(decoder: Decoder, bytes?: Buffer): Buffer {
  try {
    return Buffer.from(decoder.decode(bytes, { stream: bytes !== undefined }));
  } catch (cause) {
    const problem = 'The input has bytes that are not text in its encoding.';
    throw new BolchalError('invalid_input', `${problem} ${SAVE_AS_UTF8}`, { cause });
  }
}

function notText(): BolchalError {
  const problem = 'The input is neither UTF-8 nor valid UTF-16 with a byte-order mark.';
  return new BolchalError('invalid_input', `${problem} ${SAVE_AS_UTF8}`);
}
