import { BolchalError } from '@bolchal/text';

/** A stretch of decoded audio. `progress` is the share of the file that lies behind it. */
export type Sound = { readonly channels: Float32Array[]; readonly rate: number; readonly progress?: number };

/** A file on disk or in memory. */
export type AudioFile = {
  readonly size: number;
  readonly path?: string;
  /** Fewer bytes come where the file ends. */
  read(start: number, length: number): Promise<Buffer>;
};

export const damaged = (reason: string, cause?: unknown): BolchalError =>
  new BolchalError('invalid_input', `The audio is damaged: ${reason}. Export or copy it again.`, { cause });

export const truncated = (reason: string): BolchalError =>
  new BolchalError('invalid_input', `The audio is truncated: ${reason}. Export or copy it again.`);

export type SampleFormat = { readonly bytes: number; readonly read: (view: DataView, offset: number) => number };

export const SIGNED_16: SampleFormat = { bytes: 2, read: (view, offset) => view.getInt16(offset, true) / 2 ** 15 };

/** Splits interleaved samples into their channels. */
export function pcmChannels(bytes: Uint8Array, count: number, format = SIGNED_16): Float32Array[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const length = Math.floor(bytes.length / format.bytes / count);
  return Array.from({ length: count }, (_, channel) => {
    const samples = new Float32Array(length);
    for (let index = 0; index < length; index++) {
      samples[index] = format.read(view, (index * count + channel) * format.bytes);
    }
    return samples;
  });
}
