import type { ReactNode } from 'react';
import { problemName } from './problem-names';
import type { Filter, Review } from './shapes';
import { days } from './wording';

type Mark = { start: number; end: number; look: string; note: string };
type Props = { review: Review; about?: Pick<Filter, 'problem' | 'category'>; children?: ReactNode };

/** The evidence for what the review is shown for; failing that, for its problems, and then for its aspects. */
function chooseMarks({ problems, aspects }: Review, { problem, category }: NonNullable<Props['about']>): Mark[] {
  const ofProblems = problems
    .filter(({ type }) => !problem || type === problem)
    .map(({ type, evidence }) => ({ ...evidence, look: 'negative', note: problemName(type) }));
  const ofAspects = aspects
    .filter((aspect) => !category || aspect.category === category)
    .map((aspect) => ({ ...aspect.evidence, look: aspect.label, note: aspect.category }));
  const marks = category || !(problem || ofProblems.length) ? ofAspects : ofProblems;
  return marks.sort((left, right) => left.start - right.start);
}

export function Quote({ review, about = {}, children }: Props): ReactNode {
  const { text, rating, date, product } = review;
  const parts: ReactNode[] = [];
  let shown = 0;
  for (const { end, look, note, ...mark } of chooseMarks(review, about)) {
    const start = Math.max(shown, mark.start);
    if (end <= start) continue;
    parts.push(
      text.slice(shown, start),
      <mark key={start} className={look} data-note={about.problem ? undefined : note}>
        {text.slice(start, end)}
      </mark>,
    );
    shown = end;
  }
  return (
    <blockquote className="quote">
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
