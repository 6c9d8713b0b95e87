import { createHash, randomUUID } from 'node:crypto';
import type { Calendar } from '../sandbox/calendar';
import type { Database, Tables } from '../sandbox/tables';
import type { Coach, Stop } from '../sandbox/timetable';

export type Timetable = {
  readonly stations: ReadonlyMap<string, string>;
  readonly trains: { number: string; trip: string; name: string; calendar: Calendar; stops: Stop[] }[];
  /** The last day that the feed covers. */
  readonly until?: string;
};

export type Profile = { train: string; hindiName?: string; coaches: Coach[]; platforms: Record<string, string> };
export type Profiles = { readonly trains: Profile[]; readonly hindiStations: ReadonlyMap<string, string> };

const ROWS_IN_STATEMENT = 1000;

async function inChunks<Row>(rows: readonly Row[], run: (chunk: Row[]) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < rows.length; at += ROWS_IN_STATEMENT) await run(rows.slice(at, at + ROWS_IN_STATEMENT));
}

async function replaceTimetable(db: Database, { stations, trains }: Timetable): Promise<void> {
  for (const table of ['stops', 'trains', 'stations'] as const) await db.deleteFrom(table).execute();
  await db.deleteFrom('profiles').where('sample', '=', 1).execute();
  const stops = trains.flatMap((train) => train.stops);
  const calls = new Map<string, number>();
  for (const { station } of stops) calls.set(station, (calls.get(station) ?? 0) + 1);
  const stationRows = [...calls].map(([code, count]) => ({ code, name: stations.get(code) ?? code, trains: count }));
  const trainRows = trains.map(({ stops: route, calendar, ...names }) => ({
    ...names,
    origin: route[0]!.station,
    destination: route.at(-1)!.station,
    calendar: JSON.stringify(calendar),
  }));
  await inChunks(stationRows, (chunk) => db.insertInto('stations').values(chunk).execute());
  await inChunks(trainRows, (chunk) => db.insertInto('trains').values(chunk).execute());
  await inChunks(stops, (chunk) => db.insertInto('stops').values(chunk).execute());
}

const profileRow = ({ train, hindiName, coaches, platforms }: Profile, sample: number): Tables['profiles'] => ({
  train,
  sample,
  hindi_name: hindiName ?? null,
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
