import type { ReactNode } from 'react';
import type { Analysis, Entity, Span } from '@bolchal/nlp';
import { marked } from './marked';

type Highlight = Span & { type: string; note: string };

function valueOf(entity: Entity): string {
  if (entity.type === 'DATE') return entity.value?.date ?? '';
  if (entity.type !== 'CUR') return '';
  const { amount, amountMax, currency } = entity.value;
  const amounts = [amount, amountMax].flatMap((number) => number?.toLocaleString('en-IN') ?? []);
  return `${amounts.join('–')} ${currency}`;
}

export function HighlightedText({ result }: { result: Analysis<'entities' | 'pii'> }): ReactNode {
  const { text, entities, pii } = result;
  const highlights: Highlight[] = [
    ...pii.map((span) => ({ ...span, type: 'pii', note: span.type })),
    ...entities
      .filter(({ start, end }) => !pii.some((span) => span.start < end && start < span.end))
      .map((entity) => ({ ...entity, note: `${entity.type} ${valueOf(entity)}`.trim() })),
  ].sort((left, right) => left.start - right.start);

  return (
    <p className="highlighted" dir="auto">
      {marked(text, highlights, (highlight) => (
        <mark key={highlight.start} className={highlight.type} data-note={highlight.note}>
          {highlight.text}
        </mark>
      ))}
    </p>
  );
}
