import wavefile from 'wavefile';

type PcmFormat = { readonly rate: number; readonly channels: number; readonly bits: 8 | 16 };

/** Puts a WAV header before interleaved little-endian samples. */
export function pcmToWav(samples: Buffer, { rate, channels, bits }: PcmFormat): Buffer {
  // The header alone is made, since wavefile would go through every sample. A data length of 0 means "to the end".
  const header = new wavefile.WaveFile();
  header.fromScratch(channels, rate, String(bits), []);
  return Buffer.concat([header.toBuffer(), samples]);
}
