import { NgramModel } from './ngram-model';

/** A model as variable-length integers, one table after another, which a general compressor packs well. */
export function encodeNgrams({ tables: { tokens, childCounts, costs, backoffs } }: NgramModel): Uint8Array {
  const bytes: number[] = [];
  function write(value: number): void {
    for (; value >= 0x80; value >>>= 7) bytes.push((value & 0x7f) | 0x80);
    bytes.push(value);
  }
  write(tokens.length);
  childCounts.forEach(write);
  let node = 1;
  for (const count of childCounts) {
    for (let child = 0; child < count; child++, node++) write(tokens[node]! - (child ? tokens[node - 1]! : 0));
  }
  costs.forEach(write);
  backoffs.filter((_, parent) => childCounts[parent]).forEach(write);
  return Uint8Array.from(bytes);
}

export function decodeNgrams(bytes: Uint8Array): NgramModel {
  let position = 0;
  function read(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = bytes[position++]!;
      value |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return value;
    }
  }
  const length = read();
  const childCounts = new Uint32Array(length).map(read);
  const tokens = new Uint32Array(length);
  let node = 1;
  for (const count of childCounts) {
    for (let child = 0; child < count; child++, node++) tokens[node] = read() + (child ? tokens[node - 1]! : 0);
  }
  const costs = new Uint8Array(length).map(read);
  const backoffs = new Uint8Array(length).map((_, parent) => (childCounts[parent] ? read() : 0));
  return new NgramModel({ tokens, childCounts, costs, backoffs });
}
