import { BolchalError } from '@bolchal/text';
import type { Claims } from './claims';
import { damaged, truncated, type AudioFile, type Sound } from './sound';

type Decoded = { channelData: Float32Array[]; samplesDecoded: number; sampleRate: number; errors: unknown[] };
type Decoder = {
  readonly ready: Promise<void>;
  decode(bytes: Uint8Array): Promise<Decoded> | Decoded;
  flush?(): Promise<Decoded>;
  free(): void;
};

// Each is a WebAssembly module, loaded when a file first needs it.
const DECODERS = {
  mp3: async (): Promise<Decoder> => new (await import('mpg123-decoder')).MPEGDecoder(),
  flac: async (): Promise<Decoder> => new (await import('@wasm-audio-decoders/flac')).FLACDecoder(),
  opus: async (): Promise<Decoder> => new (await import('ogg-opus-decoder')).OggOpusDecoder(),
  ogg: async (): Promise<Decoder> => new (await import('@wasm-audio-decoders/ogg-vorbis')).OggVorbisDecoder(),
};
export type Codec = keyof typeof DECODERS;
export const isCodec = (name = ''): name is Codec => Object.hasOwn(DECODERS, name);

// Small, because a few kilobytes of silence can unpack to minutes.
const BLOCK_BYTES = 4096;
// A decoder keeps what it cannot read yet, and searches all of it again with each block.
const MOST_UNREAD_BYTES = 1 << 21;

export async function* decodeCompressed(file: AudioFile, codec: Codec, claims: Claims): AsyncIterable<Sound> {
  const decoder = await DECODERS[codec]();
  await decoder.ready;
  let [samples, heardAt] = [0, claims.start];
  try {
    for (let at = claims.start; at < file.size + BLOCK_BYTES; at += BLOCK_BYTES) {
      const decoded = await (at < file.size ? decoder.decode(await file.read(at, BLOCK_BYTES)) : decoder.flush?.());
      if (decoded?.errors.length || at - heardAt > MOST_UNREAD_BYTES) throw damaged(`byte ${at} is not valid ${codec}`);
      if (!decoded?.samplesDecoded) continue;
      [samples, heardAt] = [samples + decoded.samplesDecoded, at];
      const channels = decoded.channelData.slice(0, claims.channels);
      yield { channels, rate: decoded.sampleRate, progress: Math.min(1, (at + BLOCK_BYTES) / file.size) };
    }
  } catch (cause) {
    throw cause instanceof BolchalError ? cause : damaged(`it is not valid ${codec}`, cause);
  } finally {
    decoder.free();
  }
  if (samples < (claims.samples ?? 0)) {
    throw truncated(`its header claims ${claims.samples} samples, and the file holds ${samples}`);
  }
}
