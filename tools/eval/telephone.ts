import { openConverter, RATE, readAudio } from '@bolchal/audio';
import wavefile from 'wavefile';

const TELEPHONE_RATE = 8000;

/** A recording as an 8 kHz μ-law WAV file. */
export async function byTelephone(path: string): Promise<Uint8Array> {
  const converter = await openConverter(RATE, TELEPHONE_RATE);
  const samples: number[] = [];
  for await (const { channels } of readAudio(path)) {
    for (const sample of converter.full(channels[0]!))
      samples.push(Math.round(Math.max(-1, Math.min(1, sample)) * 0x7fff));
  }
  const file = new wavefile.WaveFile();
  file.fromScratch(1, TELEPHONE_RATE, '16', samples);
  file.toMuLaw();
  return file.toBuffer();
}
