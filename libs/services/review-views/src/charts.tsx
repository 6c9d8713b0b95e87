import { createContext, useContext, type ReactNode } from 'react';
import { LABELS, type Label } from './labels';
import type { Counts, Filter, Findings } from './shapes';
import { count, days, percent } from './wording';

/** A dashboard opens the reviews behind a number; a report, which cannot, quotes some. */
export type Drill = { open?: (filter: Filter, title: string) => void; quote?: (filter: Filter) => ReactNode };
export const DrillContext = createContext<Drill>({});

type NumberProps = { filter: Filter; title: string; className?: string; grow?: number; children?: ReactNode };

export function Opener({ filter, title, className = 'number', grow, children }: NumberProps): ReactNode {
  const { open } = useContext(DrillContext);
  const shared = { className, title, style: grow === undefined ? undefined : { flexGrow: grow }, children };
  return open ? <button {...shared} onClick={() => open(filter, title)} /> : <span {...shared} />;
}

type StackProps = { counts: Counts; name: string; labelFilter: (label: Label) => Filter; whole?: number };

/** One bar in the three labels' colours. Its length is its share of `whole`. */
export function Stack({ counts, name, labelFilter, whole }: StackProps): ReactNode {
  const total = counts.negative + counts.neutral + counts.positive;
  const full = whole ?? total;
  return (
    <div className="stack">
      {LABELS.filter((label) => counts[label]).map((label) => (
        <Opener
          key={label}
          filter={labelFilter(label)}
          title={`${name}: ${count(counts[label])} ${label} (${percent(counts[label] / total)})`}
          className={`part ${label}`}
          grow={(100 * counts[label]) / full}
        />
      ))}
      <span style={{ flexGrow: (100 * (full - total)) / full || 0 }} />
    </div>
  );
}

export function TrendChart({ trend }: Pick<Findings, 'trend'>): ReactNode {
  const most = Math.max(...trend.map(({ reviews, unknown }) => reviews - unknown));
  return (
    <figure>
      <figcaption>
        <span>Up to {count(most)} reviews a column</span>
        <span className="legend">
          {LABELS.map((label) => (
            <span key={label} className={label}>
              {label}
            </span>
          ))}
        </span>
      </figcaption>
      <div className="columns">
        {trend.map(({ from, to, ...counts }) => (
          <Stack
            key={from}
            counts={counts}
            whole={most}
            name={days(from, to)}
            labelFilter={(sentiment) => ({ from, to, sentiment })}
          />
        ))}
      </div>
      <figcaption>
        <span>{days(trend[0]!.from)}</span>
        <span>{days(trend.at(-1)!.to)}</span>
      </figcaption>
    </figure>
  );
}
