import { open, type FileHandle } from 'node:fs/promises';
import { z } from 'zod';

const LENGTH_BYTES = 8;
const entrySchema = z.object({
  dtype: z.enum(['F16', 'F32']),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

/** Node 20 has no `Float16Array`. */
function halfToNumber(bits: number): number {
  const exponent = (bits >> 10) & 0x1f;
  const fraction = (bits & 0x3ff) / 0x400;
  return (bits >> 15 ? -1 : 1) * (exponent ? 2 ** (exponent - 15) * (1 + fraction) : 2 ** -14 * fraction);
}

/** Reads a few rows of a tensor at a time, so that a checkpoint need not fit in memory. */
export class Safetensors {
  private readonly halves = Float32Array.from({ length: 1 << 16 }, (_, bits) => halfToNumber(bits));

  private constructor(
    readonly file: FileHandle,
    private readonly header: Record<string, unknown>,
    private readonly dataStart: number,
  ) {}

  static async open(path: string): Promise<Safetensors> {
    const file = await open(path);
    const length = Number((await file.read(Buffer.alloc(LENGTH_BYTES), 0, LENGTH_BYTES, 0)).buffer.readBigUInt64LE());
    const { buffer } = await file.read(Buffer.alloc(length), 0, length, LENGTH_BYTES);
    return new Safetensors(file, JSON.parse(String(buffer)), LENGTH_BYTES + length);
  }

  /** A tensor as a matrix: its first dimension, and all the others together. */
  shape(name: string): { rows: number; columns: number } {
    const [rows = 1, ...others] = entrySchema.parse(this.header[name]).shape;
    return { rows, columns: others.reduce((product, size) => product * size, 1) };
  }

  async rows(name: string, first: number, count: number): Promise<Float32Array> {
    const { dtype, data_offsets: offsets } = entrySchema.parse(this.header[name]);
    const { columns } = this.shape(name);
    const stored = new (dtype === 'F16' ? Uint16Array : Float32Array)(count * columns);
    const position = this.dataStart + offsets[0] + first * columns * stored.BYTES_PER_ELEMENT;
    await this.file.read(stored, 0, stored.byteLength, position);
    if (stored instanceof Float32Array) return stored;
    const values = new Float32Array(stored.length);
    for (let index = 0; index < stored.length; index++) values[index] = this.halves[stored[index]!]!;
    return values;
  }
}
