import { addDays, DAY_MINUTES, daysFrom, minutesBetween, timeOn, wholeDays } from '../clock';
import type { Input } from '../railway';
import { startsOn } from './calendar';
import type { Stop } from './tables';
import { findStretch, type Stretch, type Trip } from './timetable';

/** One journey of a train from end to end. `index` counts the runs of its day, and `start` is minutes into that day. */
export type Run = {
  readonly trip: Trip;
  readonly startDate: string;
  readonly index: number;
  readonly start: number;
  readonly shift: number;
};

/** In minutes. */
export type Delay = { readonly arrival: number; readonly departure: number };

/** What a trip update means for one run. */
export type Report = {
  /** Passengers are told of a cancelled run; a deleted one is as if it had never been planned. */
  readonly withdrawn?: 'cancelled' | 'deleted';
  readonly skipped: ReadonlySet<Stop>;
  /** Only where the feed predicts one, in the order of the stops. */
  readonly delays: ReadonlyMap<Stop, Delay>;
  /** The stops before the first that the feed speaks of, which the train has usually passed. */
  readonly unmentioned: ReadonlySet<Stop>;
};

/** What a realtime feed says of a run. */
export type Reports = (run: Run) => Report | undefined;

/** `departure` is minutes into the day of boarding. */
export type Boarding = Stretch & { readonly run: Run; readonly departure: number };

const DAYS_AHEAD = 7;

export const timeInRun = ({ startDate, shift }: Run, minutes: number): string => timeOn(startDate, minutes + shift);

/** In order of departure. */
export function runsOn(trips: readonly Trip[], startDate: string): Run[] {
  return trips
    .filter(({ calendar }) => startsOn(startDate, calendar))
    .flatMap((trip) => trip.shifts.map((shift) => ({ trip, shift, start: trip.stops[0]!.departure + shift })))
    .sort((left, right) => left.start - right.start)
    .map((run, index) => ({ ...run, startDate, index }));
}

/** The runs that may be on their way on `date`, and those that start in the `daysAhead` after it. */
export function runsAround(trips: readonly Trip[], date: string, daysAhead = DAYS_AHEAD): Run[] {
  const longest = trips.reduce((most, { stops, shifts }) => Math.max(most, stops.at(-1)!.arrival + shifts.at(-1)!), 0);
  // One more day than the route takes, for a late train.
  const daysBack = wholeDays(longest) + 1;
  return daysFrom(addDays(date, -daysBack), daysBack + 1 + daysAhead).flatMap((day) => runsOn(trips, day));
}

/** The runs that one can board on a date, in order. None is cancelled, or skips either station. */
export function boardings(
  trips: readonly Trip[],
  journey: Pick<Input<'offers'>, 'origin' | 'destination' | 'date'>,
  reports: Reports,
): Boarding[] {
  return runsAround(trips, journey.date, 0)
    .flatMap((run) => {
      const report = reports(run);
      const served = run.trip.stops.filter((stop) => !report?.skipped.has(stop));
      const stretch = report?.withdrawn ? undefined : findStretch(served, journey);
      if (!stretch) return [];
      const departure = minutesBetween(timeOn(journey.date, 0), timeInRun(run, stretch.from.departure));
      return departure >= 0 && departure < DAY_MINUTES ? [{ ...stretch, run, departure }] : [];
    })
    .sort((left, right) => left.departure - right.departure);
}
