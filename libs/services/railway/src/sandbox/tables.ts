import type { Store } from '@bolchal/store';
import type { Kysely } from 'kysely';
import type { BerthPreference, FiledComplaint, Kind, Quota, TravelClass, Traveller } from '../model';
import { MIGRATIONS } from './migrations';

/** Dates and times are India's, as ISO text. `calendar`, `headways`, `coaches`, `rake`, `platforms`, `portions` and `complaint` are JSON. */
export type Tables = {
  timetable: { id: number; version: string; sample: number; until: string | null };
  stations: { code: string; name: string; trains: number; latitude: number | null; longitude: number | null };
  hindi_station_names: { code: string; name: string };
  trips: TripRow;
  calls: TripKey & Stop;
  profiles: {
    train: string;
    sample: number;
    hindi_name: string | null;
    kind: Kind | null;
    rake: string | null;
    coaches: string;
    platforms: string;
  };
  runs: { train: string; start_date: string; changes: number };
  bookings: BookingRow;
  travellers: TravellerRow;
  /** `at` is unknown for those of before it was stored. */
  cancellations: { pnr: string; request_key: string; turn: number; at: string | null; refund: number };
  food_orders: Request & { reference: string; pnr: string; portions: string; total: number };
  complaints: ComplaintRow;
  complaint_additions: { reference: string; request_key: string };
};

/** A train has a trip for each of its timings, numbered from 0. */
type TripKey = { train: string; variant: number };

export type TripRow = TripKey & {
  /** The feed's `trip_id`. */
  id: string;
  name: string;
  origin: string;
  destination: string;
  calendar: string;
  headways: string;
};

/** `estimated`, `boarding` and `alighting` are 0 or 1. */
export type Stop = {
  /** The feed's `stop_sequence`. */
  position: number;
  stop_id: string;
  station: string;
  platform: string | null;
  arrival: number;
  departure: number;
  km: number | null;
  estimated: number;
  boarding: number;
  alighting: number;
};

type Request = { owner: string; request_key: string; created_at: string };

export type BookingRow = Request & {
  pnr: string;
  train: string;
  start_date: string;
  /** Which of that day's runs, from 0. */
  run: number;
  /** Its place in the run's order of sale. */
  turn: number;
  origin: string;
  destination: string;
  class: TravelClass;
  quota: Quota;
  departure: string;
  arrival: string;
  fare: number;
  /** Of the cancellation that left no traveller. */
  cancel_key: string | null;
};

export type TravellerRow = {
  pnr: string;
  position: number;
  name: string;
  age: number;
  gender: Traveller['gender'] | null;
  coach: string | null;
  berth: number | null;
  preference: BerthPreference | null;
  cancel_key: string | null;
};

export type ComplaintRow = Request & {
  reference: string;
  /** Its place among its owner's complaints. */
  turn: number;
  complaint: string;
  /** An index into `PRIORITIES`. */
  priority: number;
  status: FiledComplaint['status'];
  updated_at: string | null;
};

export type Database = Kysely<Tables>;

export const openTables = (store: Store): Promise<Database> => store.tables('railway', MIGRATIONS);
