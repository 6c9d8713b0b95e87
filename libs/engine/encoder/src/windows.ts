import type { Range } from '@bolchal/text';

/** A stretch that a model reads at once, and the middle part of it whose answers are kept. */
export type Window = Range & { readonly kept: Range };

/** Covers `length` positions with equal windows that overlap; their kept parts cover each position exactly once. */
export function windowsOver(length: number, size: number, overlap: number): Window[] {
  const count = length <= size ? Math.sign(length) : Math.ceil((length - overlap) / (size - overlap));
  const windowStart = (index: number): number => Math.floor((index * (length - overlap)) / count);
  const seamBefore = (index: number): number => windowStart(index) + Math.floor(overlap / 2);
  return Array.from({ length: count }, (_, index) => ({
    start: index ? windowStart(index) : 0,
    end: windowStart(index + 1) + overlap,
    kept: { start: index ? seamBefore(index) : 0, end: index === count - 1 ? length : seamBefore(index + 1) },
  }));
}

/** The length to pad to. It depends on the text alone, so that its answer is the same in every batch. */
export function paddedLength(length: number): number {
  const step = length <= 16 ? 2 : length <= 64 ? 4 : 8;
  return Math.ceil(length / step) * step;
}
