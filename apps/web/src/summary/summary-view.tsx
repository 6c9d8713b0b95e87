import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { Role, Span } from '@bolchal/nlp';
import { marked } from '../marked';
import type { Reply } from '../routes';

type Summarized = NonNullable<Reply<'GET /v1/summarize/jobs/:id'>['result']>;
type Placed = Summarized['statutes'][number];

const HEADINGS: Record<Role, string> = {
  preamble: 'Title',
  facts: 'Facts',
  issue: 'Issue',
  argument: 'Arguments',
  statute: 'Statute',
  precedent: 'Precedent',
  reasoning: 'Reasoning',
  ruling: 'Ruling',
};
const FIRST_WORDS = 400;

const wordsIn = (spans: readonly Span[]): number =>
  spans.reduce((total, { text }) => total + text.split(/\s+/).length, 0);

/** The summary beside its source. The server has ranked more sentences than are shown, so the slider asks it nothing. */
export function SummaryView({ summarized }: { summarized: Summarized }): ReactNode {
  const { text, sentences, statutes, cases, ocrPages } = summarized;
  const [count, setCount] = useState(() =>
    Math.max(1, Math.round(sentences.length * Math.min(0.6, FIRST_WORDS / wordsIn(sentences)))),
  );
  const [chosen, setChosen] = useState<Placed>();
  const source = useRef<HTMLElement>(null);
  const shown = useMemo(() => sentences.filter(({ rank }) => rank <= count), [sentences, count]);
  const apart = shown.filter(({ start, end }) => !chosen || end <= chosen.start || chosen.end <= start);
  const marks = [...apart, ...(chosen ? [chosen] : [])].sort((left, right) => left.start - right.start);

  function reveal(mark: HTMLElement | null): void {
    if (mark) source.current!.scrollTop = mark.offsetTop - source.current!.clientHeight / 3;
  }
  const group = (heading: string, spans: readonly Placed[]): ReactNode =>
    spans.length > 0 && (
      <div key={heading}>
        <h2>{heading}</h2>
        {spans.map((span) => (
          <button key={span.start} dir="auto" aria-pressed={span === chosen} onClick={() => setChosen(span)}>
            {span.text} {span.page && <small>p.&nbsp;{span.page}</small>}
          </button>
        ))}
      </div>
    );

  return (
    <>
      <label className="setting">
        Length
        <input
          type="range"
          min={1}
          max={sentences.length}
          value={count}
          onChange={(event) => setCount(event.target.valueAsNumber)}
        />
        <output>{wordsIn(shown)} words</output>
      </label>
      {ocrPages && (
        <p className="hint">
          Read by OCR, which misreads a letter now and then. Check names and numbers in the original.
        </p>
      )}
      <div className="beside">
        <section aria-label="Summary" className="summary">
          {group(
            'Summary',
            shown.filter(({ role }) => !role),
          )}
          {Object.entries(HEADINGS).map(([name, heading]) =>
            group(
              heading,
              shown.filter(({ role }) => role === name),
            ),
          )}
          {group('Statutes cited', statutes)}
          {group('Cases cited', cases)}
        </section>
        <section aria-label="Source" className="source" dir="auto" tabIndex={0} ref={source}>
          {marked(text, marks, (span) =>
            span === chosen ? (
              <mark key={`chosen ${span.start}`} aria-current ref={reveal}>
                {span.text}
              </mark>
            ) : (
              <mark key={span.start}>{span.text}</mark>
            ),
          )}
        </section>
      </div>
    </>
  );
}
