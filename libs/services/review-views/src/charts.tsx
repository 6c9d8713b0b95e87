// The charts are plain elements, so that a report needs no script and every bar can be a button.
import type { KeyboardEvent, ReactNode } from 'react';
import { Opener } from './drill';
import { LABELS, type Label } from './labels';
import type { Counts, Filter, Findings, ProblemFinding } from './shapes';
import { count, days, percent } from './wording';

type Bar = { value: number; title: string; filter: Filter; look: string };
type Column = { from: string; to: string; bars: Bar[] };
type ChartProps = { name: string; columns: Column[]; most: number; format: (value: number) => string };

// The share of fewer reviews than this is mostly chance, so it does not set the scale.
const FEWEST_FOR_SHARE = 20;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** The least round number that is no lower, and whose half is round too. */
function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * [1, 2, 3, 4, 6, 8, 10].find((times) => times * unit >= value * (1 - 1e-9))!;
}

/** A chart is one stop for the Tab key, and the arrows move within it. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (!STEPS[event.key]) return;
  event.preventDefault();
  const bars = [...event.currentTarget.querySelectorAll<HTMLElement>('.part')];
  bars[bars.indexOf(event.target as HTMLElement) + STEPS[event.key]!]?.focus();
}

function ColumnChart({ name, columns, most, format }: ChartProps): ReactNode {
  const top = roundUp(most);
  const last = columns.flatMap(({ bars }) => bars).at(-1);
  return (
    <figure className="chart" aria-label={name}>
      <figcaption>{name}</figcaption>
      <div className="y-axis" aria-hidden>
        {[top, top / 2, 0].map((tick) => (
          <span key={tick}>{format(tick)}</span>
        ))}
      </div>
      <div className="plot" onKeyDown={moveFocus}>
        {columns.map(({ from, bars }) => (
          <div key={from}>
            {bars.map((bar) => (
              <Opener
                key={bar.look}
                filter={bar.filter}
                title={bar.title}
                className={`part ${bar.look}`}
                tabIndex={bar === last ? 0 : -1}
                style={{ height: `${100 * Math.min(1, bar.value / top)}%` }}
              />
            ))}
          </div>
        ))}
      </div>
      <div className="x-axis" aria-hidden>
        <span>{days(columns[0]!.from)}</span>
        {columns.length > 2 && <span>{days(columns[columns.length >> 1]!.from)}</span>}
        <span>{days(columns.at(-1)!.to)}</span>
      </div>
    </figure>
  );
}

/** The periods of a change are solid, and those with few reviews hollow. */
export function ProblemChart({ type, trend, change }: ProblemFinding): ReactNode {
  const telling = trend.filter(({ reviews }) => reviews >= FEWEST_FOR_SHARE);
  if (telling.length < 2) return null;
  const changed = change === 'steady' ? null : change;
  const columns = trend.map(({ from, to, complaints, reviews }): Column => {
    const isChanged = changed && from <= changed.to && to >= changed.from;
    const look = reviews < FEWEST_FOR_SHARE ? 'thin' : isChanged ? 'negative' : 'usual';
    const value = complaints / reviews;
    const title = `${days(from, to)}: ${count(complaints)} of ${count(reviews)} (${percent(value)})`;
    return { from, to, bars: reviews ? [{ value, title, look, filter: { problem: type, from, to } }] : [] };
  });
  const most = Math.max(0.01, ...telling.map(({ complaints, reviews }) => complaints / reviews));
  const format = (share: number): string => `${Number((100 * share).toFixed(1))}%`;
  return <ColumnChart name="Share of all reviews" columns={columns} most={most} format={format} />;
}

export function SentimentChart({ trend }: Pick<Findings, 'trend'>): ReactNode {
  const columns = trend.map(({ from, to, ...counts }) => ({
    from,
    to,
    bars: LABELS.filter((label) => counts[label]).map((label) => ({
      value: counts[label],
      title: `${days(from, to)}: ${count(counts[label])} ${label}`,
      filter: { from, to, sentiment: label },
      look: label,
    })),
  }));
  const most = Math.max(4, ...trend.map(({ reviews, unknown }) => reviews - unknown));
  return <ColumnChart name="Reviews" columns={columns} most={most} format={count} />;
}

export function Legend(): ReactNode {
  return (
    <p className="key">
      {LABELS.map((label) => (
        <span key={label}>
          <span className={`part ${label}`} /> {label}
        </span>
      ))}
    </p>
  );
}

type StackProps = { counts: Counts; name: string; labelFilter: (label: Label) => Filter; whole?: number };

/** One bar in the three labels' patterns. Its length is its share of `whole`. */
export function Stack({ counts, name, labelFilter, whole }: StackProps): ReactNode {
  const total = counts.negative + counts.neutral + counts.positive;
  return (
    <div className="stack" onKeyDown={moveFocus}>
      {LABELS.filter((label) => counts[label]).map((label, index) => (
        <Opener
          key={label}
          filter={labelFilter(label)}
          title={`${name}: ${count(counts[label])} ${label} (${percent(counts[label] / total)})`}
          className={`part ${label}`}
          tabIndex={index ? -1 : 0}
          style={{ width: `${(100 * counts[label]) / (whole ?? total)}%` }}
        />
      ))}
    </div>
  );
}
