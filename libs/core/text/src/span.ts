/** A half-open range of UTF-16 units. */
export type Range = { readonly start: number; readonly end: number };

/** A piece of the caller's unchanged string: `input.slice(start, end) === text`. */
export type Span = Range & { readonly text: string };

export function spanOf(input: string, start: number, end: number): Span {
  return { text: input.slice(start, end), start, end };
}

export const overlap = (left: Range, right: Range): boolean => left.start < right.end && right.start < left.end;
