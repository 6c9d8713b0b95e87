import { addDays, timeOn, wholeDays } from '../clock';
import type { Position } from '../model';
import { Refusal, type Input } from '../railway';
import { startsOn } from './calendar';
import type { Context } from './context';
import type { Report, Reports } from './realtime';
import { loadTrain, type StoredTrain } from './timetable';

const DAYS_AHEAD = 7;

function positionOn({ stops }: StoredTrain, startDate: string, now: string, report?: Report): Position {
  const delays = report?.delays ?? [];
  // Feeds drop the stops that a train has passed, so it has left those before the first one that they name.
  const firstReported = delays.findIndex((delay) => delay !== undefined);
  const timeAt = (index: number, moment: 'arrival' | 'departure'): string =>
    timeOn(startDate, stops[index]![moment] + (delays[index] ?? (index < firstReported ? delays[firstReported]! : 0)));
  const last = stops.length - 1;
  const leaves = (index: number): string => timeAt(index, index === last ? 'arrival' : 'departure');
  const left = stops.findLastIndex((_, index) => leaves(index) <= now);
  const next = left + 1;
  return {
    startDate,
    cancelled: report?.cancelled ?? false,
    left: left < 0 ? undefined : { station: stops[left]!.station, at: leaves(left) },
    next:
      left === last ? undefined : { station: stops[next]!.station, at: timeAt(next, next ? 'arrival' : 'departure') },
    delayMinutes: next < firstReported ? delays[firstReported] : delays[Math.min(next, last)],
  };
}

export async function position({ db, now }: Context, asked: Input<'position'>, reports: Reports): Promise<Position> {
  const train = await loadTrain(db, asked.train);
  const today = now.slice(0, 10);
  // One more day than the route takes, for a late train.
  const daysBack = wholeDays(train.stops.at(-1)!.arrival) + 1;
  const nearby = Array.from({ length: daysBack + DAYS_AHEAD + 1 }, (_, index) => addDays(today, index - daysBack));
  const startDates = nearby.filter((date) => startsOn(date, train.calendar));

  /** The newest run that is under way; else today's, or the next. */
  function nearest(runs: Position[]): Position | undefined {
    return runs.findLast(({ left, next }) => left && next) ?? runs.find(({ startDate }) => startDate >= today);
  }
  const current = nearest(startDates.map((date) => positionOn(train, date, now)))?.startDate;
  const reported = (date: string): Position => positionOn(train, date, now, reports(train, date, date === current));
  const found = asked.startDate
    ? startsOn(asked.startDate, train.calendar) && reported(asked.startDate)
    : nearest(startDates.map(reported));
  if (!found) throw new Refusal('not_running');
  return found;
}
