import { localTime, minutesBetween } from '../clock';
import { timeInRun, type Delay, type Report, type Run } from './runs';
import type { Stop } from './tables';
import { isHalt } from './timetable';
import { STOP, TRIP, type StopEvent, type StopUpdate, type TripUpdate } from './trip-updates';

/** Updates come in the order of the stops, which tells apart two calls at one `stop_id`. */
function matchStops(stops: readonly Stop[], updates: readonly StopUpdate[]): Map<Stop, StopUpdate> {
  const matched = new Map<Stop, StopUpdate>();
  let previous = -1;
  for (const update of updates) {
    const { sequence, stopId } = update;
    const named = stops.filter((stop) =>
      sequence === undefined ? stop.stop_id === stopId : stop.position === sequence,
    );
    const stop = named.find(({ position }) => position > previous) ?? named[0];
    if (!stop) continue;
    matched.set(stop, update);
    previous = stop.position;
  }
  return matched;
}

export function readUpdate(update: TripUpdate, run: Run): Report {
  function minutesLate(event: StopEvent | undefined, scheduled: number): number | undefined {
    if (event?.time) return minutesBetween(timeInRun(run, scheduled), localTime(new Date(event.time * 1000)));
    return event?.delay === undefined ? undefined : Math.round(event.delay / 60);
  }
  const { stops } = run.trip;
  const matched = matchStops(stops, update.stops ?? []);
  const skipped = new Set<Stop>();
  const unmentioned = new Set<Stop>();
  const delays = new Map<Stop, Delay>();
  // A delay holds for the following stops, skipped ones too, until an update replaces it or predicts nothing.
  let carried = minutesLate({ delay: update.delay }, 0);
  let isMentioned = carried !== undefined;
  for (const stop of stops) {
    const own = matched.get(stop);
    if (own?.relationship === STOP.skipped) skipped.add(stop);
    else if (own) {
      const predicted = own.relationship === STOP.noData ? {} : own;
      const arrival = minutesLate(predicted.arrival, stop.arrival);
      const departure = minutesLate(predicted.departure, stop.departure) ?? arrival;
      if (departure !== undefined) {
        const latestArrival = departure + stop.departure - stop.arrival;
        delays.set(stop, { arrival: arrival ?? Math.min(carried ?? departure, latestArrival), departure });
      }
      carried = departure;
      isMentioned = true;
    } else if (carried !== undefined) delays.set(stop, { arrival: carried, departure: carried });
    else if (!isMentioned) unmentioned.add(stop);
  }

  const { relationship } = update.trip;
  const halts = stops.filter((stop) => isHalt(stop) && !skipped.has(stop));
  const isCancelled = relationship === TRIP.cancelled || halts.length < 2;
  const withdrawn = relationship === TRIP.deleted ? 'deleted' : isCancelled ? 'cancelled' : undefined;
  return { withdrawn, skipped, delays, unmentioned };
}
