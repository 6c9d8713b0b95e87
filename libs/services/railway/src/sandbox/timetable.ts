import { trainKind } from '../kinds';
import { CLASSES, type Kind, type Ride, type TravelClass } from '../model';
import { Refusal, type Output } from '../railway';
import type { Calendar } from './calendar';
import { repeatShifts } from './headways';
import type { Database, Stop } from './tables';

/** A coach has one class, or two. */
export type Coach = { readonly name: string; readonly classes: TravelClass[] };

/** One timing of a train. On each of its days it runs once for each of `shifts`, that many minutes after `stops`. */
export type Trip = {
  readonly id: string;
  readonly calendar: Calendar;
  readonly shifts: number[];
  readonly stops: Stop[];
};

export type StoredTrain = {
  readonly number: string;
  readonly name: string;
  readonly hindiName?: string;
  readonly kind?: Kind;
  /** The labels of all its coaches, in order from the engine. */
  readonly rake?: string[];
  readonly coaches: Coach[];
  readonly classes: TravelClass[];
  readonly trips: Trip[];
};

/** The part of a train's route that a passenger rides. */
export type Stretch = { readonly from: Stop; readonly to: Stop };

export const soldClasses = (coaches: Coach[]): TravelClass[] =>
  CLASSES.filter((name) => coaches.some(({ classes }) => classes.includes(name)));

/** A feed may also list the places that a train only passes. */
export const isHalt = ({ boarding, alighting }: Stop): boolean => boarding === 1 || alighting === 1;

export async function findTrain(db: Database, number: string): Promise<StoredTrain | undefined> {
  const rows = await db
    .selectFrom('trips')
    .leftJoin('profiles', 'profiles.train', 'trips.train')
    .select(['id', 'name', 'calendar', 'headways', 'hindi_name', 'kind', 'rake', 'coaches', 'platforms'])
    .where('trips.train', '=', number)
    .orderBy('variant')
    .execute();
  const [first] = rows;
  if (!first) return undefined;
  const coaches: Coach[] = JSON.parse(first.coaches ?? '[]');
  const platforms: Record<string, string> = JSON.parse(first.platforms ?? '{}');
  const trips = rows.map(({ id, calendar, headways }): Trip => ({
    id,
    calendar: JSON.parse(calendar),
    shifts: repeatShifts(JSON.parse(headways)),
    stops: [],
  }));
  const calls = await db.selectFrom('calls').selectAll().where('train', '=', number).orderBy('position').execute();
  for (const call of calls) {
    trips[call.variant]?.stops.push({ ...call, platform: call.platform ?? platforms[call.station] ?? null });
  }
  const rake = first.rake ? JSON.parse(first.rake) : undefined;
  const names = { number, name: first.name, hindiName: first.hindi_name ?? undefined };
  return { ...names, kind: trainKind(names, first.kind), rake, coaches, classes: soldClasses(coaches), trips };
}

export async function loadTrain(db: Database, number: string): Promise<StoredTrain> {
  const train = await findTrain(db, number);
  if (!train) throw new Refusal('unknown_train');
  return train;
}

/** The shortest stretch that one may ride between two stations: a train may pass one twice. */
export function findStretch(
  stops: readonly Stop[],
  { origin, destination }: Pick<Ride, 'origin' | 'destination'>,
): Stretch | undefined {
  let from: Stop | undefined;
  for (const stop of stops) {
    if (from && stop.alighting && stop.station === destination) return { from, to: stop };
    if (stop.boarding && stop.station === origin) from = stop;
  }
  return undefined;
}

export const selectStations = (db: Database) =>
  db
    .selectFrom('stations')
    .leftJoin('hindi_station_names as hindi', 'hindi.code', 'stations.code')
    .select(['stations.code', 'stations.name', 'trains', 'hindi.name as hindiName']);

export async function readDirectory(db: Database): Promise<Output<'directory'>> {
  const stations = await selectStations(db).execute();
  const trains = await db
    .selectFrom('trips')
    .leftJoin('profiles', 'profiles.train', 'trips.train')
    .select(['trips.train as number', 'name', 'origin', 'destination', 'hindi_name as hindiName'])
    .where('variant', '=', 0)
    .orderBy('trips.train')
    .execute();
  const named = <Row extends { hindiName: string | null }>(row: Row) => ({
    ...row,
    hindiName: row.hindiName ?? undefined,
  });
  return { stations: stations.map(named), trains: trains.map(named) };
}
