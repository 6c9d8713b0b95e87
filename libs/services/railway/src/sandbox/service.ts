import { addDays } from '../clock';
import type { Leg } from '../model';
import { futureStart, usualWeekdays, type Calendar } from './calendar';

/** A departure that is `days` after the day on which its train starts. */
export type Timing = {
  readonly calendar: Calendar;
  readonly days: number;
  readonly departure: number;
  readonly arrival: number;
};

export const WEEK_DAYS = 7;

const distinct = (numbers: number[]): number[] => [...new Set(numbers)].sort((left, right) => left - right);

/** Sums up a train's timings in one week, of which `shown` are those of the day that is described. */
export function describeService(
  week: readonly Timing[],
  shown: readonly Timing[],
  today: string,
): Pick<Leg, 'weekdays' | 'from' | 'departures' | 'varies'> {
  const weekdays = week.flatMap(({ calendar, days }) =>
    usualWeekdays(calendar, today).map((weekday) => ((weekday - 1 + days) % WEEK_DAYS) + 1),
  );
  const starts = week.map(({ calendar, days }) => {
    const start = futureStart(calendar, today);
    return start && addDays(start, days);
  });
  const departures = distinct(shown.map(({ departure }) => departure));
  const countTimes = (timings: readonly Timing[]): number =>
    new Set(timings.map(({ departure, arrival }) => `${departure} ${arrival}`)).size;
  return {
    weekdays: distinct(weekdays),
    from: starts.every(Boolean) ? starts.sort()[0] : undefined,
    departures: departures.length > 1 ? departures : undefined,
    varies: countTimes(week) > countTimes(shown) || undefined,
  };
}
