import { createRequire } from 'node:module';
import type { SRC } from '@alexanderolsen/libsamplerate-js/dist/src';
import { BolchalError } from '@bolchal/text';
import { mixChannels } from './mix';
import type { Sound } from './sound';

/** The samples a second that every speech model takes. */
export const RATE = 16_000;
/** Whether channels are heard as one, or each alone. */
export type Channels = 'mix' | 'separate';

const LOWEST_RATE = 4000;
const HIGHEST_RATE = 192_000;
const MOST_SEPARATE_CHANNELS = 8;
// The filter holds back a few samples, which this much silence pushes out.
const FLUSH_SECONDS = 0.01;

export function openConverter(from: number, to: number): Promise<SRC> {
  // Loaders disagree on how to import this package, and agree on how to require it.
  return createRequire(import.meta.url)('@alexanderolsen/libsamplerate-js').create(1, from, to);
}

async function openConverters(count: number, rate: number): Promise<SRC[]> {
  if (rate < LOWEST_RATE || rate > HIGHEST_RATE) {
    const problem = `The audio has ${rate} samples a second`;
    throw new BolchalError('invalid_input', `${problem}. Give from ${LOWEST_RATE} to ${HIGHEST_RATE}.`);
  }
  if (count > MOST_SEPARATE_CHANNELS) {
    const problem = `The audio has ${count} channels, and at most ${MOST_SEPARATE_CHANNELS} can be heard separately.`;
    throw new BolchalError('too_large', `${problem} Mix them, or split the file.`);
  }
  if (rate === RATE) return [];
  return Promise.all(Array.from({ length: count }, () => openConverter(rate, RATE)));
}

/** Brings sound to `RATE` through a windowed sinc filter, a second at most at a time. */
export async function* resampled(sounds: AsyncIterable<Sound>, mode: Channels = 'mix'): AsyncIterable<Sound> {
  let converters: SRC[] = [];
  let rate = 0;
  try {
    for await (const sound of sounds) {
      const channels = mode === 'mix' ? [mixChannels(sound.channels)] : sound.channels;
      // Joined MP3 files can change their rate on the way.
      if (sound.rate !== rate) converters = await openConverters(channels.length, (rate = sound.rate));
      for (let start = 0; start < channels[0]!.length; start += rate) {
        const parts = channels.map((samples) => samples.subarray(start, start + rate));
        yield { ...sound, channels: parts.map((part, index) => converters[index]?.full(part) ?? part), rate: RATE };
      }
    }
    const silence = new Float32Array(Math.round(rate * FLUSH_SECONDS));
    if (converters.length) yield { channels: converters.map((each) => each.full(silence)), rate: RATE, progress: 1 };
  } finally {
    for (const converter of converters) converter.destroy();
  }
}
