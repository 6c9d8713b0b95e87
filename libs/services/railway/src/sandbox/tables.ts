import type { Store } from '@bolchal/store';
import type { Kysely } from 'kysely';
import type { Quota, TravelClass, Traveller } from '../model';
import { MIGRATIONS } from './migrations';

/** Dates and times are India's, as ISO text. `calendar`, `headways`, `coaches`, `platforms`, `portions` and `complaint` are JSON. */
export type Tables = {
  timetable: { id: number; version: string; sample: number; until: string | null };
  stations: { code: string; name: string; trains: number };
  hindi_station_names: { code: string; name: string };
  trips: TripRow;
  calls: TripKey & Stop;
  profiles: { train: string; sample: number; hindi_name: string | null; coaches: string; platforms: string };
  runs: { train: string; start_date: string; changes: number };
  bookings: BookingRow;
  travellers: TravellerRow;
  food_orders: Request & { reference: string; pnr: string; portions: string; total: number };
  complaints: Request & { reference: string; complaint: string };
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
  cancel_key: string | null;
  refund: number | null;
};

export type TravellerRow = {
  pnr: string;
  position: number;
  name: string;
  age: number;
  gender: Traveller['gender'] | null;
  coach: string | null;
  berth: number | null;
};

export type Database = Kysely<Tables>;

export const openTables = (store: Store): Promise<Database> => store.tables('railway', MIGRATIONS);
