import { crfSchema, paddedLength, windowsOver, type EncoderWord } from '@bolchal/encoder';
import { openModelFolder, type Inference } from '@bolchal/runtime';
import { z } from 'zod';
import { nameDecoder } from './decode-names';
import type { Tagger } from './tagger';

const settingsSchema = crfSchema.extend({ letters: z.number(), alphabet: z.number() });

const WINDOW_WORDS = 96;
const WINDOW_OVERLAP = 20;
const UNKNOWN_WORD = 0;

/** The small tagger: word embeddings and a character CNN under a BiLSTM, with no trunk. */
export async function openBilstmTagger(path: string, inference: Inference): Promise<Tagger> {
  const folder = await openModelFolder(path, settingsSchema);
  const { letters, alphabet, tags } = folder.settings;
  const model = await folder.verifiedPath('model.onnx');
  const vocabulary = String(await folder.read('words.txt')).split('\n');
  const ids = new Map(vocabulary.map((word, index) => [word, index + 1]));

  /** The CNN reads both ends of a long word, between two padding letters. */
  function spell(form: string): number[] {
    const half = (letters - 2) / 2;
    const all = [...form];
    const read = all.length <= 2 * half ? all : [...all.slice(0, half), ...all.slice(-half)];
    return read.map((letter) => 1 + (letter.codePointAt(0)! % (alphabet - 1)));
  }

  async function scoreWindow(words: readonly EncoderWord[]): Promise<Float32Array[]> {
    const size = paddedLength(words.length);
    const [known, shapes, spelt] = [new Int32Array(size), new Int32Array(size), new Int32Array(size * letters)];
    words.forEach(({ form, shape }, index) => {
      known[index] = ids.get(form) ?? UNKNOWN_WORD;
      shapes[index] = shape;
      spelt.set(spell(form), index * letters + 1);
    });
    const inputs = {
      words: { data: known, dims: [size] },
      shapes: { data: shapes, dims: [size] },
      letters: { data: spelt, dims: [size, letters] },
      word_counts: { data: Int32Array.of(words.length), dims: [] },
    };
    const { entities } = await inference.run({ models: [model], inputs, outputs: ['entities'], size });
    return words.map((_, index) => entities!.subarray(index * tags.length, (index + 1) * tags.length));
  }

  return {
    decode: nameDecoder(folder.settings),
    async emissions(_text, words) {
      const windows = windowsOver(words.length, WINDOW_WORDS, WINDOW_OVERLAP).map(async ({ start, end, kept }) =>
        (await scoreWindow(words.slice(start, end))).slice(kept.start - start, kept.end - start),
      );
      return (await Promise.all(windows)).flat();
    },
  };
}
