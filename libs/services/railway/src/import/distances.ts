import { straightKilometres } from '../geography';
import type { Stop } from '../sandbox/tables';
import { mistake } from './feed-files';
import type { Platform } from './stations';

/** In kilometres, the likeliest first. */
const UNITS = { km: 1, m: 0.001, mi: 1.609344, ft: 0.0003048 };
export type DistanceUnit = keyof typeof UNITS;

const LONGEST_ROUTE_KILOMETRES = 10_000;
const FASTEST_KILOMETRES_AN_HOUR = 350;
// A track's length over the straight line's. The range is narrower than a mile over a kilometre, so one unit fits.
const LEAST_WINDING = 0.95;
const MOST_WINDING = 1.5;

const median = (values: number[]): number | undefined => Float64Array.from(values).sort()[values.length >> 1];

/** GTFS leaves the unit open. It is the one that fits the stops' places on the map, or else a train's speed. */
function detectUnit(routes: readonly Stop[][], platforms: ReadonlyMap<string, Platform>): DistanceUnit | undefined {
  const speeds: number[] = [];
  const windings: number[] = [];
  for (const route of routes) {
    const stops = route.filter(({ km }) => km !== null);
    for (const [index, to] of stops.slice(1).entries()) {
      const from = stops[index]!;
      const length = to.km! - from.km!;
      if (length <= 0) continue;
      speeds.push((length * 60) / Math.max(1, to.arrival - from.departure));
      const [start, end] = [from, to].map(({ stop_id }) => platforms.get(stop_id)!.point);
      if (start && end) windings.push(length / straightKilometres(start, end));
    }
  }
  const speed = median(speeds);
  if (speed === undefined) return undefined;
  const winding = median(windings) ?? 0;
  const units = (Object.keys(UNITS) as DistanceUnit[]).filter(
    (unit) => speed * UNITS[unit] <= FASTEST_KILOMETRES_AN_HOUR,
  );
  const fitsMap = (unit: DistanceUnit): boolean =>
    winding * UNITS[unit] >= LEAST_WINDING && winding * UNITS[unit] <= MOST_WINDING;
  return units.find(fitsMap) ?? units[0];
}

/** Turns each stop's `km` from the feed's unit into whole kilometres, and says which unit that was. */
export function convertDistances(
  routes: readonly Stop[][],
  platforms: ReadonlyMap<string, Platform>,
  chosen?: DistanceUnit,
): DistanceUnit | undefined {
  const unit = chosen ?? detectUnit(routes, platforms);
  for (const stop of routes.flat()) {
    if (stop.km === null) continue;
    stop.km = Math.round(stop.km * UNITS[unit ?? 'km']);
    if (stop.km > LONGEST_ROUTE_KILOMETRES) {
      const problem = `puts ${stop.station} ${stop.km} kilometres along a route, and the limit is ${LONGEST_ROUTE_KILOMETRES}.`;
      throw mistake(`${problem} Check shape_dist_traveled, or name its unit with --distance-unit.`);
    }
  }
  return unit;
}
