import wavefile from 'wavefile';
import { damaged, pcmChannels, SIGNED_16, truncated, type AudioFile, type SampleFormat, type Sound } from './sound';

const PCM = 1;
const FLOAT = 3;
const A_LAW = 6;
const MU_LAW = 7;
const EXTENSIBLE = 0xfffe;
// What a recorder writes when it cannot go back to fill in the length.
const UNKNOWN_LENGTHS = [0, 0xffffffff];
const MOST_CHUNKS = 1000;
const BLOCK_BYTES = 1 << 16;

function companded(depth: '8a' | '8m'): SampleFormat {
  const file = new wavefile.WaveFile();
  file.fromScratch(1, 8000, depth, [...Array(256).keys()]);
  file[depth === '8a' ? 'fromALaw' : 'fromMuLaw']();
  const levels = file.getSamples();
  return { bytes: 1, read: (view, offset) => levels[view.getUint8(offset)]! / 2 ** 15 };
}

// Float files may hold anything, and one NaN would spoil a whole stretch.
const bounded = (sample: number): number => (Math.abs(sample) < 1e6 ? sample : 0);

const FORMATS: Record<string, SampleFormat> = {
  [`${PCM}/8`]: { bytes: 1, read: (view, offset) => view.getUint8(offset) / 128 - 1 },
  [`${PCM}/16`]: SIGNED_16,
  [`${PCM}/24`]: { bytes: 3, read: (view, at) => (view.getInt16(at + 1, true) * 256 + view.getUint8(at)) / 2 ** 23 },
  [`${PCM}/32`]: { bytes: 4, read: (view, offset) => view.getInt32(offset, true) / 2 ** 31 },
  [`${FLOAT}/32`]: { bytes: 4, read: (view, offset) => bounded(view.getFloat32(offset, true)) },
  [`${FLOAT}/64`]: { bytes: 8, read: (view, offset) => bounded(view.getFloat64(offset, true)) },
  [`${A_LAW}/8`]: companded('8a'),
  [`${MU_LAW}/8`]: companded('8m'),
};

type Layout = { readonly description: Buffer; readonly start: number; readonly end: number };

async function readLayout(file: AudioFile): Promise<Layout> {
  let description: Buffer | undefined;
  for (let at = 12, chunks = 0; at + 8 <= file.size && chunks < MOST_CHUNKS; chunks++) {
    const header = await file.read(at, 8);
    const [name, length, start] = [header.toString('latin1', 0, 4), header.readUInt32LE(4), at + 8];
    if (name === 'fmt ') description = await file.read(start, Math.min(length, 40));
    if (name === 'data') {
      if (!description || description.length < 16) throw damaged('the WAV header does not describe its samples');
      const end = UNKNOWN_LENGTHS.includes(length) ? file.size : start + length;
      if (end <= file.size) return { description, start, end };
      const seconds = (bytes: number): string => (bytes / (description!.readUInt32LE(8) || 1)).toFixed(1);
      throw truncated(`its header claims ${seconds(length)} seconds, and the file holds ${seconds(file.size - start)}`);
    }
    at = start + length + (length % 2);
  }
  throw truncated('the WAV file ends before its samples begin');
}

/** Reads block by block, where wavefile would need the whole file in memory. Gives nothing for a compressed WAV. */
export async function openWav(file: AudioFile): Promise<{ seconds: number; sounds: AsyncIterable<Sound> } | undefined> {
  const { description, start, end } = await readLayout(file);
  const isExtensible = description.readUInt16LE(0) === EXTENSIBLE && description.length >= 26;
  const format = FORMATS[`${description.readUInt16LE(isExtensible ? 24 : 0)}/${description.readUInt16LE(14)}`];
  if (!format) return undefined;
  const [count, rate] = [description.readUInt16LE(2), description.readUInt32LE(4)];
  if (!count || !rate) throw damaged(`the WAV header claims ${count} channels at ${rate} Hz`);
  const frameBytes = count * format.bytes;
  const step = frameBytes * Math.ceil(BLOCK_BYTES / frameBytes);

  async function* sounds(): AsyncIterable<Sound> {
    for (let at = start; at < end; at += step) {
      const bytes = await file.read(at, Math.min(step, end - at));
      yield { channels: pcmChannels(bytes, count, format), rate, progress: (at + bytes.length) / end };
    }
  }
  return { seconds: (end - start) / frameBytes / rate, sounds: sounds() };
}
