import { createHash, randomUUID } from 'node:crypto';
import type { Point } from '../geography';
import type { Kind } from '../model';
import type { Calendar } from '../sandbox/calendar';
import type { Headway } from '../sandbox/headways';
import type { Database, Stop, Tables } from '../sandbox/tables';
import { isHalt, type Coach } from '../sandbox/timetable';

export type TripRecord = {
  readonly train: string;
  readonly id: string;
  readonly name: string;
  readonly calendar: Calendar;
  readonly headways: Headway[];
  readonly stops: Stop[];
};

export type StationRecord = { readonly name: string; readonly point?: Point };

export type Timetable = {
  readonly stations: ReadonlyMap<string, StationRecord>;
  readonly trips: TripRecord[];
  /** The last day that the feed covers. */
  readonly until?: string;
};

export type Profile = {
  train: string;
  hindiName?: string;
  kind?: Kind;
  /** The labels of all its coaches, in order from the engine. */
  rake?: string[];
  coaches: Coach[];
  platforms: Record<string, string>;
};
export type Profiles = { readonly trains: Profile[]; readonly hindiStations: ReadonlyMap<string, string> };

const ROWS_IN_STATEMENT = 1000;

async function inChunks<Row>(rows: readonly Row[], run: (chunk: Row[]) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < rows.length; at += ROWS_IN_STATEMENT) await run(rows.slice(at, at + ROWS_IN_STATEMENT));
}

/** How many trains halt at each station. */
function countTrains(trips: readonly TripRecord[]): [string, number][] {
  const trains = new Map<string, Set<string>>();
  for (const { train, stops } of trips) {
    for (const { station } of stops.filter(isHalt)) trains.set(station, (trains.get(station) ?? new Set()).add(train));
  }
  return [...trains].map(([station, { size }]) => [station, size]);
}

async function replaceTimetable(db: Database, { stations, trips }: Timetable): Promise<void> {
  for (const table of ['calls', 'trips', 'stations'] as const) await db.deleteFrom(table).execute();
  await db.deleteFrom('profiles').where('sample', '=', 1).execute();
  const stationRows = countTrains(trips).map(([code, trains]) => {
    const { name = code, point } = stations.get(code) ?? {};
    return { code, name, trains, latitude: point?.latitude ?? null, longitude: point?.longitude ?? null };
  });
  const variants = new Map<string, number>();
  const tripRows: Tables['trips'][] = [];
  const callRows: Tables['calls'][] = [];
  for (const { train, id, name, calendar, headways, stops } of trips) {
    const variant = variants.get(train) ?? 0;
    variants.set(train, variant + 1);
    const ends = { origin: stops.find(isHalt)!.station, destination: stops.findLast(isHalt)!.station };
    const days = { calendar: JSON.stringify(calendar), headways: JSON.stringify(headways) };
    tripRows.push({ train, variant, id, name, ...ends, ...days });
    for (const stop of stops) callRows.push({ train, variant, ...stop });
  }
  await inChunks(stationRows, (chunk) => db.insertInto('stations').values(chunk).execute());
  await inChunks(tripRows, (chunk) => db.insertInto('trips').values(chunk).execute());
  await inChunks(callRows, (chunk) => db.insertInto('calls').values(chunk).execute());
}

const profileRow = (
  { train, hindiName, kind, rake, coaches, platforms }: Profile,
  sample: number,
): Tables['profiles'] => ({
  train,
  sample,
  hindi_name: hindiName ?? null,
  kind: kind ?? null,
  rake: rake?.length ? JSON.stringify(rake) : null,
  coaches: JSON.stringify(coaches),
  platforms: JSON.stringify(platforms),
});

/** Replaces the timetable in one transaction. Bookings and imported profiles stay. */
export function saveTimetable(database: Database, timetable: Timetable): Promise<void> {
  return database.transaction().execute(async (db) => {
    const row = { version: randomUUID(), sample: 0, until: timetable.until ?? null };
    await db
      .insertInto('timetable')
      .values({ id: 1, ...row })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
    await replaceTimetable(db, timetable);
  });
}

/** Stores the sample unless it is there already, or a real timetable is. */
export function saveSample(database: Database, sample: Timetable & { profiles: Profile[] }): Promise<void> {
  const version = createHash('sha256').update(JSON.stringify(sample)).digest('hex');
  return database.transaction().execute(async (db) => {
    const changed = await db
      .insertInto('timetable')
      .values({ id: 1, version, sample: 1 })
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet({ version })
          .where('timetable.sample', '=', 1)
          .where('timetable.version', '!=', version),
      )
      .returning('id')
      .executeTakeFirst();
    if (!changed) return;
    await replaceTimetable(db, sample);
    const rows = sample.profiles.map((profile) => profileRow(profile, 1));
    await db
      .insertInto('profiles')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

/** Adds profiles and names, replacing those of the same trains and stations. */
export function saveProfiles(database: Database, { trains, hindiStations }: Profiles): Promise<void> {
  return database.transaction().execute(async (db) => {
    await db.updateTable('timetable').set({ version: randomUUID() }).execute();
    await inChunks([...new Map(trains.map((profile) => [profile.train, profile])).values()], async (chunk) => {
      const numbers = chunk.map(({ train }) => train);
      await db.deleteFrom('profiles').where('train', 'in', numbers).execute();
      const rows = chunk.map((profile) => profileRow(profile, 0));
      await db.insertInto('profiles').values(rows).execute();
    });
    await inChunks([...hindiStations], (chunk) =>
      db
        .insertInto('hindi_station_names')
        .values(chunk.map(([code, name]) => ({ code, name })))
        .onConflict((conflict) => conflict.column('code').doUpdateSet((row) => ({ name: row.ref('excluded.name') })))
        .execute(),
    );
  });
}
