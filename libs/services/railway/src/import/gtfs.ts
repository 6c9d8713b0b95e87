import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { minutesOf } from '../clock';
import { stationCode } from '../model';
import type { Calendar } from '../sandbox/calendar';
import { withFeed, type FeedReader } from './feed-files';
import type { Timetable } from './save';

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;
const LONGEST_ROUTE_KILOMETRES = 10_000;

const text = z.string('This column needs a value');
const optional = text.optional();
const number = text.transform(Number).pipe(z.number('Write a number, with a point for decimals').nonnegative());
const time = text.transform(minutesOf).pipe(z.int('Write a time as HH:MM:SS')).optional();
const day = text
  .transform((written) => written.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'))
  .pipe(z.iso.date('Write a date as YYYYMMDD'));

const ROWS = {
  stop: z.object({ stop_id: text, stop_code: optional, stop_name: optional }),
  route: z.object({ route_id: text, route_short_name: optional, route_long_name: optional }),
  trip: z.object({ trip_id: text, route_id: text, service_id: text, trip_short_name: optional }),
  service: z
    .object({ service_id: text, start_date: day, end_date: day })
    .and(z.object(Object.fromEntries(WEEKDAYS.map((name) => [name, z.enum(['0', '1'])])))),
  exception: z.object({ service_id: text, date: day, exception_type: z.enum(['1', '2']) }),
  info: z.object({ feed_end_date: day.optional() }),
  call: z.object({
    trip_id: text,
    stop_id: text,
    stop_sequence: number.pipe(z.int().max(2 ** 31 - 1)),
    arrival_time: time,
    departure_time: time,
    pickup_type: optional,
    drop_off_type: optional,
    shape_dist_traveled: number
      .pipe(z.number().max(LONGEST_ROUTE_KILOMETRES, 'Give distances in kilometres'))
      .optional(),
  }),
};

const mistake = (problem: string): BolchalError => new BolchalError('invalid_input', `The feed ${problem}`);

function known<Value>(values: ReadonlyMap<string, Value>, kind: string, id: string): Value {
  const value = values.get(id);
  if (value === undefined)
    throw mistake(`uses the ${kind} "${id}", which it does not list. Add it, or remove its rows.`);
  return value;
}

async function readCalendars(read: FeedReader): Promise<{ calendars: Map<string, Calendar>; until?: string }> {
  const services = [];
  for await (const service of read('calendar', ROWS.service)) services.push(service);
  const dates = services.flatMap(({ start_date, end_date }) => [start_date, end_date]).sort();
  // Dates at the edges of the feed mark what was exported; only those inside it begin or end a service.
  const calendars = new Map<string, Calendar>(
    services.map((service) => [
      service.service_id,
      {
        weekdays: WEEKDAYS.flatMap((name, index) => (service[name] === '1' ? index + 1 : [])),
        from: service.start_date > dates[0]! ? service.start_date : undefined,
        until: service.end_date < dates.at(-1)! ? service.end_date : undefined,
      },
    ]),
  );
  let until = dates.at(-1);
  for await (const { service_id, date, exception_type } of read('calendar_dates', ROWS.exception)) {
    const { exceptions = {}, ...calendar } = calendars.get(service_id) ?? { weekdays: [] };
    exceptions[date] = exception_type === '1';
    calendars.set(service_id, { ...calendar, exceptions });
    if (!dates.length && date > (until ?? '')) until = date;
  }
  for await (const { feed_end_date } of read('feed_info', ROWS.info)) until = feed_end_date ?? until;
  return { calendars, until };
}

/** Trains by their trip's id. */
async function readTrips(
  read: FeedReader,
  calendars: Map<string, Calendar>,
): Promise<Map<string, Timetable['trains'][0]>> {
  const routes = new Map<string, z.infer<typeof ROWS.route>>();
  for await (const route of read('routes', ROWS.route)) routes.set(route.route_id, route);
  const trips = new Map<string, Timetable['trains'][0]>();
  const numbers = new Set<string>();
  for await (const { trip_id, route_id, service_id, trip_short_name } of read('trips', ROWS.trip)) {
    const route = known(routes, 'route', route_id);
    // A spreadsheet drops a special train's leading zero.
    const number = [trip_short_name, route.route_short_name, route_id]
      .find((name) => /^\d{1,5}$/.test(name ?? ''))
      ?.padStart(5, '0');
    if (!number || numbers.has(number)) {
      throw mistake(`gives the trip "${trip_id}" no train number of its own. Put five digits in trip_short_name.`);
    }
    numbers.add(number);
    const name = route.route_long_name ?? number;
    trips.set(trip_id, { number, trip: trip_id, name, calendar: known(calendars, 'service', service_id), stops: [] });
  }
  return trips;
}

export function readGtfs(path: string): Promise<Timetable> {
  return withFeed(path, async (read) => {
    const codes = new Map<string, string>();
    const stations = new Map<string, string>();
    for await (const { stop_id, stop_code = stop_id, stop_name = stop_code } of read('stops', ROWS.stop)) {
      if (!stationCode.safeParse(stop_code).success) throw mistake(`has "${stop_code}", which is no station code.`);
      codes.set(stop_id, stop_code.toUpperCase());
      stations.set(stop_code.toUpperCase(), stop_name.replace(/\s+/g, ' '));
    }
    const { calendars, until } = await readCalendars(read);
    const trips = await readTrips(read, calendars);

    for await (const call of read('stop_times', ROWS.call)) {
      const { departure_time, arrival_time: arrival = departure_time, shape_dist_traveled: km } = call;
      // Nobody can be told when to board at a stop with no time, or at one that the train only passes.
      if (arrival === undefined || (call.pickup_type === '1' && call.drop_off_type === '1')) continue;
      const { number, stops } = known(trips, 'trip', call.trip_id);
      const station = known(codes, 'stop', call.stop_id);
      const place = {
        train: number,
        position: call.stop_sequence,
        station,
        km: km === undefined ? null : Math.round(km),
      };
      stops.push({ ...place, arrival, departure: departure_time ?? arrival });
    }

    const trains = [...trips.values()].filter(({ stops }) => stops.length > 1);
    if (!trains.length) throw mistake('has no trip with two timed stops. Check stop_times.txt.');
    for (const { trip, stops } of trains) {
      stops.sort((left, right) => left.position - right.position);
      const wrong = stops
        .slice(1)
        .find(({ position, arrival }, at) => position === stops[at]!.position || arrival < stops[at]!.arrival);
      if (wrong) {
        throw mistake(
          `repeats a stop or goes back in time at ${wrong.station} in the trip "${trip}". Write 01:30 on the next day as 25:30.`,
        );
      }
    }
    return { stations, trains, until };
  });
}
