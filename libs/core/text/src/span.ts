/** A half-open range of UTF-16 units. */
export type Range = { readonly start: number; readonly end: number };

/** A piece of the caller's unchanged string: `input.slice(start, end) === text`. */
export type Span = Range & { readonly text: string };

export function spanOf(input: string, start: number, end: number): Span {
  return { text: input.slice(start, end), start, end };
}

/** Every match of a global pattern. */
export function findMatches(input: string, pattern: RegExp): Span[] {
  // Most patterns match nothing, and `matchAll` first copies the pattern.
  if (input.search(pattern) < 0) return [];
  return Array.from(input.matchAll(pattern), ({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
}

export const overlap = (left: Range, right: Range): boolean => left.start < right.end && right.start < left.end;

/** Those of `ranges` that overlap `wanted`. They are in order and apart, so that a long list is searched, not scanned. */
export function overlapping<Item extends Range>(ranges: readonly Item[], wanted: Range): Item[] {
  let first = 0;
  let end = ranges.length;
  while (first < end) {
    const middle = (first + end) >> 1;
    if (ranges[middle]!.end <= wanted.start) first = middle + 1;
    else end = middle;
  }
  while (end < ranges.length && ranges[end]!.start < wanted.end) end++;
  return ranges.slice(first, end);
}
