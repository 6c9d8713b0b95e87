import { addDays, counted, days, DrillContext, Opener, percent, problemName } from '@bolchal/review-views';
import type { Comparison } from '@bolchal/review-views';
import { keepPreviousData } from '@tanstack/react-query';
import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useCall } from '../data/queries';
import { Empty, ErrorNote, Loading } from '../ui/feedback';
import { Card } from '../ui/page';
import { DayField } from './filters';
import { usePart, type TabProps } from './findings-tab';
import { SET } from './routes';

const DAYS_IN_PERIOD = 14;
const ENDS = { since: 'From', until: 'To', versusFrom: 'Against, from', versusTo: 'Against, to' };

function Cell({ problem, complaints, period }: { problem: string; complaints: number; period: Comparison['period'] }) {
  const { from, to, reviews } = period;
  return (
    <td className="numeric">
      <Opener filter={{ problem, from, to }} title={`${problemName(problem)}, ${days(from, to)}`}>
        {complaints}
      </Opener>{' '}
      ({percent(complaints / reviews || 0)})
    </td>
  );
}

function Table({ period, versus, problems }: Comparison): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th>Problem</th>
          {[period, versus].map(({ from, to, reviews, rating }, index) => (
            <th key={index} className="numeric">
              {days(from, to)}
              <br />
              <Opener filter={{ from, to }} title={days(from, to)}>
                {counted(reviews, 'review')}
              </Opener>
              {rating !== null && `, ${rating.toFixed(2)} ★`}
            </th>
          ))}
          <th>Change</th>
        </tr>
      </thead>
      <tbody>
        {problems.map(({ type, reviews, versus: before, isBeyondChance }) => {
          const hasRisen = reviews / period.reviews > before / versus.reviews;
          return (
            <tr key={type}>
              <td>{problemName(type)}</td>
              <Cell problem={type} complaints={reviews} period={period} />
              <Cell problem={type} complaints={before} period={versus} />
              <td>
                {isBeyondChance ? (
                  <span className={hasRisen ? 'badge negative' : 'badge positive'}>{hasRisen ? '▲ Up' : '▼ Down'}</span>
                ) : (
                  <small>Within chance</small>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Periods({ set, filter, open, last }: TabProps & { last: string }): ReactNode {
  const [params, setParams] = useSearchParams();
  const chosen = {
    since: params.get('since') ?? addDays(last, 1 - DAYS_IN_PERIOD),
    until: params.get('until') ?? last,
    versusFrom: params.get('versusFrom') ?? addDays(last, 1 - 2 * DAYS_IN_PERIOD),
    versusTo: params.get('versusTo') ?? addDays(last, -DAYS_IN_PERIOD),
  };
  const { since: from, until: to, ...versus } = chosen;
  const isInOrder = from <= to && versus.versusFrom <= versus.versusTo;
  const { data, error, refetch } = useCall(
    `GET ${SET}/comparison`,
    { params: { set }, query: { ...filter, from, to, ...versus } },
    { placeholderData: keepPreviousData, enabled: isInOrder },
  );
  const choose = (end: string, day?: string): void =>
    void (day && setParams({ ...Object.fromEntries(params), [end]: day }, { replace: true }));
  return (
    <Card title="Two periods">
      <div className="review-fields">
        {Object.entries(ENDS).map(([end, label]) => (
          <DayField
            key={end}
            label={label}
            day={chosen[end as keyof typeof ENDS]}
            onChange={(day) => choose(end, day)}
          />
        ))}
      </div>
      <ErrorNote error={error} onRetry={refetch} />
      {!isInOrder && <p className="notice amber">A period cannot end before it starts.</p>}
      {data && isInOrder && (
        <DrillContext value={{ open }}>
          <div className="findings">
            <div className="across">
              <Table {...data} />
            </div>
          </div>
        </DrillContext>
      )}
    </Card>
  );
}

/** At first it shows the last two weeks against the two before. */
export function ComparisonTab(props: TabProps): ReactNode {
  const { data, error, refetch } = usePart(props.set, 'overview');
  const last = data?.trend?.at(-1)?.to;
  if (!data) return error ? <ErrorNote error={error} onRetry={refetch} /> : <Loading />;
  return last ? <Periods {...props} last={last} /> : <Empty icon={CalendarX} title="These reviews have no dates" />;
}
