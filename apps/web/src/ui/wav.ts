export const WAV_RATE = 16_000;
const RIFF_LENGTH_AT = 4;

/** Puts a header before 16-bit mono samples. */
export async function asWav(samples: Blob): Promise<Blob> {
  // Only the header is made here, since wavefile would go through every sample.
  const empty = new (await import('wavefile')).WaveFile();
  empty.fromScratch(1, WAV_RATE, '16', []);
  const header = new DataView(empty.toBuffer().slice().buffer);
  header.setUint32(RIFF_LENGTH_AT, header.byteLength - 8 + samples.size, true);
  header.setUint32(header.byteLength - 4, samples.size, true);
  return new Blob([header, samples], { type: 'audio/wav' });
}
