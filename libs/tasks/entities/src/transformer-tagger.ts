import { crfSchema, type Encoder, type EncoderWord } from '@bolchal/encoder';
import { openModelFolder } from '@bolchal/runtime';
import { sentences } from '@bolchal/text';
import { z } from 'zod';
import { nameDecoder } from './decode-names';
import type { Tagger } from './tagger';

const settingsSchema = crfSchema.extend({ trunk: z.string() });

// It overlooks names in a window that starts in the middle of a sentence, so a text of several is read by sentences.
// Only between these lengths is it worth counting the pieces.
const SHORT_CHARACTERS = 400;
const LONG_CHARACTERS = 800;
const LEAST_WORDS_IN_PART = 8;

/** Splits the words where a sentence starts; a very short sentence stays with the next. */
function bySentence(text: string, words: readonly EncoderWord[]): EncoderWord[][] {
  const starts = new Set(sentences(text).map(({ start }) => start));
  const parts: EncoderWord[][] = [[]];
  for (const word of words) {
    if (starts.has(word.start) && parts.at(-1)!.length >= LEAST_WORDS_IN_PART) parts.push([]);
    parts.at(-1)!.push(word);
  }
  return parts;
}

/** The tagger that reads four layers of the shared trunk. */
export async function openTransformerTagger(path: string, encoder: Encoder): Promise<Tagger> {
  const folder = await openModelFolder(path, settingsSchema);
  const branch = await encoder.branch(folder, true);
  return {
    async sharedBranch(text, words) {
      const isWhole =
        text.length <= SHORT_CHARACTERS || (text.length <= LONG_CHARACTERS && (await encoder.fitsWindow(words)));
      return isWhole ? branch : undefined;
    },
    decode: nameDecoder(folder.settings),
    async emissions(text, words, shared) {
      if (shared.branches.includes(branch)) return shared.byWord(branch);
      const readings = await Promise.all(bySentence(text, words).map((part) => encoder.read(part, [branch])));
      return readings.flatMap((reading) => reading.byWord(branch));
    },
  };
}
