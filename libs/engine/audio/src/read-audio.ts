import { open } from 'node:fs/promises';
import { BolchalError, explainFileError } from '@bolchal/text';
import { readClaims } from './claims';
import { decodeCompressed, isCodec } from './compressed';
import { decodeWithFfmpeg } from './ffmpeg';
import { RATE, resampled, type Channels } from './resample';
import type { AudioFile, Sound } from './sound';

/** A file's path, or its bytes. */
export type AudioSource = string | Uint8Array;
export type AudioLimits = { readonly maxAudioBytes: number; readonly maxAudioSeconds: number };
export type AudioOptions = Partial<AudioLimits> & { readonly channels?: Channels; readonly ffmpeg?: string };

export const AUDIO_LIMITS: AudioLimits = { maxAudioBytes: 2 * 1024 ** 3, maxAudioSeconds: 6 * 60 * 60 };

async function openFile(source: AudioSource): Promise<AudioFile & { close?(): Promise<void> }> {
  if (source instanceof Uint8Array) {
    const bytes = Buffer.from(source.buffer, source.byteOffset, source.length);
    return { size: bytes.length, read: async (start, length) => bytes.subarray(start, start + length) };
  }
  if (typeof source !== 'string') throw new BolchalError('invalid_input', "Give an audio file's path, or its bytes.");
  const handle = await open(source);
  return {
    size: (await handle.stat()).size,
    path: source,
    async read(position, length) {
      const { buffer, bytesRead } = await handle.read({ buffer: Buffer.alloc(length), position });
      return buffer.subarray(0, bytesRead);
    },
    close: () => handle.close(),
  };
}

/** Chooses a decoder by the file's content, since names lie. `seconds` is the length that the header claims. */
async function openSounds(
  file: AudioFile,
  ffmpeg?: string,
): Promise<{ seconds?: number; sounds: AsyncIterable<Sound> }> {
  const { fileTypeFromBuffer, fileTypeFromFile } = await import('file-type');
  const type = await (file.path ? fileTypeFromFile(file.path) : fileTypeFromBuffer(await file.read(0, file.size)));
  if (type && !/^(audio|video)\/|ogg|asf/.test(type.mime)) {
    throw new BolchalError('invalid_input', `The file is not audio but ${type.ext.toUpperCase()}. Give a recording.`);
  }
  if (isCodec(type?.ext)) {
    const claims = await readClaims(file, type.ext);
    return { seconds: claims.seconds, sounds: decodeCompressed(file, type.ext, claims) };
  }
  const isWav = type?.ext === 'wav';
  const plain = isWav ? await (await import('./wav')).openWav(file) : undefined;
  return plain ?? { sounds: decodeWithFfmpeg(file, ffmpeg, isWav ? 'a compressed WAV' : type?.ext.toUpperCase()) };
}

async function* checkedSounds(file: AudioFile, options: AudioOptions): AsyncIterable<Sound> {
  const { maxAudioBytes = AUDIO_LIMITS.maxAudioBytes, maxAudioSeconds = AUDIO_LIMITS.maxAudioSeconds } = options;
  const tooLarge = (amount: number, unit: string): BolchalError =>
    new BolchalError('too_large', `The audio is over the limit of ${amount.toLocaleString('en')} ${unit}. Split it.`);
  if (!file.size) throw new BolchalError('invalid_input', 'The audio file is empty. Give a recording.');
  if (file.size > maxAudioBytes) throw tooLarge(maxAudioBytes, 'bytes');
  const { seconds = 0, sounds } = await openSounds(file, options.ffmpeg);
  if (seconds > maxAudioSeconds) throw tooLarge(maxAudioSeconds, 'seconds');
  let samples = 0;
  for await (const sound of resampled(sounds, options.channels)) {
    samples += sound.channels[0]!.length;
    if (samples / RATE > maxAudioSeconds + 0.1) throw tooLarge(maxAudioSeconds, 'seconds');
    yield sound;
  }
  if (!samples) throw new BolchalError('invalid_input', 'The audio is empty: it has a header and no samples.');
}

/** Streams a recording at `RATE` samples a second. */
export async function* readAudio(source: AudioSource, options: AudioOptions = {}): AsyncIterable<Sound> {
  let file: Awaited<ReturnType<typeof openFile>> | undefined;
  try {
    yield* checkedSounds((file = await openFile(source)), options);
  } catch (cause) {
    throw typeof source === 'string' ? explainFileError(source, cause) : cause;
  } finally {
    await file?.close?.();
  }
}
