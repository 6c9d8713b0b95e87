import { DAY_MINUTES } from '../clock';
import { countDepartures, type Headway } from '../sandbox/headways';
import type { Stop } from '../sandbox/tables';
import { known, mistake } from './feed-files';
import type { Row } from './rows';
import type { Platform } from './stations';

const NOT_AVAILABLE = '1';
const APPROXIMATE = '0';
const EXACT = '1';
const MOST_DEPARTURES = DAY_MINUTES;

/** Times the stops between two timed ones: by distance if all have one, and else evenly. */
function interpolate(stops: Stop[]): void {
  const first = stops[0]!;
  const last = stops.at(-1)!;
  const isMeasured =
    stops.every(({ km }, index) => km !== null && km >= (stops[index - 1]?.km ?? 0)) && last.km! > first.km!;
  for (const [index, stop] of stops.slice(1, -1).entries()) {
    const share = isMeasured ? (stop.km! - first.km!) / (last.km! - first.km!) : (index + 1) / (stops.length - 1);
    stop.arrival = stop.departure = first.departure + Math.round(share * (last.arrival - first.departure));
    stop.estimated = 1;
  }
}

/** A trip's stops in order, each with its times. `km` is still in the feed's unit. */
export function orderStops(trip: string, calls: Row<'call'>[], platforms: ReadonlyMap<string, Platform>): Stop[] {
  calls.sort((left, right) => left.stop_sequence - right.stop_sequence);
  // Some exporters write 0 for every stop, which then tells none from the others.
  const hasTimepoints = calls.some(({ timepoint }) => timepoint !== APPROXIMATE);
  const stops = calls.map(({ stop_id = '', ...call }): Stop => {
    const { station, code } = known(platforms, 'stop', stop_id);
    const arrival = call.arrival_time ?? call.departure_time ?? NaN;
    return {
      position: call.stop_sequence,
      stop_id,
      station,
      platform: code,
      arrival,
      departure: call.departure_time ?? arrival,
      km: call.shape_dist_traveled ?? null,
      estimated: Number(hasTimepoints && call.timepoint === APPROXIMATE),
      boarding: Number(call.pickup_type !== NOT_AVAILABLE),
      alighting: Number(call.drop_off_type !== NOT_AVAILABLE),
    };
  });

  let timed = 0;
  for (const [index, { position, station, arrival }] of stops.entries()) {
    if (position === stops[index - 1]?.position || arrival < stops[timed]!.arrival) {
      const problem = `repeats a stop or goes back in time at ${station} in the trip "${trip}".`;
      throw mistake(`${problem} Write 01:30 on the next day as 25:30.`);
    }
    if (!Number.isNaN(arrival)) {
      if (index > timed + 1) interpolate(stops.slice(timed, index + 1));
      timed = index;
    } else if (index === 0 || index === stops.length - 1) {
      throw mistake(`has no time at ${station} in the trip "${trip}". Give one for the first and the last stop.`);
    }
  }
  return stops;
}

/** A repeated trip's stop times give only the time between its stops, so they are moved to its first departure. */
export function applyFrequencies(trip: string, stops: Stop[], frequencies: Row<'frequency'>[]): Headway[] {
  if (!frequencies.length) return [];
  const headways = frequencies.map((row) => ({ start: row.start_time, end: row.end_time, interval: row.headway_secs }));
  if (headways.some(({ start, end }) => end <= start)) {
    throw mistake(
      `ends a frequency of the trip "${trip}" no later than it starts. Write 01:30 on the next day as 25:30.`,
    );
  }
  const departures = headways.reduce((total, headway) => total + countDepartures(headway), 0);
  if (departures > MOST_DEPARTURES) {
    throw mistake(
      `repeats the trip "${trip}" ${departures} times a day, and the limit is ${MOST_DEPARTURES}. Check headway_secs.`,
    );
  }
  const shift = Math.floor(Math.min(...headways.map(({ start }) => start)) / 60) - stops[0]!.departure;
  const isExact = frequencies.every(({ exact_times }) => exact_times === EXACT);
  for (const stop of stops) {
    stop.arrival = Math.max(0, stop.arrival + shift);
    stop.departure += shift;
    if (!isExact) stop.estimated = 1;
  }
  return headways;
}
