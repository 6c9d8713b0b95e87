import { dot } from '@bolchal/sequence';

// Two voices correlate near 0, and a channel that is wired the wrong way round near -1.
const INVERTED_CORRELATION = -0.5;

function isInverted(samples: Float32Array, others: Float32Array): boolean {
  return dot(samples, others) < INVERTED_CORRELATION * Math.sqrt(dot(samples, samples) * dot(others, others));
}

/** The mean of the channels. One that would cancel those before it is turned over first. */
export function mixChannels(channels: readonly Float32Array[]): Float32Array {
  if (channels.length === 1) return channels[0]!;
  const mean = new Float32Array(channels[0]!.length);
  for (const samples of channels) {
    const weight = (isInverted(samples, mean) ? -1 : 1) / channels.length;
    for (let index = 0; index < mean.length; index++) mean[index]! += samples[index]! * weight;
  }
  return mean;
}
