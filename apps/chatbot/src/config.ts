import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '@bolchal/tables';
import { packageRoot } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { faqSchema, type FaqEntry } from './dialogue/faq';
import { flowsSchema, type Flows } from './dialogue/flows';
import { repliesSchema, type Replies } from './dialogue/replies';
import { placesSchema, type Places } from './understanding/stations';
import { buildVocabulary, wordsSchema, type Vocabulary } from './understanding/vocabulary';

export const SHIPPED_CONFIG = join(packageRoot, 'config');

export type Config = {
  readonly flows: Flows;
  readonly replies: Replies;
  readonly faq: FaqEntry[];
  readonly places: Places;
  readonly vocabulary: Vocabulary;
};

/** A file of the operator's folder, or the shipped one if they have none of that name. */
export function configFile(name: string, folder = SHIPPED_CONFIG): string {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new BolchalError('not_found', `There is no folder "${folder}". Make one with: bolchal railway config FOLDER`);
  }
  return join(existsSync(join(folder, name)) ? folder : SHIPPED_CONFIG, name);
}

export async function readConfig(folder?: string): Promise<Config> {
  const read = <Settings>(name: string, schema: z.ZodType<Settings>): Promise<Settings> =>
    readSettings(configFile(name, folder), schema);
  // Replies and lists of words are replaced one by one, so that an operator's copy goes on working when a release adds some.
  const shipped = await readSettings(configFile('replies.yml'), repliesSchema());
  const replies = folder ? { ...shipped, ...(await read('replies.yml', repliesSchema(shipped))) } : shipped;
  const words = await readSettings(configFile('words.yml'), wordsSchema);
  const ownWords = folder ? await read('words.yml', wordsSchema.partial()) : {};
  return {
    replies,
    flows: await read('flows.yml', flowsSchema(replies)),
    faq: await read('faq.yml', faqSchema),
    places: await read('stations.yml', placesSchema),
    vocabulary: buildVocabulary({ ...words, ...ownWords }),
  };
}
