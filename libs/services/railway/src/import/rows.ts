import { z } from 'zod';
import { parseMinutes, parseSeconds } from '../clock';

export const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;

const text = z.string('This column needs a value');
const optional = text.optional();
const number = text.transform(Number).pipe(z.number('Write a number, with a point for decimals').nonnegative());
const wholeTime = z.int('Write a time as HH:MM:SS');
const minutes = text.transform(parseMinutes).pipe(wholeTime).optional();
const seconds = text.transform(parseSeconds).pipe(wholeTime);
const day = text
  .transform((written) => written.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'))
  .pipe(z.iso.date('Write a date as YYYYMMDD'));

/** The columns of a GTFS feed that are read. */
export const ROWS = {
  agency: z.object({ agency_timezone: optional }),
  stop: z.object({
    stop_id: text,
    stop_code: optional,
    stop_name: optional,
    stop_lat: optional,
    stop_lon: optional,
    location_type: optional,
    parent_station: optional,
    platform_code: optional,
  }),
  route: z.object({ route_id: text, route_short_name: optional, route_long_name: optional, route_type: optional }),
  trip: z.object({ trip_id: text, route_id: text, service_id: text, trip_short_name: optional }),
  service: z
    .object({ service_id: text, start_date: day, end_date: day })
    .and(z.object(Object.fromEntries(WEEKDAYS.map((name) => [name, z.enum(['0', '1'])])))),
  exception: z.object({ service_id: text, date: day, exception_type: z.enum(['1', '2']) }),
  info: z.object({ feed_end_date: day.optional() }),
  frequency: z.object({
    trip_id: text,
    start_time: seconds,
    end_time: seconds,
    headway_secs: number.pipe(z.int().positive()),
    exact_times: optional,
  }),
  call: z.object({
    trip_id: text,
    stop_id: optional,
    stop_sequence: number.pipe(z.int().max(2 ** 31 - 1)),
    arrival_time: minutes,
    departure_time: minutes,
    start_pickup_drop_off_window: optional,
    pickup_type: optional,
    drop_off_type: optional,
    timepoint: optional,
    shape_dist_traveled: number.optional(),
  }),
};

export type Row<Name extends keyof typeof ROWS> = z.infer<(typeof ROWS)[Name]>;
