const BITS = 8;
const PATTERNS = 2 ** BITS;
// The mean size of a normal number, against its spread. It turns a product with signs into a cosine.
const SIGN_GAIN = Math.sqrt(Math.PI / 2);

/** The signs of vectors, eight to a byte. Products with them estimate cosines in an eighth of the steps. */
export class SignSketches {
  private bytes = new Uint8Array(0);
  private used = 0;

  add(vector: Int8Array): void {
    const width = Math.ceil(vector.length / BITS);
    if (this.used + width > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.used + width));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    for (let at = 0; at < vector.length; at++) {
      if (vector[at]! > 0) this.bytes[this.used + Math.floor(at / BITS)]! |= 1 << (at % BITS);
    }
    this.used += width;
  }

  /** Each vector's estimated product with `query`, were it of length 1. */
  estimates(query: Int8Array): Float32Array {
    const width = Math.ceil(query.length / BITS);
    const gain = SIGN_GAIN / Math.sqrt(query.length);
    // What each byte adds to the product, for each of its values.
    const table = new Float32Array(width * PATTERNS);
    for (let byte = 0; byte < width; byte++) {
      const own = query.subarray(byte * BITS, (byte + 1) * BITS);
      const first = byte * PATTERNS;
      table[first] = -gain * own.reduce((sum, value) => sum + value, 0);
      for (let pattern = 1; pattern < PATTERNS; pattern++) {
        const bit = 31 - Math.clz32(pattern);
        table[first + pattern] = table[first + pattern - (1 << bit)]! + 2 * gain * (own[bit] ?? 0);
      }
    }
    return sumRows(table, this.bytes.subarray(0, this.used), width);
  }
}

function sumRows(table: Float32Array, bytes: Uint8Array, width: number): Float32Array {
  const sums = new Float32Array(bytes.length / width);
  for (let row = 0, at = 0; row < sums.length; row++) {
    let sum = 0;
    for (let byte = 0; byte < width; byte++) sum += table[(byte << 8) | bytes[at++]!]!;
    sums[row] = sum;
  }
  return sums;
}
