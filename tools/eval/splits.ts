import { crc32 } from 'node:zlib';

/** For sets with no official split. Training applies the same rule to leave these rows out. */
export function inTestFifth(text: string): boolean {
  return crc32(text) % 5 === 0;
}

/** At most `size` rows, evenly spread, and the same ones every time. */
export function evenSample<Row>(rows: readonly Row[], size = rows.length): Row[] {
  const count = Math.min(size, rows.length);
  return Array.from({ length: count }, (_, index) => rows[Math.floor((index * rows.length) / count)]!);
}
