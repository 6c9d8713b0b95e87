import type { Position } from '../model';
import { timeInRun, type Run, type Report } from './runs';
import type { Stop } from './tables';
import { isHalt } from './timetable';

type Moment = 'arrival' | 'departure';

/** Where a run is at `now`: by the timetable, and by the feed's report where there is one. */
export function locateRun(run: Run, now: string, report?: Report): Position {
  const halts = run.trip.stops.filter(isHalt);
  const skipped = report?.withdrawn ? [] : halts.filter((stop) => report?.skipped.has(stop));
  const stops = halts.filter((stop) => !skipped.includes(stop));
  const last = stops.length - 1;
  // Feeds drop the stops that a train has passed, which are taken to be as late as the first that is left.
  const [firstDelay] = report?.delays.values() ?? [];
  const delay = (stop: Stop, moment: Moment): number | undefined =>
    report?.unmentioned.has(stop) ? firstDelay?.arrival : report?.delays.get(stop)?.[moment];
  const time = (stop: Stop, moment: Moment): string => timeInRun(run, stop[moment] + (delay(stop, moment) ?? 0));
  const call = (stop: Stop, moment: Moment): Position['next'] => ({
    station: stop.station,
    at: time(stop, moment),
    ...(stop.estimated && { estimated: true }),
  });

  const leaving = (index: number): Moment => (index === last ? 'arrival' : 'departure');
  const hasLeft = stops.map((stop, index) => time(stop, leaving(index)) <= now);
  // A stop without a prediction is not passed while an earlier one is still awaited.
  const awaited = stops.findIndex((stop, index) => !hasLeft[index] && report?.delays.has(stop));
  const left = stops.findLastIndex(
    (stop, index) => hasLeft[index] && (awaited < 0 || index < awaited || report?.delays.has(stop)),
  );
  const coming = left < 0 ? 'departure' : 'arrival';
  const next = stops[left + 1];
  return {
    startDate: run.startDate,
    cancelled: report?.withdrawn === 'cancelled',
    left: left < 0 ? undefined : call(stops[left]!, leaving(left)),
    next: next && call(next, coming),
    delayMinutes: delay(next ?? stops[last]!, coming),
    ...(skipped.length && { skipped: skipped.map(({ station }) => station) }),
  };
}

/** The index of the newest run that is under way; else of the next or last one of `day`, or of the first after it. */
export function currentRun(positions: readonly Position[], day: string): number {
  const choices = [
    positions.findLastIndex(({ left, next }) => left && next),
    positions.findIndex(({ left, startDate }) => !left && startDate <= day),
    positions.findLastIndex(({ startDate }) => startDate === day),
    positions.findIndex(({ startDate }) => startDate > day),
  ];
  return choices.find((index) => index >= 0) ?? -1;
}
