import type { ReactNode } from 'react';
import type { Span } from '@bolchal/nlp';
import { marked } from './marked';

type Highlight = Span & { readonly tone: string; readonly note: string };

/** The spans must be in order, and must not overlap. */
export function HighlightedText({ text, spans }: { text: string; spans: readonly Highlight[] }): ReactNode {
  if (!spans.length) return <p>None found.</p>;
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
