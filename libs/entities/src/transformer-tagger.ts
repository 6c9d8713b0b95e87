import type { Encoder, EncoderWord } from '@bolchal/encoder';
import { openModelFolder } from '@bolchal/runtime';
import { sentences } from '@bolchal/text';
import { z } from 'zod';
import { crfSchema, nameDecoder } from './decode-names';
import type { Tagger } from './tagger';

const settingsSchema = crfSchema.extend({ trunk: z.string() });

// It learned from sentences, and overlooks names in a full window that starts in the middle of one.
const MOST_CHARACTERS_AT_ONCE = 400;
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
  const branchFor = (text: string) => (text.length <= MOST_CHARACTERS_AT_ONCE ? branch : undefined);
  return {
    branchFor,
    decode: nameDecoder(folder.settings),
    async emissions(text, words, shared) {
      if (shared && branchFor(text)) return shared.ofWords(branch);
      const readings = await Promise.all(bySentence(text, words).map((part) => encoder.readWords(part, [branch])));
      return readings.flatMap((reading) => reading.ofWords(branch));
    },
  };
}
