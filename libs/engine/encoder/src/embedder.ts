import { openModelFolder } from '@bolchal/runtime';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import type { Branch, Encoder, Reading } from './encoder';
import { encoderWords } from './encoder-words';

/** Gives a text's meaning as a vector of length 1. */
export class Embedder {
  private constructor(
    readonly branch: Branch,
    /** Vectors can be compared only if they come from the same weights. */
    readonly id: string,
    private readonly encoder: Encoder,
  ) {}

  static async open(path: string, encoder: Encoder): Promise<Embedder> {
    const folder = await openModelFolder(path, z.object({ trunk: z.string() }));
    const id = `${folder.name}-${folder.checksums['model.onnx']?.slice(0, 12)}`;
    return new Embedder(await encoder.branch(folder, false), id, encoder);
  }

  async embed(text: string): Promise<number[]> {
    return this.vector(await this.encoder.read(encoderWords(text), [this.branch]));
  }

  vector(reading: Reading): number[] {
    const vector = reading.mean(this.branch, (values) => values);
    if (!vector.length) throw new BolchalError('invalid_input', 'The text has no word or symbol. Give at least one.');
    const length = Math.hypot(...vector);
    return vector.map((value) => value / length);
  }
}
