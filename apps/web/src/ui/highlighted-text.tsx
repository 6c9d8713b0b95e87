import type { ReactNode } from 'react';
import type { Span } from '@bolchal/nlp';
import { marked } from './marked';

export type Highlight = Span & { readonly tone: string; readonly note: string };

/** The spans must be in order, and must not overlap. */
export function HighlightedText({ text, spans }: { text: string; spans: readonly Highlight[] }): ReactNode {
  return (
    <p className="highlighted" dir="auto">
      {marked(text, spans, (span) => (
        <mark key={span.start} className={span.tone} data-note={span.note}>
          {span.text}
        </mark>
      ))}
    </p>
  );
}
