// What a compressed file says of itself. The decoders end quietly where a file does, so only this shows one cut short.
import { truncated, type AudioFile } from './sound';

/** `start` is where the audio begins, after any tag. */
export type Claims = { start: number; channels?: number; samples?: number; seconds?: number };

const LONGEST_OGG_PAGE = 65_307;
// Tag editors may leave the count of an MP3's bytes a little high.
const MP3_SLACK = 0.98;

async function afterTags(file: AudioFile): Promise<number> {
  const header = await file.read(0, 10);
  if (header.toString('latin1', 0, 3) !== 'ID3' || header.length < 10) return 0;
  return 10 + header.subarray(6).reduce((length, byte) => length * 128 + byte, 0);
}

function flacClaims(head: Buffer): Partial<Claims> {
  if (head.length < 26) throw truncated('the FLAC file ends inside its header');
  const samples = head.readUIntBE(21, 5) % 2 ** 36;
  return { samples, seconds: samples / (head.readUIntBE(18, 3) >> 4 || 1) };
}

function mp3Claims(head: Buffer, size: number): Partial<Claims> {
  const table = head.toString('latin1', 0, 64).search(/Xing|Info/);
  const countsBytes = table >= 0 && table + 16 <= head.length && (head[table + 7]! & 3) === 3;
  const bytes = countsBytes ? head.readUInt32BE(table + 12) : 0;
  if (size < bytes * MP3_SLACK) throw truncated(`its header claims ${bytes} bytes, and the file holds ${size}`);
  // The decoder gives two channels, whatever the file has.
  return { channels: head[0] === 0xff && head[3]! >> 6 === 3 ? 1 : 2 };
}

async function checkLastOggPage(file: AudioFile): Promise<void> {
  const tail = await file.read(Math.max(0, file.size - LONGEST_OGG_PAGE), LONGEST_OGG_PAGE);
  const page = tail.subarray(Math.max(0, tail.lastIndexOf('OggS\0')));
  const parts = page[26] ?? 0;
  const length = page.subarray(27, 27 + parts).reduce((total, part) => total + part, 27 + parts);
  if (length > page.length) throw truncated('the Ogg file ends inside a page');
}

export async function readClaims(file: AudioFile, codec: string): Promise<Claims> {
  const start = await afterTags(file);
  const head = await file.read(start, 80);
  if (codec === 'flac') return { start, ...flacClaims(head) };
  if (codec === 'mp3') return { start, ...mp3Claims(head, file.size - start) };
  await checkLastOggPage(file);
  return { start };
}
