import { CLASSES, type Ride, type Train, type TravelClass } from '../model';
import { Refusal, type Output } from '../railway';
import type { Calendar } from './calendar';
import type { Database, Tables } from './tables';

/** A coach has one class, or two. */
export type Coach = { readonly name: string; readonly classes: TravelClass[] };
export type Stop = Tables['stops'];

export type StoredTrain = Omit<Train, 'stops'> & {
  readonly trip: string;
  readonly calendar: Calendar;
  readonly coaches: Coach[];
  readonly stops: (Stop & { platform?: string })[];
};

/** The part of a train's route that a passenger rides. */
export type Stretch = { readonly from: Stop; readonly to: Stop };

export const classesOf = (coaches: Coach[]): TravelClass[] =>
  CLASSES.filter((name) => coaches.some(({ classes }) => classes.includes(name)));

export async function loadTrain(db: Database, number: string): Promise<StoredTrain> {
  const found = await db
    .selectFrom('trains')
    .leftJoin('profiles', 'train', 'number')
    .select(['trip', 'name', 'calendar', 'hindi_name', 'coaches', 'platforms'])
    .where('number', '=', number)
    .executeTakeFirst();
  if (!found) throw new Refusal('unknown_train');
  const stops = await db.selectFrom('stops').selectAll().where('train', '=', number).orderBy('position').execute();
  const calendar: Calendar = JSON.parse(found.calendar);
  const coaches: Coach[] = JSON.parse(found.coaches ?? '[]');
  const platforms: Record<string, string> = JSON.parse(found.platforms ?? '{}');
  return {
    number,
    trip: found.trip,
    name: found.name,
    hindiName: found.hindi_name ?? undefined,
    calendar,
    weekdays: calendar.weekdays,
    coaches,
    classes: classesOf(coaches),
    stops: stops.map((stop) => ({ ...stop, platform: platforms[stop.station] })),
  };
}

/** The shortest stretch between two stations: a train may pass one twice. */
export function stretchOf(
  { stops }: StoredTrain,
  { origin, destination }: Pick<Ride, 'origin' | 'destination'>,
): Stretch | undefined {
  let from: Stop | undefined;
  for (const stop of stops) {
    if (from && stop.station === destination) return { from, to: stop };
    if (stop.station === origin) from = stop;
  }
  return undefined;
}

export async function readDirectory(db: Database): Promise<Output<'directory'>> {
  const stations = await db
    .selectFrom('stations')
    .leftJoin('hindi_station_names as hindi', 'hindi.code', 'stations.code')
    .select(['stations.code', 'stations.name', 'trains', 'hindi.name as hindiName'])
    .execute();
  const trains = await db
    .selectFrom('trains')
    .leftJoin('profiles', 'train', 'number')
    .select(['number', 'name', 'origin', 'destination', 'hindi_name as hindiName'])
    .orderBy('number')
    .execute();
  const named = <Row extends { hindiName: string | null }>(row: Row) => ({
    ...row,
    hindiName: row.hindiName ?? undefined,
  });
  return { stations: stations.map(named), trains: trains.map(named) };
}
