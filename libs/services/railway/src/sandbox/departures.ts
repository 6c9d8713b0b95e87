import { DAY_MINUTES, minutesBetween, timeOn } from '../clock';
import type { Departure } from '../model';
import type { Input } from '../railway';
import { loadCallingTrips, skips, tripKey } from './calling-trips';
import type { Context } from './context';
import type { LiveFeed } from './realtime';
import type { Database } from './tables';

/** The calls at which one can board for a stop beyond the stations. */
const loadBoardings = (db: Database, stations: string[]) =>
  db
    .selectFrom('calls')
    .leftJoin('profiles', 'profiles.train', 'calls.train')
    .select(['calls.train', 'variant', 'position', 'station', 'departure', 'estimated', 'platform', 'platforms'])
    .where('station', 'in', stations)
    .where('boarding', '=', 1)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('calls as later')
          .select('later.position')
          .whereRef('later.train', '=', 'calls.train')
          .whereRef('later.variant', '=', 'calls.variant')
          .whereRef('later.position', '>', 'calls.position')
          .where('later.alighting', '=', 1)
          .where('later.station', 'not in', stations),
      ),
    )
    .execute();

export async function departures(context: Context, input: Input<'departures'>, live: LiveFeed): Promise<Departure[]> {
  const { stations, from = context.now } = input;
  if (!stations.length) return [];
  const date = from.slice(0, 10);
  const earliest = minutesBetween(timeOn(date, 0), from);
  const latest = earliest + input.minutes;
  const calls = await loadBoardings(context.db, stations);
  const trips = await loadCallingTrips(context, { calls, date, needsReports: live.mentions }, live);
  calls.sort((left, right) => stations.indexOf(left.station) - stations.indexOf(right.station));

  const board = new Map<string, Departure>();
  for (const call of calls) {
    const trip = trips.get(tripKey(call));
    if (!trip) continue;
    // A train that was due earlier may still be to come.
    for (const run of trip.runsBetween(call.departure, earliest - DAY_MINUTES, latest)) {
      const [, delay] = [...(run.report?.delays ?? [])].find(([stop]) => stop.position === call.position) ?? [];
      const leaves = call.departure + run.offset + (delay?.departure ?? 0);
      const key = `${tripKey(call)} ${run.offset}`;
      if (leaves < earliest || leaves > latest || skips(run, call.position) || board.has(key)) continue;
      const { number, name, hindiName, kind, destination } = trip;
      const { station } = call;
      const platform = call.platform ?? JSON.parse(call.platforms ?? '{}')[station];
      const time = {
        at: timeOn(date, leaves),
        delayMinutes: delay?.departure,
        ...(call.estimated && { estimated: true }),
      };
      board.set(key, { number, name, hindiName, kind, station, destination, platform, ...time });
    }
  }
  return [...board.values()].sort((left, right) => minutesBetween(right.at, left.at));
}
