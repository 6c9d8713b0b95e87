import { required, type Store } from '@bolchal/store';
import type { ColumnDefinitionBuilder, Kysely, Migration } from 'kysely';
import type { Quota, TravelClass, Traveller } from '../model';

/** Dates and times are India's, as ISO text. `calendar`, `coaches`, `platforms`, `portions` and `complaint` are JSON. */
export type Tables = {
  timetable: { id: number; version: string; sample: number; until: string | null };
  stations: { code: string; name: string; trains: number };
  hindi_station_names: { code: string; name: string };
  trains: { number: string; trip: string; name: string; origin: string; destination: string; calendar: string };
  stops: { train: string; position: number; station: string; arrival: number; departure: number; km: number | null };
  profiles: { train: string; sample: number; hindi_name: string | null; coaches: string; platforms: string };
  runs: { train: string; start_date: string; changes: number };
  bookings: BookingRow;
  travellers: TravellerRow;
  food_orders: Request & { reference: string; pnr: string; portions: string; total: number };
  complaints: Request & { reference: string; complaint: string };
};

type Request = { owner: string; request_key: string; created_at: string };

export type BookingRow = Request & {
  pnr: string;
  train: string;
  start_date: string;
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

const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();
const ofBooking = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('bookings.pnr');

const timetable: Migration = {
  async up({ schema }) {
    const statements = [
      schema
        .createTable('timetable')
        .addColumn('id', 'integer', key)
        .addColumn('version', 'text', required)
        .addColumn('sample', 'integer', required)
        .addColumn('until', 'text'),
      schema
        .createTable('stations')
        .addColumn('code', 'text', key)
        .addColumn('name', 'text', required)
        .addColumn('trains', 'integer', required),
      schema.createTable('hindi_station_names').addColumn('code', 'text', key).addColumn('name', 'text', required),
      schema
        .createTable('trains')
        .addColumn('number', 'text', key)
        .addColumn('trip', 'text', required)
        .addColumn('name', 'text', required)
        .addColumn('origin', 'text', required)
        .addColumn('destination', 'text', required)
        .addColumn('calendar', 'text', required),
      schema
        .createTable('stops')
        .addColumn('train', 'text', required)
        .addColumn('position', 'integer', required)
        .addColumn('station', 'text', required)
        .addColumn('arrival', 'integer', required)
        .addColumn('departure', 'integer', required)
        .addColumn('km', 'integer')
        .addPrimaryKeyConstraint('stops_key', ['train', 'position']),
      schema.createIndex('stops_by_station').on('stops').columns(['station', 'train', 'position']),
      schema
        .createTable('profiles')
        .addColumn('train', 'text', key)
        .addColumn('sample', 'integer', required)
        .addColumn('hindi_name', 'text')
        .addColumn('coaches', 'text', required)
        .addColumn('platforms', 'text', required),
    ];
    for (const statement of statements) await statement.ifNotExists().execute();
  },
};

const reservations: Migration = {
  async up({ schema }) {
    const requests = (name: string) =>
      schema
        .createTable(name)
        .addColumn('owner', 'text', required)
        .addColumn('request_key', 'text', required)
        .addColumn('created_at', 'text', required)
        .addUniqueConstraint(`${name}_once`, ['owner', 'request_key']);
    const statements = [
      schema
        .createTable('runs')
        .addColumn('train', 'text', required)
        .addColumn('start_date', 'text', required)
        .addColumn('changes', 'integer', required)
        .addPrimaryKeyConstraint('runs_key', ['train', 'start_date']),
      requests('bookings')
        .addColumn('pnr', 'text', key)
        .addColumn('train', 'text', required)
        .addColumn('start_date', 'text', required)
        .addColumn('turn', 'integer', required)
        .addColumn('origin', 'text', required)
        .addColumn('destination', 'text', required)
        .addColumn('class', 'text', required)
        .addColumn('quota', 'text', required)
        .addColumn('departure', 'text', required)
        .addColumn('arrival', 'text', required)
        .addColumn('fare', 'integer', required)
        .addColumn('cancel_key', 'text')
        .addColumn('refund', 'integer'),
      schema.createIndex('bookings_by_run').on('bookings').columns(['train', 'start_date']),
      schema
        .createTable('travellers')
        .addColumn('pnr', 'text', ofBooking)
        .addColumn('position', 'integer', required)
        .addColumn('name', 'text', required)
        .addColumn('age', 'integer', required)
        .addColumn('gender', 'text')
        .addColumn('coach', 'text')
        .addColumn('berth', 'integer')
        .addPrimaryKeyConstraint('travellers_key', ['pnr', 'position']),
      requests('food_orders')
        .addColumn('reference', 'text', key)
        .addColumn('pnr', 'text', ofBooking)
        .addColumn('portions', 'text', required)
        .addColumn('total', 'integer', required),
      requests('complaints').addColumn('reference', 'text', key).addColumn('complaint', 'text', required),
    ];
    // SQLite migrates outside a transaction, so a step that was cut short must be able to run again.
    for (const statement of statements) await statement.ifNotExists().execute();
  },
};

export const openTables = (store: Store): Promise<Database> =>
  store.tables('railway', { '001-timetable': timetable, '002-reservations': reservations });
