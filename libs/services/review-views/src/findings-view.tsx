import { Fragment, type ReactNode } from 'react';
import { Legend, SentimentChart, Stack } from './charts';
import { Card, DrillContext, Opener, Quotes, type Drill } from './drill';
import { LABELS } from './labels';
import { languageName } from './language-name';
import { IncidentsCard, ProblemsCard, RequestsCard } from './problem-views';
import type { Filter, Findings, Tally } from './shapes';
import { capitalized, count, counted, percent } from './wording';

const ASPECTS_QUOTED = 3;

function Summary({ summary }: Pick<Findings, 'summary'>): ReactNode {
  const judged = summary.reviews - summary.unknown || 1;
  const figures: [string, string, Filter][] = [
    [count(summary.reviews), summary.reviews === 1 ? 'review' : 'reviews', {}],
    ...LABELS.map((sentiment): [string, string, Filter] => [
      percent(summary[sentiment] / judged),
      sentiment,
      { sentiment },
    ]),
  ];
  const mean = summary.ratingOnly ? `mean rating, with ${count(summary.ratingOnly)} that have no text` : 'mean rating';
  if (summary.rating !== null) figures.splice(1, 0, [`${summary.rating.toFixed(2)} ★`, mean, {}]);
  if (summary.unknown) figures.push([count(summary.unknown), 'in other languages', { sentiment: 'unknown' }]);
  return (
    <div className="figures across">
      {figures.map(([value, name, filter]) => (
        <Opener key={name} filter={filter} title={`${value} ${name}`} className={`figure ${filter.sentiment ?? ''}`}>
          <strong>{value}</strong> {name}
        </Opener>
      ))}
    </div>
  );
}

function PraiseCard({ praise }: Pick<Findings, 'praise'>): ReactNode {
  return (
    <Card title="What customers praise">
      <ul className="themes">
        {praise.map(({ category, reviews, wordings }) => (
          <li key={category}>
            <Opener filter={{ category, label: 'positive' }} title={`${category}: praise`}>
              {count(reviews)}
            </Opener>
            <span>
              <strong>{capitalized(category)}</strong>
              {wordings.map((wording, index) => (
                <Fragment key={index}>
                  {index ? ', ' : ': '}
                  <q dir="auto">{wording}</q>
                </Fragment>
              ))}
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function AspectsCard({ aspects }: Pick<Findings, 'aspects'>): ReactNode {
  const whole = Math.max(...aspects.map(({ negative, neutral, positive }) => negative + neutral + positive));
  return (
    <Card title="Aspects: the things that reviews name">
      <div className="ranking">
        <small>Aspect</small>
        <small>Complaints</small>
        <small>{aspects[0]!.starsLost !== null && 'Stars lost'}</small>
        <small>All opinions</small>
        {aspects.map(({ category, starsLost, ...counts }, index) => {
          const complaints = { category, label: 'negative' } as const;
          return (
            <Fragment key={category}>
              <strong>{category}</strong>
              <Opener filter={complaints} title={`${category}: complaints`}>
                {count(counts.negative)}
              </Opener>
              <span className="numeric">{starsLost?.toFixed(2)}</span>
              <Stack counts={counts} whole={whole} name={category} labelFilter={(label) => ({ category, label })} />
              {index < ASPECTS_QUOTED && <Quotes filter={complaints} count={1} />}
            </Fragment>
          );
        })}
      </div>
      <Legend />
    </Card>
  );
}

function TalliesCard({
  title,
  rows,
}: {
  title: string;
  rows: (Tally & { name: string; filter: Filter })[];
}): ReactNode {
  return (
    rows.length > 0 && (
      <Card title={title}>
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
              <span className="numeric">{tally.rating?.toFixed(2)}</span>
              {tally.unknown === tally.reviews ? (
                <small>Not covered</small>
              ) : (
                <Stack counts={tally} name={name} labelFilter={(sentiment) => ({ ...filter, sentiment })} />
              )}
            </Fragment>
          ))}
        </div>
      </Card>
    )
  );
}

function MismatchCard({ mismatches }: Pick<Findings['summary'], 'mismatches'>): ReactNode {
  const title = 'Stars and words that disagree';
  return (
    <Card title={title}>
      <p>
        <Opener filter={{ mismatch: true }} title={title}>
          {counted(mismatches, 'review')}
        </Opener>{' '}
        with four or five stars and unhappy words, or one or two stars and happy ones.
      </p>
      <Quotes filter={{ mismatch: true }} count={1} />
    </Card>
  );
}

export function FindingsView({ findings, drill }: { findings: Findings; drill: Drill }): ReactNode {
  const { summary, trend, aspects, praise, products, languages } = findings;
  return (
    <DrillContext value={drill}>
      <div className="findings">
        <Summary summary={summary} />
        <IncidentsCard {...findings} />
        <ProblemsCard {...findings} />
        <RequestsCard {...findings} />
        {praise.length > 0 && <PraiseCard praise={praise} />}
        {aspects.length > 0 && <AspectsCard aspects={aspects} />}
        <div className="pile">
          {trend.length > 0 && (
            <Card title="Sentiment over time">
              <SentimentChart trend={trend} />
              <Legend />
              {summary.undated > 0 && <small>Reviews with no date are left out: {count(summary.undated)}.</small>}
            </Card>
          )}
          <TalliesCard
            title="Most reviewed products"
            rows={products.map(({ product, ...rest }) => ({ ...rest, name: product, filter: { product } }))}
          />
          <TalliesCard
            title="Languages"
            rows={languages.map((each) => ({
              ...each,
              name: languageName(each.language),
              filter: { language: each.language },
            }))}
          />
          {summary.mismatches > 0 && <MismatchCard {...summary} />}
        </div>
      </div>
    </DrillContext>
  );
}
