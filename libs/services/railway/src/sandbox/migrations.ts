import { required, withColumns } from '@bolchal/store';
import { sql, type ColumnDataType, type ColumnDefinitionBuilder, type Kysely, type Migration } from 'kysely';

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

const trips: Migration = {
  async up(db) {
    const statements = [
      withColumns(
        db.schema.createTable('trips'),
        ['text', 'train id name origin destination calendar headways'],
        ['integer', 'variant'],
      ).addPrimaryKeyConstraint('trips_key', ['train', 'variant']),
      withColumns(
        db.schema.createTable('calls'),
        ['text', 'train stop_id station platform?'],
        ['integer', 'variant position arrival departure km? estimated boarding alighting'],
      ).addPrimaryKeyConstraint('calls_key', ['train', 'variant', 'position']),
      db.schema.createIndex('calls_by_station').on('calls').columns(['station', 'train', 'variant', 'position']),
    ];
    for (const statement of statements) await statement.ifNotExists().execute();
    // Without `where`, SQLite takes `on conflict` for a join's condition.
    await sql`insert into trips (train, variant, id, name, origin, destination, calendar, headways)
      select number, 0, trip, name, origin, destination, calendar, '[]' from trains
      where true on conflict do nothing`.execute(db);
    await sql`insert into calls
      (train, variant, position, stop_id, station, arrival, departure, km, estimated, boarding, alighting)
      select train, 0, position, station, station, arrival, departure, km, 0, 1, 1 from stops
      where true on conflict do nothing`.execute(db);
  },
};

const runsInDay: Migration = {
  async up(db) {
    for (const table of ['stops', 'trains']) await db.schema.dropTable(table).ifExists().execute();
    // Outside a transaction, a step that was cut short may have added the column.
    const tables = db.isTransaction ? [] : await db.introspection.getTables();
    if (tables.find(({ name }) => name === 'bookings')?.columns.some(({ name }) => name === 'run')) return;
    await db.schema
      .alterTable('bookings')
      .addColumn('run', 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
  },
};

/** Outside a transaction, a step that was cut short may have changed some columns already. */
async function listColumns(db: Kysely<unknown>): Promise<string[] | undefined> {
  if (db.isTransaction) return undefined;
  const tables = await db.introspection.getTables();
  return tables.flatMap((table) => table.columns.map((column) => `${table.name}.${column.name}`));
}

const travellersAndComplaints: Migration = {
  async up(db) {
    const added: [table: string, column: string, type: ColumnDataType, preset?: string | number][] = [
      ['stations', 'latitude', 'double precision'],
      ['stations', 'longitude', 'double precision'],
      ['profiles', 'kind', 'text'],
      ['profiles', 'rake', 'text'],
      ['travellers', 'preference', 'text'],
      ['travellers', 'cancel_key', 'text'],
      ['complaints', 'turn', 'integer', 0],
      ['complaints', 'priority', 'integer', 1],
      ['complaints', 'status', 'text', 'open'],
      ['complaints', 'updated_at', 'text'],
    ];
    const columns = await listColumns(db);
    for (const [table, name, type, preset] of added) {
      if (columns?.includes(`${table}.${name}`)) continue;
      await db.schema
        .alterTable(table)
        .addColumn(name, type, (column) => (preset === undefined ? column : column.notNull().defaultTo(preset)))
        .execute();
    }
    const statements = [
      withColumns(db.schema.createTable('cancellations'), ['text', 'request_key at?'], ['integer', 'turn refund'])
        .addColumn('pnr', 'text', ofBooking)
        .addPrimaryKeyConstraint('cancellations_key', ['pnr', 'request_key']),
      withColumns(db.schema.createTable('complaint_additions'), [
        'text',
        'reference request_key',
      ]).addPrimaryKeyConstraint('complaint_additions_key', ['reference', 'request_key']),
    ];
    for (const statement of statements) await statement.ifNotExists().execute();
    if (columns && !columns.includes('bookings.refund')) return;
    await sql`insert into cancellations (pnr, request_key, turn, refund)
      select pnr, cancel_key, 0, refund from bookings where cancel_key is not null on conflict do nothing`.execute(db);
    await sql`update travellers set cancel_key = (select cancel_key from bookings where bookings.pnr = travellers.pnr)
      where pnr in (select pnr from cancellations)`.execute(db);
    await db.schema.alterTable('bookings').dropColumn('refund').execute();
  },
};

export const MIGRATIONS = {
  '001-timetable': timetable,
  '002-reservations': reservations,
  '003-trips': trips,
  '004-runs-in-day': runsInDay,
  '005-travellers-and-complaints': travellersAndComplaints,
};
