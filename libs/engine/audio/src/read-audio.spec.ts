import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import wavefile from 'wavefile';
import { readAudio } from './read-audio';

const fixture = (extension) => readFileSync(new URL(`../fixtures/tones.${extension}`, import.meta.url));
const withoutFfmpeg = { ffmpeg: 'no-such-program' };

async function read(source, options = withoutFfmpeg) {
  const channels = [];
  for await (const sound of readAudio(source, { channels: 'separate', ...options })) {
    sound.channels.forEach((samples, index) => (channels[index] = [...(channels[index] ?? []), ...samples]));
  }
  return channels;
}

/** The amplitude of one pitch in the middle half of a second. */
function amplitude(samples, pitch) {
  const part = (wave) =>
    samples.slice(4000, 12_000).reduce((sum, x, at) => sum + x * wave((2 * Math.PI * pitch * at) / 16_000), 0);
  return Math.hypot(part(Math.sin), part(Math.cos)) / 4000;
}

function expectTones(channels) {
  expect(channels).toHaveLength(2);
  expect(channels[0].length / 16_000).toBeCloseTo(1, 0);
  expect(amplitude(channels[0], 440)).toBeCloseTo(0.5, 1);
  expect(amplitude(channels[1], 1000)).toBeCloseTo(0.5, 1);
  expect(amplitude(channels[1], 440)).toBeLessThan(0.03);
}

function wav(rate, depth = '16', pitches = [440, 1000]) {
  const file = new wavefile.WaveFile();
  const tone = (pitch) =>
    Array.from({ length: rate }, (_, at) => Math.round(16_384 * Math.sin((2 * Math.PI * pitch * at) / rate)));
  file.fromScratch(2, rate, '16', pitches.map(tone));
  if (depth === '8m') file.toMuLaw();
  else if (depth === '8a') file.toALaw();
  else file.toBitDepth(depth);
  return Buffer.from(file.toBuffer());
}

const withDataLength = (bytes, length) => (bytes.writeUInt32LE(length, bytes.indexOf('data') + 4), bytes);

test.each([
  [8000, '8'],
  [8000, '8m'],
  [8000, '8a'],
  [16_000, '16'],
  [44_100, '24'],
  [11_025, '32'],
  [48_000, '32f'],
  [22_050, '64'],
])('reads WAV at %d Hz and depth %s', async (rate, depth) => expectTones(await read(wav(rate, depth))));

test.each(['mp3', 'flac', 'ogg', 'opus'])('reads %s with no ffmpeg', async (extension) =>
  expectTones(await read(fixture(extension))),
);

test('skips extra chunks, also of odd length, and reads a WAV whose length was never filled in', async () => {
  const plain = wav(16_000);
  const extra = Buffer.from('LIST\x03\0\0\0abc\0', 'latin1');
  expect(await read(Buffer.concat([plain.subarray(0, 12), extra, plain.subarray(12), extra]))).toEqual(
    await read(plain),
  );
  expectTones(await read(withDataLength(plain, 0xffffffff)));
});

test('mixes channels, and filters out what 16 kHz cannot hold', async () => {
  const [mixed, other] = await read(wav(48_000, '16', [440, 15_000]), { channels: 'mix' });
  expect(other).toBeUndefined();
  expect(amplitude(mixed, 440)).toBeCloseTo(0.25, 2);
  expect(amplitude(mixed, 1000)).toBeLessThan(0.001);
});

test.each([
  ['an empty file', Buffer.alloc(0), /is empty/],
  ['a header alone', withDataLength(wav(8000).subarray(0, 44), 0), /is empty/],
  ['a PDF', Buffer.from('%PDF-1.4 and so on'), /not audio but PDF/],
  ['text', Buffer.from('file,transcript\n'), /not audio/],
  ['half a WAV', wav(8000).subarray(0, 16_044), /truncated: its header claims 1.0 seconds, and the file holds 0.5/],
  ['a header that claims hours', withDataLength(wav(8000), 2e9), /claims 62500.0 seconds/],
  ...['mp3', 'flac', 'ogg', 'opus'].map((kind) => [
    `half of ${kind}`,
    fixture(kind).subarray(0, fixture(kind).length * 0.8),
    /truncated|damaged/,
  ]),
])('refuses %s', (_name, bytes, message) =>
  expect(read(bytes)).rejects.toMatchObject({ code: 'invalid_input', message: expect.stringMatching(message) }),
);

test.each([{ maxAudioBytes: 100 }, { maxAudioSeconds: 0.5 }])('refuses audio over %o', async (limits) => {
  for (const bytes of [wav(8000), fixture('flac'), fixture('opus')]) {
    await expect(read(bytes, limits)).rejects.toMatchObject({ code: 'too_large' });
  }
});

test('a WAV with any bytes in its header is read or refused by name', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.integer({ min: 12, max: 47 }), fc.nat(255)), { maxLength: 4 }),
      async (edits) => {
        const bytes = withDataLength(Buffer.from(wav(4000).subarray(0, 444)), 400);
        for (const [at, byte] of edits) bytes[at] = byte;
        const outcome = await read(bytes).catch((error) => error);
        expect(Array.isArray(outcome) ? outcome.flat().every(Number.isFinite) : outcome.name === 'BolchalError').toBe(
          true,
        );
      },
    ),
    { seed: 1, numRuns: 60 },
  ));

(spawnSync('ffmpeg', ['-version']).status === 0 ? describe : describe.skip)('through ffmpeg', () => {
  const folder = mkdtempSync(join(tmpdir(), 'bolchal-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  function made(name, ...args) {
    execFileSync('ffmpeg', ['-v', 'error', '-y', '-i', '-', ...args, join(folder, name)], { input: wav(16_000) });
    return join(folder, name);
  }

  test.each([
    ['a.m4a'],
    ['a.webm'],
    ['adpcm.wav', '-c:a', 'adpcm_ms'],
    ['video.mp4', '-f', 'lavfi', '-i', 'color=s=16x16:d=1'],
  ])('reads %s, from a path and from bytes, and says when ffmpeg is missing', async (name, ...args) => {
    const path = made(name, ...args);
    expectTones(await read(path, {}));
    expectTones(await read(readFileSync(path), {}));
    await expect(read(path)).rejects.toThrow(/needs ffmpeg/);
  });

  test('reads GSM, and an extensible WAV by itself', async () => {
    const [gsm] = await read(made('gsm.wav', '-ar', '8000', '-ac', '1', '-c:a', 'gsm_ms'), {});
    expect(amplitude(gsm, 440)).toBeGreaterThan(0.1);
    expectTones(await read(made('extensible.wav', '-c:a', 'pcm_s24le')));
  });

  test.each(['a.m4a', 'a.webm'])('refuses %s cut short', async (name) => {
    const bytes = readFileSync(made(name));
    await expect(read(bytes.subarray(0, bytes.length / 2), {})).rejects.toThrow(/truncated/);
  });

  test('opens no file that a playlist names', async () => {
    made('other.wav');
    writeFileSync(join(folder, 'list'), 'ffconcat version 1.0\nfile other.wav\n');
    await expect(read(join(folder, 'list'), {})).rejects.toThrow(/not audio/);
  });
});

test('mixing keeps a sound whose second channel is inverted, and both of two different sounds', async () => {
  const [inverted] = await read(wav(16_000, '16', [440, -440]), { channels: 'mix' });
  expect(amplitude(inverted, 440)).toBeCloseTo(0.5, 2);
  const [different] = await read(wav(16_000), { channels: 'mix' });
  for (const pitch of [440, 1000]) expect(amplitude(different, pitch)).toBeCloseTo(0.25, 2);
});
