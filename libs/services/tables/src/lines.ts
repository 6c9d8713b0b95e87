import { isUtf8 } from 'node:buffer';
import { BolchalError } from '@bolchal/text';
import { tooLarge } from './limits';
import { rowError } from './rows';

/** A line without its ending. With `error` set, `text` shows the line's structure but is not what its author wrote. */
export type Line = { row: number; text: string; error?: BolchalError };

export type Chunks = AsyncIterable<Uint8Array | string>;

const SAVE_AS_UTF8 = 'Save the file as UTF-8 (in Excel, "CSV UTF-8").';

/** The input as UTF-8, converted from UTF-16 where a byte-order mark says so. */
export async function* utf8Chunks(chunks: Chunks, maxBytes: number): AsyncGenerator<Buffer> {
  const { getBOMEncoding } = await import('@exodus/bytes/encoding-lite.js');
  let utf16: TextDecoder | undefined;
  let size = 0;
  for await (const chunk of chunks) {
    const bytes = Buffer.from(chunk);
    if (size === 0) {
      const encoding = getBOMEncoding(bytes);
      if (encoding?.startsWith('utf-16')) utf16 = new TextDecoder(encoding, { fatal: true });
      else if (bytes.includes('\n\0') || bytes.includes('\0\n')) throw notText();
    }
    size += bytes.length;
    if (size > maxBytes) throw tooLarge('The input', maxBytes, 'bytes');
    yield utf16 ? transcode(utf16, bytes) : bytes;
  }
  if (utf16) yield transcode(utf16);
}

function transcode(decoder: TextDecoder, bytes?: Buffer): Buffer {
  try {
    return Buffer.from(decoder.decode(bytes, { stream: bytes !== undefined }));
  } catch (cause) {
    throw notText(cause);
  }
}

function notText(cause?: unknown): BolchalError {
  const problem = 'The input is neither UTF-8 nor valid UTF-16 with a byte-order mark.';
  return new BolchalError('invalid_input', `${problem} ${SAVE_AS_UTF8}`, { cause });
}

/** Lines are cut before they are decoded, so that a bad byte costs one row and not the file. */
export async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  let row = 0;
  let unfinished = '';
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk.length === 0) continue;
    const bytes: string = chunk.toString('latin1', afterReturn && chunk[0] === 0x0a ? 1 : 0);
    afterReturn = bytes.endsWith('\r');
    const pieces = bytes.split(/\r\n|\r|\n/);
    pieces[0] = unfinished + pieces[0];
    unfinished = pieces.pop()!;
    for (const piece of pieces) yield decodeLine(++row, piece);
  }
  if (unfinished) yield decodeLine(row + 1, unfinished);
}

function decodeLine(row: number, latin1: string): Line {
  const bytes = Buffer.from(latin1, 'latin1');
  // Files that were joined end to end have a byte-order mark at each seam, not only at the start.
  const text = bytes.toString().replace(/^\ufeff+/, '');
  if (isUtf8(bytes) && !text.includes('\0')) return { row, text };
  return { row, text, error: rowError(row, `has bytes that are not UTF-8 text. ${SAVE_AS_UTF8}`) };
}
