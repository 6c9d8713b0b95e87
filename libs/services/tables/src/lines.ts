import { isAscii, isUtf8 } from 'node:buffer';
import type { BolchalError } from '@bolchal/text';
import { openDecoder, SAVE_AS_UTF8 } from './bytes';
import { tooLarge } from './limits';
import { rowError, type NoteOptions } from './rows';

/** A line without its ending. With `error` set, `text` shows the line's structure but is not what its author wrote. */
export type Line = { row: number; text: string; error?: BolchalError };
export type LineOptions = NoteOptions & { maxLineBytes?: number };

/**
 * Any bytes can be read as Windows-1252, so this is how other encodings look in it: signs that nobody types,
 * three accented letters in a row, or a capital or a symbol inside a word.
 */
const MOJIBAKE = /[\x80-\x9f‚ƒˆ]|[¡-ÿŒœŠšŽžŸ]{3}|[a-z][À-ÖØ-ÞŒŠŽŸ]|[a-z][¡-³µ¶¸-¿][a-z]/;

async function* cutLines(chunks: AsyncIterable<Buffer>, maxLineBytes: number): AsyncGenerator<string[]> {
  let unfinished = '';
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk.length === 0) continue;
    const bytes: string = chunk.toString('latin1', afterReturn && chunk[0] === 0x0a ? 1 : 0);
    afterReturn = bytes.endsWith('\r');
    const pieces = bytes.split(/\r\n|\r|\n/);
    pieces[0] = unfinished + pieces[0];
    if (pieces.some((piece) => piece.length > maxLineBytes)) throw tooLarge('A line', maxLineBytes, 'bytes');
    unfinished = pieces.pop()!;
    yield pieces;
  }
  if (unfinished) yield [unfinished];
}

/**
 * Lines are cut before they are decoded, so that a bad byte in UTF-8 costs one row and not the file.
 * Windows-1252, which Excel saves, is a guess, and so is read only where `onNote` can say so.
 */
export async function* splitLines(chunks: AsyncIterable<Buffer>, options: LineOptions = {}): AsyncGenerator<Line> {
  const { onNote, maxLineBytes = Infinity } = options;
  let row = 0;
  let hasUtf8 = false;
  let western: Awaited<ReturnType<typeof openDecoder>> | undefined;

  async function readLegacy(bytes: Buffer): Promise<string | undefined> {
    const isFirst = !western;
    western ??= await openDecoder('windows-1252');
    const text = western.decode(bytes);
    if (MOJIBAKE.test(text)) {
      if (hasUtf8) return undefined;
      const remedy = `${SAVE_AS_UTF8} Or name its encoding with --encoding.`;
      throw rowError(row, `is neither UTF-8 nor Windows-1252, and other encodings cannot be told apart. ${remedy}`);
    }
    if (isFirst) onNote?.('Encoding: Windows-1252, where it is not UTF-8. Choose another with --encoding.');
    return text;
  }

  for await (const pieces of cutLines(chunks, maxLineBytes)) {
    for (const piece of pieces) {
      row++;
      const bytes = Buffer.from(piece, 'latin1');
      // Files that were joined end to end have a byte-order mark at each seam, not only at the start.
      const text = bytes.toString().replace(/^\ufeff+/, '');
      const isBinary = text.includes('\0');
      if (isUtf8(bytes) && !isBinary) {
        hasUtf8 ||= !isAscii(bytes);
        yield { row, text };
        continue;
      }
      const legacy = onNote && !isBinary && !isDamagedUtf8(text) ? await readLegacy(bytes) : undefined;
      if (legacy !== undefined) yield { row, text: legacy };
      else yield { row, text, error: rowError(row, `has bytes that are not UTF-8 text. ${SAVE_AS_UTF8}`) };
    }
  }
}

function isDamagedUtf8(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/[^\0-\x7f\ufffd]/g) >= count(/\ufffd/g);
}
