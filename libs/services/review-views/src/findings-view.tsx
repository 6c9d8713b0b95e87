import { Fragment, useContext, type ReactNode } from 'react';
import { DrillContext, Opener, Stack, TrendChart, type Drill } from './charts';
import { LABELS } from './labels';
import { languageName } from './language-name';
import type { Filter, Findings, Tally } from './shapes';
import { count, days, percent } from './wording';

export type { Drill };

function Card({ title, items, children }: { title: string; items: number; children: () => ReactNode }): ReactNode {
  return (
    items > 0 && (
      <section aria-label={title}>
        <h2>{title}</h2>
        {children()}
      </section>
    )
  );
}

const Quotes = ({ filter }: { filter: Filter }): ReactNode => useContext(DrillContext).quote?.(filter);

function Summary({ summary }: Pick<Findings, 'summary'>): ReactNode {
  const judged = summary.reviews - summary.unknown || 1;
  const figures: [string, string, Filter][] = [
    [count(summary.reviews), 'reviews', {}],
    ...LABELS.map((sentiment): [string, string, Filter] => [
      percent(summary[sentiment] / judged),
      sentiment,
      { sentiment },
    ]),
  ];
  const mean = summary.ratingOnly ? `mean rating, with ${count(summary.ratingOnly)} that have no text` : 'mean rating';
  if (summary.rating !== null) figures.push([`${summary.rating.toFixed(2)} ★`, mean, {}]);
  if (summary.unknown) figures.push([count(summary.unknown), 'in other languages', { sentiment: 'unknown' }]);
  return (
    <div className="figures">
      {figures.map(([value, name, filter]) => (
        <Opener key={name} filter={filter} title={`${value} ${name}`} className={`figure ${filter.sentiment ?? ''}`}>
          <strong>{value}</strong> {name}
        </Opener>
      ))}
    </div>
  );
}

function Aspects({ aspects }: Pick<Findings, 'aspects'>): ReactNode {
  const whole = Math.max(...aspects.map(({ negative, neutral, positive }) => negative + neutral + positive));
  return (
    <div className="ranking">
      <small>Aspect</small>
      <small>Complaints</small>
      <small>{aspects[0]!.starsLost !== null && 'Stars lost'}</small>
      <small>All opinions</small>
      {aspects.map(({ category, starsLost, ...counts }) => {
        const complaints = { filter: { category, label: 'negative' }, title: `${category}: complaints` } as const;
        return (
          <Fragment key={category}>
            <strong>{category}</strong>
            <Opener {...complaints}>{count(counts.negative)}</Opener>
            {starsLost === null ? <span /> : <Opener {...complaints}>{starsLost.toFixed(2)}</Opener>}
            <Stack counts={counts} whole={whole} name={category} labelFilter={(label) => ({ category, label })} />
            <Quotes filter={complaints.filter} />
          </Fragment>
        );
      })}
    </div>
  );
}

function Comparison({ rows }: { rows: (Tally & { name: string; filter: Filter })[] }): ReactNode {
  return (
    <div className="ranking">
      <small />
      <small>Reviews</small>
      <small>{rows.some(({ rating }) => rating !== null) && 'Rating'}</small>
      <small>Sentiment</small>
      {rows.map(({ name, filter, ...tally }, index) => (
        <Fragment key={index}>
          <strong>{name}</strong>
          <Opener filter={filter} title={name}>
            {count(tally.reviews)}
          </Opener>
          {tally.rating === null ? (
            <span />
          ) : (
            <Opener filter={filter} title={name}>
              {tally.rating.toFixed(2)}
            </Opener>
          )}
          {tally.unknown === tally.reviews ? (
            <small>Not covered</small>
          ) : (
            <Stack counts={tally} name={name} labelFilter={(sentiment) => ({ ...filter, sentiment })} />
          )}
        </Fragment>
      ))}
    </div>
  );
}

function Finding({
  filter,
  title,
  number,
  children,
}: {
  filter: Filter;
  title: string;
  number: number;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="finding">
      <Opener filter={filter} title={title}>
        {count(number)}
      </Opener>{' '}
      {children}
      <Quotes filter={filter} />
    </div>
  );
}

export function FindingsView({ findings, drill }: { findings: Findings; drill: Drill }): ReactNode {
  const { summary, trend, aspects, topics, alerts, products, languages } = findings;
  return (
    <DrillContext value={drill}>
      <div className="findings">
        <Summary summary={summary} />
        <Card title="Sudden jumps" items={alerts.length}>
          {() =>
            alerts.map(({ category, from, to, negative, reviews, usual }) => (
              <Finding
                key={category + from}
                filter={{ category, label: 'negative', from, to }}
                title={`${category}, ${days(from, to)}`}
                number={negative}
              >
                complaints about <strong>{category}</strong> in {days(from, to)}: {percent(negative / reviews)} of
                reviews, against {percent(usual)} before
              </Finding>
            ))
          }
        </Card>
        <Card title="Sentiment over time" items={trend.length}>
          {() => (
            <>
              <TrendChart trend={trend} />
              {summary.undated > 0 && <small>Reviews with no date are left out: {count(summary.undated)}.</small>}
            </>
          )}
        </Card>
        <Card title="Aspects, by the harm they do" items={aspects.length}>
          {() => <Aspects aspects={aspects} />}
        </Card>
        <Card title="Recurring complaints" items={topics.length}>
          {() =>
            topics.map(({ topic, title, reviews }) => (
              <Finding key={topic} filter={{ topic }} title={title} number={reviews}>
                like <q>{title}</q>
              </Finding>
            ))
          }
        </Card>
        <Card title="Most reviewed products" items={products.length}>
          {() => (
            <Comparison
              rows={products.map(({ product, ...rest }) => ({ ...rest, name: product, filter: { product } }))}
            />
          )}
        </Card>
        <Card title="Stars and words that disagree" items={summary.mismatches}>
          {() => (
            <Finding filter={{ mismatch: true }} title="Stars and words that disagree" number={summary.mismatches}>
              with four or five stars and unhappy words, or one or two stars and happy ones
            </Finding>
          )}
        </Card>
        <Card title="Languages" items={languages.length}>
          {() => (
            <Comparison
              rows={languages.map(({ language, ...rest }) => ({
                ...rest,
                name: languageName(language),
                filter: { language },
              }))}
            />
          )}
        </Card>
      </div>
    </DrillContext>
  );
}
