import type { Store } from '@bolchal/store';
import { BolchalError, explainFileError } from '@bolchal/text';
import { openTables } from '../sandbox/tables';
import type { DistanceUnit } from './distances';
import { readGtfs } from './gtfs';
import { readProfileArchive, readProfileLines } from './profiles';
import { saveProfiles, saveTimetable } from './save';

export type Imported = {
  kind: 'timetable' | 'profiles';
  trains: number;
  stations: number;
  /** The unit in which a feed's distances were read, if it has any. */
  distanceUnit?: DistanceUnit;
  /** Trips by road, water or cable, which are left out. */
  otherTrips?: number;
};

/** Loads a GTFS feed or train profiles into the sandbox, whole or not at all. */
export async function importFile(
  store: Store,
  path: string,
  options: { distanceUnit?: DistanceUnit } = {},
): Promise<Imported> {
  function unreadable(cause: unknown): never {
    const error = explainFileError(path, cause);
    if (error instanceof BolchalError) throw error;
    const problem = `"${path}" is damaged (${(cause as Error).message}).`;
    throw new BolchalError('invalid_input', `${problem} Download it again.`, { cause });
  }

  if (/\.zip$/i.test(path)) {
    const { distanceUnit, otherTrips, ...timetable } = await readGtfs(path, options.distanceUnit).catch(unreadable);
    await saveTimetable(await openTables(store), timetable);
    const trains = new Set(timetable.trips.map(({ train }) => train)).size;
    return { kind: 'timetable', trains, stations: timetable.stations.size, distanceUnit, otherTrips };
  }
  const isArchive = /\.(?:tar|tar\.gz|tgz)$/i.test(path);
  if (!isArchive && !/\.jsonl(?:\.gz)?$/i.test(path)) {
    const remedy = 'Give a GTFS feed as .zip, or train profiles as .tar.gz, .jsonl or .jsonl.gz.';
    throw new BolchalError('invalid_input', `"${path}" is not a kind of file that can be imported. ${remedy}`);
  }
  const profiles = await (isArchive ? readProfileArchive : readProfileLines)(path).catch(unreadable);
  if (!profiles.trains.length) throw new BolchalError('invalid_input', `"${path}" holds no train profile.`);
  await saveProfiles(await openTables(store), profiles);
  return { kind: 'profiles', trains: profiles.trains.length, stations: profiles.hindiStations.size };
}
