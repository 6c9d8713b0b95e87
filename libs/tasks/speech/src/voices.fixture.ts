import { join } from 'node:path';
import { RATE, readAudio } from '@bolchal/audio';
import { packageRoot } from '@bolchal/runtime';
import wavefile from 'wavefile';

export const SAID = {
  ticket: 'मुझे कल दिल्ली से लखनऊ का टिकट चाहिए।',
  rain: 'आज सुबह से हमारे शहर में बहुत बारिश हो रही है।',
  phone: 'मेरा फोन नंबर नौ आठ सात चार पाँच चार तीन दो सात पाँच है।',
  amount: 'मैंने आपको दो हज़ार पाँच सौ रुपये भेजे थे।',
  name: 'कल रमेश शर्मा ने मुझे दुकान पर बुलाया था।',
  english: 'the parcel was delivered to the wrong address yesterday evening and nobody called me about it',
};

export const voice = (name: keyof typeof SAID): string => join(packageRoot, `libs/tasks/speech/fixtures/${name}.opus`);

/** Voices, and silences of so many seconds, one after another, as 16-bit samples. */
export async function spoken(...parts: (keyof typeof SAID | number)[]): Promise<Int16Array> {
  const samples: number[][] = [];
  for (const part of parts) {
    if (typeof part === 'number') samples.push(Array<number>(part * RATE).fill(0));
    else for await (const { channels } of readAudio(voice(part))) samples.push([...channels[0]!]);
  }
  return Int16Array.from(samples.flat(), (sample) => Math.max(-1, Math.min(1, sample)) * 0x7fff);
}

export function wavOf(...channels: Int16Array[]): Buffer {
  const length = Math.max(...channels.map((samples) => samples.length));
  const file = new wavefile.WaveFile();
  const padded = channels.map((samples) => Array.from({ length }, (_, index) => samples[index] ?? 0));
  file.fromScratch(channels.length, RATE, '16', padded.length > 1 ? padded : padded[0]!);
  return Buffer.from(file.toBuffer());
}
