import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { BolchalError } from '@bolchal/text';
import { RATE } from './resample';
import { damaged, pcmChannels, truncated, type AudioFile, type SampleFormat, type Sound } from './sound';

// Playlists and the like are left out: they would have ffmpeg open other files and addresses.
const CONTAINERS = 'aac,ac3,aiff,amr,asf,au,avi,caf,flac,flv,matroska,mov,mp3,mpeg,mpegts,ogg,w64,wav';
const AU_HEADER_BYTES = 24;
const BIG_ENDIAN_16: SampleFormat = { bytes: 2, read: (view, offset) => view.getInt16(offset) / 2 ** 15 };

const NOT_AUDIO = 'The file is not audio in a format that can be read. Give WAV, MP3, FLAC, Ogg, M4A, WebM or AMR.';

function explainFailure(line: string): BolchalError | undefined {
  if (/ended prematurely|partial file|moov atom not found|Packet corrupt/.test(line)) return truncated('it ends early');
  if (/matches no streams/.test(line)) return new BolchalError('invalid_input', 'The file has no audio track.');
  return /Error while decoding|Decoding error/.test(line) ? damaged('ffmpeg cannot decode a part of it') : undefined;
}

async function* decodePath(path: string, program: string, kind?: string): AsyncIterable<Sound> {
  const input = ['-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS, '-i', `file:${resolve(path)}`];
  const output = ['-map', '0:a:0', '-map_metadata', '-1', '-ar', String(RATE), '-f', 'au', 'pipe:1'];
  const child = spawn(program, ['-nostdin', '-nostats', ...input, ...output], { stdio: ['ignore', 'pipe', 'pipe'] });
  await once(child, 'spawn').catch((cause: unknown) => {
    const problem = kind ? `Reading ${kind} needs ffmpeg` : 'The file is not audio, or is of a kind that needs ffmpeg';
    const remedy = 'Install ffmpeg or set BOLCHAL_FFMPEG, or give plain WAV, MP3, FLAC or Ogg.';
    throw new BolchalError('invalid_input', `${problem}, which was not found. ${remedy}`, { cause });
  });
  const closed = once(child, 'close');
  let failure: BolchalError | undefined;
  let claimedSeconds: number | undefined;
  createInterface(child.stderr).on('line', (line) => {
    failure ??= explainFailure(line);
    const clock = /^ {2}Duration: ([\d:.]+)/.exec(line)?.[1];
    claimedSeconds ??= clock?.split(':').reduce((total, part) => total * 60 + Number(part), 0);
  });

  try {
    let [unread, count, seconds] = [Buffer.alloc(0), 0, 0];
    for await (const chunk of child.stdout) {
      if (failure) throw failure;
      unread = Buffer.concat([unread, chunk]);
      if (!count) {
        if (unread.length < AU_HEADER_BYTES || unread.length < unread.readUInt32BE(4)) continue;
        [count, unread] = [unread.readUInt32BE(20), unread.subarray(unread.readUInt32BE(4))];
      }
      const channels = pcmChannels(unread, count, BIG_ENDIAN_16);
      unread = unread.subarray(channels[0]!.length * count * BIG_ENDIAN_16.bytes);
      seconds += channels[0]!.length / RATE;
      yield { channels, rate: RATE, progress: claimedSeconds && Math.min(1, seconds / claimedSeconds) };
    }
    const [status] = await closed;
    if (failure || status !== 0) throw failure ?? new BolchalError('invalid_input', NOT_AUDIO);
  } finally {
    child.kill('SIGKILL');
  }
}

/** Decodes with the user's ffmpeg. `kind` names the format, where it is known, for messages. */
export async function* decodeWithFfmpeg(file: AudioFile, program = 'ffmpeg', kind?: string): AsyncIterable<Sound> {
  if (file.path) return yield* decodePath(file.path, program, kind);
  // An M4A file may have its index at the end, so a pipe would not do.
  const folder = await mkdtemp(join(tmpdir(), 'bolchal-audio-'));
  try {
    await writeFile(join(folder, 'audio'), await file.read(0, file.size));
    yield* decodePath(join(folder, 'audio'), program, kind);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
