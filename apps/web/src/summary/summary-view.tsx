import { ArrowUp } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { callForFile } from '../data/call';
import { useStored } from '../data/stored';
import { marked } from '../ui/marked';
import { Card } from '../ui/page';
import { CopyButton, DownloadButton } from '../ui/take-away';
import { withoutExtension } from '../ui/wording';
import { asPlainText, inSections, type Placed, type Summarized } from './sections';

type Props = { summarized: Summarized; jobId: string; fileName: string };

const FIRST_WORDS = 400;
const MOST_AT_FIRST = 0.6;
const FILES = [
  { title: 'Word', format: 'docx', extension: 'docx' },
  { title: 'Markdown', format: 'markdown', extension: 'md' },
];

const countWords = (spans: readonly Placed[]): number =>
  spans.reduce((total, { text }) => total + text.split(/\s+/).length, 0);

/** The summary beside its source, or above it on a phone. A click on a sentence shows it in its place. */
export function SummaryView({ summarized, jobId, fileName }: Props): ReactNode {
  const { text, sentences } = summarized;
  const usualCount = Math.round(sentences.length * Math.min(MOST_AT_FIRST, FIRST_WORDS / countWords(sentences)));
  const [count, setCount] = useStored(`summary.length.${jobId}`, Math.max(1, usualCount));
  // A new object at each click, so that a second click on one sentence scrolls again.
  const [click, setClick] = useState<{ span: Placed; button: HTMLElement }>();
  const chosen = click?.span;
  const mark = useRef<HTMLElement>(null);
  useEffect(() => void mark.current?.scrollIntoView({ block: 'center' }), [click]);

  const shown = sentences.filter(({ rank }) => rank <= count);
  const sections = inSections({ ...summarized, sentences: shown });
  const apart = shown.filter(({ start, end }) => !chosen || end <= chosen.start || chosen.end <= start);
  const marks = [...apart, ...(chosen ? [chosen] : [])].sort((left, right) => left.start - right.start);
  const title = withoutExtension(fileName);

  const takeAway = (
    <>
      <CopyButton className="small" text={() => asPlainText(sections)} />
      {FILES.map(({ title: kind, format, extension }) => (
        <DownloadButton
          key={format}
          className="small"
          fileName={`${title} (summary).${extension}`}
          content={() =>
            callForFile('GET /v1/summarize/jobs/:id', { params: { id: jobId }, query: { format, title, ranks: count } })
          }
        >
          {kind}
        </DownloadButton>
      ))}
    </>
  );
  const back = click && (
    <button className="small back" onClick={() => click.button.focus()}>
      <ArrowUp /> Back to the summary
    </button>
  );
  return (
    <div className="beside">
      <Card title="Summary" tools={takeAway}>
        <label className="length hint">
          Length
          <input
            type="range"
            min={1}
            max={sentences.length}
            value={count}
            onChange={(event) => setCount(event.target.valueAsNumber)}
          />
          <span>{countWords(shown).toLocaleString('en-IN')} words</span>
        </label>
        <div className="sentences">
          {sections.map(({ heading, spans }) => (
            <div key={heading}>
              <h3>{heading}</h3>
              {spans.map((span) => (
                <button
                  key={span.start}
                  dir="auto"
                  aria-pressed={span === chosen}
                  onClick={({ currentTarget }) => setClick({ span, button: currentTarget })}
                >
                  {span.text} {span.page && <small>p.&nbsp;{span.page}</small>}
                </button>
              ))}
            </div>
          ))}
        </div>
      </Card>
      <Card title="Source" tools={back}>
        <div className="source" dir="auto" tabIndex={0}>
          {marked(text, marks, (span) => (
            <mark key={span.start} aria-current={span === chosen || undefined} ref={span === chosen ? mark : undefined}>
              {span.text}
            </mark>
          ))}
        </div>
      </Card>
    </div>
  );
}
