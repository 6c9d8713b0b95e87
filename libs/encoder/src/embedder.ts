import { openModelFolder } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import type { Encoder } from './encoder';

/** Gives a text's meaning as a vector of length 1. */
export type Embedder = (text: string) => Promise<number[]>;

export async function openEmbedder(path: string, encoder: Encoder): Promise<Embedder> {
  const branch = await encoder.branch(await openModelFolder(path, z.object({ trunk: z.string() })), false);
  return async (text) => {
    const vector = (await encoder.read(text, [branch])).meanOf(branch, (values) => values);
    if (!vector.length) throw new BolchalError('invalid_input', 'The text has no word or symbol. Give at least one.');
    const length = Math.hypot(...vector);
    return vector.map((value) => value / length);
  };
}
