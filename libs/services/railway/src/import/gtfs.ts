import type { Calendar } from '../sandbox/calendar';
import { isHalt } from '../sandbox/timetable';
import { readCalendars } from './calendars';
import { convertDistances, type DistanceUnit } from './distances';
import { known, mistake, withFeed, type FeedReader } from './feed-files';
import { ROWS, type Row } from './rows';
import type { Timetable, TripRecord } from './save';
import { readStations } from './stations';
import { applyFrequencies, orderStops } from './stop-times';

type FeedTrip = Omit<TripRecord, 'stops' | 'headways'> & { calls: Row<'call'>[]; frequencies: Row<'frequency'>[] };

const INDIA_TIME = /^(?:Asia\/(?:Kolkata|Calcutta|Colombo)|IST)$/i;
// Tram, metro, rail, cable tram, funicular and monorail, then the extended types of rail, urban rail and tram.
const RAIL_TYPE = /^(?:[01257]|12|[149]\d\d)$/;

async function checkTimeZone(read: FeedReader): Promise<void> {
  for await (const { agency_timezone: zone } of read('agency', ROWS.agency)) {
    if (zone && !INDIA_TIME.test(zone)) throw mistake(`gives its times in ${zone}. Give them in Asia/Kolkata.`);
  }
}

/** Trips by their id; null for one that is not by rail. */
async function readTrips(read: FeedReader, calendars: Map<string, Calendar>): Promise<Map<string, FeedTrip | null>> {
  const routes = new Map<string, Row<'route'>>();
  for await (const route of read('routes', ROWS.route)) routes.set(route.route_id, route);
  const trips = new Map<string, FeedTrip | null>();
  const numbers = new Set<string>();
  for await (const { trip_id: id, route_id, service_id, trip_short_name } of read('trips', ROWS.trip)) {
    const { route_short_name, route_long_name, route_type } = known(routes, 'route', route_id);
    if (trips.has(id)) throw mistake(`lists the trip "${id}" twice. Give each trip an id of its own.`);
    if (route_type && !RAIL_TYPE.test(route_type)) {
      trips.set(id, null);
      continue;
    }
    // A spreadsheet drops a special train's leading zero.
    const written = [trip_short_name, route_short_name, route_id].find((name) => /^\d{1,5}$/.test(name ?? ''));
    const train = written?.padStart(5, '0');
    // A short number that the trips of a route share is that of a line, and of no train.
    if (!train || (numbers.has(train) && written !== trip_short_name && written!.length < 4)) {
      throw mistake(`gives the trip "${id}" no train number of its own. Put five digits in trip_short_name.`);
    }
    numbers.add(train);
    const calendar = known(calendars, 'service', service_id);
    trips.set(id, { train, id, name: route_long_name ?? train, calendar, calls: [], frequencies: [] });
  }
  return trips;
}

export function readGtfs(
  path: string,
  unit?: DistanceUnit,
): Promise<Timetable & { distanceUnit?: DistanceUnit; otherTrips: number }> {
  return withFeed(path, async (read) => {
    await checkTimeZone(read);
    const { stations, platforms } = await readStations(read);
    const { calendars, until } = await readCalendars(read);
    const listed = await readTrips(read, calendars);
    for await (const call of read('stop_times', ROWS.call)) {
      // A call on demand has a window, and no time at which one could be told to board.
      if (!call.start_pickup_drop_off_window) known(listed, 'trip', call.trip_id)?.calls.push(call);
    }
    for await (const row of read('frequencies', ROWS.frequency))
      known(listed, 'trip', row.trip_id)?.frequencies.push(row);

    const byRail = [...listed.values()].filter((trip) => trip !== null);
    const trips = byRail.flatMap(({ calls, frequencies, ...trip }) => {
      const stops = orderStops(trip.id, calls, platforms);
      if (stops.filter(isHalt).length < 2) return [];
      return { ...trip, stops, headways: applyFrequencies(trip.id, stops, frequencies) };
    });
    if (!trips.length) throw mistake('has no trip by rail with two stops. Check route_type and stop_times.txt.');
    const routes = trips.map(({ stops }) => stops);
    const distanceUnit = convertDistances(routes, platforms, unit);
    return { stations, trips, until, distanceUnit, otherTrips: listed.size - byRail.length };
  });
}
