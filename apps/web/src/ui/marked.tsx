import type { ReactNode } from 'react';
import type { Span } from '@bolchal/nlp';

/** A text with some of its spans drawn by `mark`. The spans are in order, and do not overlap. */
export function marked<Each extends Span>(
  text: string,
  spans: readonly Each[],
  mark: (span: Each) => ReactNode,
): ReactNode {
  return [
    ...spans.flatMap((span, index) => [text.slice(spans[index - 1]?.end ?? 0, span.start), mark(span)]),
    text.slice(spans.at(-1)?.end ?? 0),
  ];
}
