import type { ReactNode } from 'react';
import { ProblemChart } from './charts';
import { Card, Opener, Quotes } from './drill';
import { problemName } from './problem-names';
import type { Alert, Change, Filter, Findings, Place, ProblemFinding, Topic } from './shapes';
import { capitalized, count, counted, days, during, percent, timesAsCommon } from './wording';

type Context = Pick<Findings, 'summary' | 'topics' | 'places'>;

const IN_DETAIL = 6;
const FEWEST_FOR_DETAIL = 5;
const LEAST_COST = 0.005;

function describeChange({ kind, from, to, complaints, reviews, usual }: Change): string {
  const share = complaints / reviews;
  if (kind === 'fall') return `down from ${percent(share)} to ${percent(usual)} after ${days(to)}`;
  const times = timesAsCommon(share, usual);
  return kind === 'rise' ? `${times} since ${days(from)}` : `${times} ${during(from, to)}, and lower since`;
}

function ChangeNote({ type, change }: ProblemFinding): ReactNode {
  if (!change || change === 'steady') return change;
  const title = `${problemName(type)}, ${days(change.from, change.to)}`;
  return (
    <Opener
      filter={{ problem: type, from: change.from, to: change.to }}
      title={title}
      className={`number ${change.kind}`}
    >
      {describeChange(change)}
    </Opener>
  );
}

function PlaceNote({ problem, column, value, reviews, share, elsewhere }: Place): ReactNode {
  const name = column ? `${column} ${value}` : value;
  const filter: Filter = column ? { problem, fields: { [column]: value } } : { problem, product: value };
  return (
    <p>
      Gathers in <strong>{name}</strong>:{' '}
      <Opener filter={filter} title={`${problemName(problem)}, ${name}`}>
        {counted(reviews, 'review')}
      </Opener>
      , or {percent(share)} of those there, against {percent(elsewhere)} elsewhere.
    </p>
  );
}

function Themes({ topics }: { topics: readonly Topic[] }): ReactNode {
  return (
    topics.length > 0 && (
      <ul className="themes">
        {topics.map(({ topic, problem, title, reviews }) => (
          <li key={topic}>
            <Opener filter={{ problem, topic }} title={`Like “${title}”`}>
              {count(reviews)}
            </Opener>
            <span>
              like <q dir="auto">{title}</q>
            </span>
          </li>
        ))}
      </ul>
    )
  );
}

function ProblemCount({ type, reviews, children }: ProblemFinding & { children?: ReactNode }): ReactNode {
  return (
    <Opener filter={{ problem: type }} title={problemName(type)}>
      {children ?? count(reviews)}
    </Opener>
  );
}

function ProblemDetail({ problem, summary, topics, places }: Context & { problem: ProblemFinding }): ReactNode {
  const { type, reviews, starsLost, change } = problem;
  const place = places.find((each) => each.problem === type);
  return (
    <li>
      <h3>{problemName(type)}</h3>
      <p>
        <ProblemCount {...problem}>{counted(reviews, 'review')}</ProblemCount> ({percent(reviews / summary.reviews)})
        {change && ', '}
        <ChangeNote {...problem} />
        {starsLost! >= LEAST_COST && `, costing ${starsLost!.toFixed(2)}\u00a0stars`}.
      </p>
      {place && <PlaceNote {...place} />}
      <ProblemChart {...problem} />
      <Themes topics={topics.filter((topic) => topic.problem === type)} />
      <Quotes filter={{ problem: type }} />
    </li>
  );
}

function LesserProblems({ problems, topics, places }: Context & Pick<Findings, 'problems'>): ReactNode {
  const isRated = problems.some(({ starsLost }) => starsLost !== null);
  const isDated = problems.some(({ change }) => change);
  return (
    <table>
      <thead>
        <tr>
          <th>Other problems</th>
          <th className="numeric">Reviews</th>
          {isRated && <th className="numeric">Stars lost</th>}
          {isDated && <th>Trend</th>}
        </tr>
      </thead>
      <tbody>
        {problems.map((problem) => {
          const place = places.find((each) => each.problem === problem.type);
          return (
            <tr key={problem.type}>
              <td>
                <strong>{problemName(problem.type)}</strong>
                {place && <PlaceNote {...place} />}
                <Themes topics={topics.filter((topic) => topic.problem === problem.type).slice(0, 1)} />
              </td>
              <td className="numeric">
                <ProblemCount {...problem} />
              </td>
              {isRated && <td className="numeric">{problem.starsLost!.toFixed(2)}</td>}
              {isDated && (
                <td>
                  <ChangeNote {...problem} />
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function ProblemsCard({ problems, ...context }: Context & Pick<Findings, 'problems'>): ReactNode {
  if (!problems.length) return null;
  const order = problems[0]!.starsLost === null ? 'the commonest first' : 'by the stars that they cost';
  const isSmall = ({ reviews }: ProblemFinding): boolean => reviews < Math.min(FEWEST_FOR_DETAIL, problems[0]!.reviews);
  const firstSmall = problems.findIndex(isSmall);
  const detailed = firstSmall < 0 ? IN_DETAIL : Math.min(IN_DETAIL, firstSmall);
  return (
    <Card title={`Problems, ${order}`} isWide>
      <ol className="problems">
        {problems.slice(0, detailed).map((problem) => (
          <ProblemDetail key={problem.type} problem={problem} {...context} />
        ))}
      </ol>
      {problems.length > detailed && <LesserProblems problems={problems.slice(detailed)} {...context} />}
    </Card>
  );
}

export function RequestsCard({ requests, topics }: Pick<Findings, 'requests' | 'topics'>): ReactNode {
  return (
    requests && (
      <Card title="What customers ask for">
        <p>
          A new function or a change is asked for in{' '}
          <ProblemCount {...requests}>{counted(requests.reviews, 'review')}</ProblemCount>
          {requests.change && ', '}
          <ChangeNote {...requests} />.
        </p>
        <Themes topics={topics.filter(({ problem }) => problem === requests.type)} />
        <Quotes filter={{ problem: requests.type }} count={4} />
      </Card>
    )
  );
}

function Incident({ problem, category, from, to, negative, reviews, usual, isOngoing, alongside }: Alert): ReactNode {
  const name = problem ? problemName(problem) : `Complaints about ${category}`;
  const filter: Filter = problem ? { problem, from, to } : { category, label: 'negative', from, to };
  return (
    <li>
      <p>
        <strong>{name}</strong>: {timesAsCommon(negative / reviews, usual)}{' '}
        <strong>{isOngoing ? `since ${days(from)}` : during(from, to)}</strong>.{' '}
        <Opener filter={filter} title={`${name}, ${days(from, to)}`}>
          {counted(negative, 'review')}
        </Opener>
        , or {percent(negative / reviews)}, against {percent(usual)} on other days.{' '}
        {alongside.length > 0 &&
          capitalized(`also up in these reviews: ${alongside.map(problemName).join('; ').toLowerCase()}.`)}
      </p>
      <Quotes filter={filter} />
    </li>
  );
}

export function IncidentsCard({ alerts }: Pick<Findings, 'alerts'>): ReactNode {
  return (
    alerts.length > 0 && (
      <Card title="Incidents" isWide>
        <ul className="incidents">
          {alerts.map((alert) => (
            <Incident key={[alert.problem, alert.category, alert.from].join()} {...alert} />
          ))}
        </ul>
      </Card>
    )
  );
}
