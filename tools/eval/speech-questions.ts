import { join } from 'node:path';
import { openAssistant, openRailway } from '@bolchal/chatbot';
import type { Bolchal } from '@bolchal/nlp';
import { packageRoot } from '@bolchal/runtime';
import { openStore } from '@bolchal/store';
import { readTable } from '@bolchal/tables';
import { byTelephone } from './telephone';

const FOLDER = join(packageRoot, 'tools/eval/speech-questions');
const SETTINGS = {
  leastConfidence: 0.5,
  maxMessageCharacters: 1000,
  railwayTimeoutSeconds: 1,
  clock: () => new Date('2026-03-10T12:00+05:30'),
};
const SLOTS = { stations: ['origin', 'destination', 'station'], numbers: ['pnr', 'train', 'passengers'] };

/**
 * Each question goes over a telephone line, and is transcribed as the assistant's voice route does it. Gives, for each
 * question with stations and each with a number, whether the assistant read just those.
 */
export async function askAloud(nlp: Bolchal, model: string): Promise<Record<keyof typeof SLOTS, boolean[]>> {
  const store = await openStore({});
  const assistant = await openAssistant(nlp, await openRailway(store, SETTINGS), store, SETTINGS);
  const results = { stations: [] as boolean[], numbers: [] as boolean[] };
  for await (const { fields } of readTable(join(FOLDER, 'questions.tsv'))) {
    const audio = await byTelephone(join(FOLDER, String(fields.file)));
    const { text } = await nlp.transcribe(audio, { model, language: 'hi', digits: true });
    const { mentions } = await assistant.parse(text);
    for (const name of ['stations', 'numbers'] as const) {
      const read = mentions.filter(({ kind }) => SLOTS[name].includes(kind)).map(({ value }) => value);
      if (fields[name]) results[name].push(read.join(' ') === fields[name]);
    }
  }
  await store.close();
  return results;
}
