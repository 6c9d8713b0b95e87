import type { Encoder } from '@bolchal/encoder';
import { openModelFolder } from '@bolchal/runtime';
import { z } from 'zod';
import { crfSchema, nameDecoder } from './decode-names';
import type { Tagger } from './tagger';

const settingsSchema = crfSchema.extend({ trunk: z.string() });

/** The tagger that reads four layers of the shared trunk. */
export async function openTransformerTagger(path: string, encoder: Encoder): Promise<Tagger> {
  const folder = await openModelFolder(path, settingsSchema);
  const branch = await encoder.branch(folder, true);
  const decode = nameDecoder(folder.settings);
  return {
    branch,
    async findNames(text, shared) {
      const reading = shared ?? (await encoder.read(text, [branch]));
      return decode(text, reading.words, reading.ofWords(branch));
    },
  };
}
