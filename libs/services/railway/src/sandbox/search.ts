import { addDays, DAY_MINUTES, wholeDays } from '../clock';
import type { Leg } from '../model';
import type { Input } from '../railway';
import { startsOn, type Calendar } from './calendar';
import type { Database } from './tables';
import { classesOf } from './timetable';

/** A leg on whatever days it runs, which leaves `days` after its train has started. */
type Candidate = { readonly leg: Leg; readonly calendar: Calendar; readonly days: number };

const MOST_REMEMBERED_ROUTES = 500;

/** The best first. A train that serves several of the stations comes more than once. */
async function candidatesOf(db: Database, { origins, destinations }: Input<'search'>): Promise<Candidate[]> {
  const rows = await db
    .selectFrom('stops as boarding')
    .innerJoin('stops as leaving', 'leaving.train', 'boarding.train')
    .innerJoin('trains', 'number', 'boarding.train')
    .leftJoin('profiles', 'profiles.train', 'number')
    .select(['number', 'name', 'hindi_name', 'calendar', 'coaches', 'boarding.departure', 'leaving.arrival'])
    .select(['boarding.station as origin', 'leaving.station as destination'])
    .where('boarding.station', 'in', origins)
    .where('leaving.station', 'in', destinations)
    // Says nothing new, but spares reading the stops of every train that leaves the origin.
    .where('boarding.train', 'in', db.selectFrom('stops').select('train').where('station', 'in', destinations))
    .whereRef('boarding.position', '<', 'leaving.position')
    .execute();

  type Row = (typeof rows)[number];
  const rank = ({ origin, destination }: Row): number => origins.indexOf(origin) + destinations.indexOf(destination);
  const length = ({ departure, arrival }: Row): number => arrival - departure;
  rows.sort((left, right) => rank(left) - rank(right) || length(left) - length(right));

  return rows.map(({ calendar: json, coaches, hindi_name, departure, arrival, ...names }) => {
    const calendar: Calendar = JSON.parse(json);
    const days = wholeDays(departure);
    const leg = {
      ...names,
      hindiName: hindi_name ?? undefined,
      departure: departure - days * DAY_MINUTES,
      arrival: arrival - days * DAY_MINUTES,
      weekdays: calendar.weekdays.map((weekday) => ((weekday - 1 + days) % 7) + 1).sort(),
      classes: classesOf(JSON.parse(coaches ?? '[]')),
    };
    return { leg, calendar, days };
  });
}

/** Finds the direct trains. Most passengers ask for the same few routes, which are remembered until the next import. */
export function legSearch(db: Database): (input: Input<'search'>) => Promise<Leg[]> {
  const remembered = new Map<string, Candidate[]>();
  return async (input) => {
    const { version } = await db.selectFrom('timetable').select('version').executeTakeFirstOrThrow();
    const key = JSON.stringify([version, input.origins, input.destinations]);
    const candidates = remembered.get(key) ?? (await candidatesOf(db, input));
    // The route that was asked for longest ago is first, and goes.
    remembered.delete(key);
    remembered.set(key, candidates);
    if (remembered.size > MOST_REMEMBERED_ROUTES) remembered.delete(remembered.keys().next().value!);

    const legs = new Map<string, Leg>();
    for (const { leg, calendar, days } of candidates) {
      if (!legs.has(leg.number) && (!input.date || startsOn(addDays(input.date, -days), calendar)))
        legs.set(leg.number, leg);
    }
    return [...legs.values()].sort((left, right) => left.departure - right.departure);
  };
}
