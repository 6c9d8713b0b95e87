import { Refusal, type Output, type Railway } from '@bolchal/railway';
import type { Config } from '../config';
import { Stations } from './stations';
import { TrainNames } from './train-names';

/** The railway's names and facts. `about` is missing while the railway has never been reached. */
export type Directory = { readonly stations: Stations; readonly trains: TrainNames; readonly about?: Output<'about'> };

const REFRESH_MILLISECONDS = 10_000;

/** Keeps the directory in memory, and looks for a new version behind the callers' backs. */
export function watchDirectory(railway: Railway, { places, vocabulary, hasRailway }: Config): () => Promise<Directory> {
  function indexed({ stations: listed, trains }: Output<'directory'>): Directory {
    const stations = new Stations(places, listed);
    return { stations, trains: new TrainNames(trains, stations, vocabulary) };
  }

  async function refreshed(last?: Directory): Promise<Directory> {
    try {
      const about = await railway.about({});
      return { ...(about.version === last?.about?.version ? last : indexed(await railway.directory({}))), about };
    } catch (error) {
      if (!last && !(error instanceof Refusal)) throw error;
      return last ?? indexed({ stations: [], trains: [] });
    }
  }

  if (!hasRailway) {
    const empty = indexed({ stations: [], trains: [] });
    return async () => empty;
  }
  let current: Promise<Directory> | undefined;
  let checkedAt = 0;
  return async () => {
    const directory = await (current ??= refreshed().finally(() => (checkedAt = performance.now())));
    if (directory.about && performance.now() - checkedAt < REFRESH_MILLISECONDS) return directory;
    checkedAt = performance.now();
    const next = refreshed(directory).then((fresh) => (current = Promise.resolve(fresh)));
    return directory.about ? directory : next;
  };
}
