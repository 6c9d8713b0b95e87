import type { ReactNode } from 'react';
import type { Review } from './shapes';
import { days } from './wording';

/** A review with its evidence marked: all of it, or only that about `category`. */
export function Quote({
  review,
  category,
  children,
}: {
  review: Review;
  category?: string;
  children?: ReactNode;
}): ReactNode {
  const { text, rating, date, product } = review;
  const parts: ReactNode[] = [];
  let shown = 0;
  for (const aspect of review.aspects.filter((each) => !category || each.category === category)) {
    const start = Math.max(shown, aspect.evidence.start);
    const end = aspect.evidence.end;
    if (end <= start) continue;
    parts.push(
      text.slice(shown, start),
      <mark key={start} className={aspect.label} data-note={aspect.category}>
        {text.slice(start, end)}
      </mark>,
    );
    shown = end;
  }
  return (
    <blockquote>
      <p dir="auto">
        {parts}
        {text.slice(shown)}
      </p>
      <footer>
        {[rating !== null && `${rating} ★`, date && days(date), product].filter(Boolean).join(' · ')}
        {children}
      </footer>
    </blockquote>
  );
}
