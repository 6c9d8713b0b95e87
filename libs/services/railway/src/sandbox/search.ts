import { LRUCache } from 'lru-cache';
import { addDays, DAY_MINUTES, timeOn, wholeDays } from '../clock';
import { trainKind } from '../kinds';
import type { Leg } from '../model';
import type { Input } from '../railway';
import { nextStart, type Calendar } from './calendar';
import type { Context } from './context';
import { repeatShifts } from './headways';
import type { LiveFeed } from './realtime';
import { boardings } from './runs';
import { describeService, WEEK_DAYS, type Timing } from './service';
import type { Database } from './tables';
import { loadTrain, soldClasses } from './timetable';

type Departure = Timing & { readonly trip: string; readonly estimated?: true };

/** A train between two stations, with every time at which it leaves on any of its days. */
type Candidate = {
  readonly names: Pick<Leg, 'number' | 'name' | 'hindiName' | 'kind' | 'origin' | 'destination' | 'classes'>;
  readonly departures: Departure[];
};

const MOST_REMEMBERED_ROUTES = 500;

/** The best first. A train that serves several of the stations comes more than once. */
async function findCandidates(
  db: Database,
  { origins, destinations }: Input<'search'>,
  train?: string,
): Promise<Candidate[]> {
  const rows = await db
    .selectFrom('calls as start')
    .innerJoin('calls as finish', (join) =>
      join.onRef('finish.train', '=', 'start.train').onRef('finish.variant', '=', 'start.variant'),
    )
    .innerJoin('trips', (join) =>
      join.onRef('trips.train', '=', 'start.train').onRef('trips.variant', '=', 'start.variant'),
    )
    .leftJoin('profiles', 'profiles.train', 'trips.train')
    .select(['trips.train as number', 'id as trip', 'name', 'hindi_name', 'kind', 'calendar', 'headways', 'coaches'])
    .select(['start.station as origin', 'start.departure', 'start.estimated as leavesAbout'])
    .select(['finish.station as destination', 'finish.arrival', 'finish.estimated as arrivesAbout'])
    .where('start.station', 'in', origins)
    .where('finish.station', 'in', destinations)
    .where('start.boarding', '=', 1)
    .where('finish.alighting', '=', 1)
    // Naming the trains spares reading the stops of every train that leaves the origin.
    .where(
      'start.train',
      'in',
      train ? [train] : db.selectFrom('calls').select('train').where('station', 'in', destinations),
    )
    .whereRef('start.position', '<', 'finish.position')
    .execute();

  type Row = (typeof rows)[number];
  const rank = ({ origin, destination }: Row): number => origins.indexOf(origin) + destinations.indexOf(destination);
  const length = ({ departure, arrival }: Row): number => arrival - departure;
  rows.sort((left, right) => rank(left) - rank(right) || length(left) - length(right));

  const candidates = new Map<string, Candidate>();
  for (const { number, name, origin, destination, trip, ...row } of rows) {
    const key = `${number} ${origin} ${destination}`;
    const classes = soldClasses(JSON.parse(row.coaches ?? '[]'));
    const kind = trainKind({ number, name }, row.kind);
    const names = { number, name, hindiName: row.hindi_name ?? undefined, kind, origin, destination, classes };
    if (!candidates.has(key)) candidates.set(key, { names, departures: [] });
    const { departures } = candidates.get(key)!;
    // Of a trip that passes a station twice, only the shortest ride counts.
    if (departures.some((each) => each.trip === trip)) continue;
    const calendar: Calendar = JSON.parse(row.calendar);
    const estimated = row.leavesAbout || row.arrivesAbout ? true : undefined;
    for (const shift of repeatShifts(JSON.parse(row.headways))) {
      const days = wholeDays(row.departure + shift);
      const offset = shift - days * DAY_MINUTES;
      const times = { departure: row.departure + offset, arrival: row.arrival + offset };
      departures.push({ trip, calendar, days, estimated, ...times });
    }
  }
  for (const { departures } of candidates.values()) departures.sort((left, right) => left.departure - right.departure);
  return [...candidates.values()];
}

/** The first day of boarding in the `count` days that begin with `first`. */
function nextBoarding({ calendar, days }: Departure, first: string, count: number): string | undefined {
  const start = nextStart(calendar, days ? addDays(first, -days) : first, count);
  return start && days ? addDays(start, days) : start;
}

/** The leg on `date`; without one, on its first day in the advance period. */
async function findLeg(
  context: Context,
  candidate: Candidate,
  live: LiveFeed,
  date?: string,
): Promise<Leg | undefined> {
  const { db, now, rules } = context;
  const { names, departures } = candidate;
  const today = now.slice(0, 10);
  const searchedDays = date ? 1 : Math.max(WEEK_DAYS, rules.advanceDays + 1);
  const days = departures.map((each) => nextBoarding(each, date ?? today, searchedDays));
  const [day] = days.filter(Boolean).sort();
  if (!day) return undefined;
  let shown = departures.filter((_, index) => days[index] === day);
  if (shown.some(({ trip }) => live.isDisrupted(trip))) {
    const { trips } = await loadTrain(db, names.number);
    const running = boardings(trips, { ...names, date: day }, live.reports(trips, now));
    shown = shown.filter((each) => running.some(({ departure }) => departure === each.departure));
  }
  const next = date && shown.length > 1 ? shown.find(({ departure }) => timeOn(date, departure) > now) : undefined;
  const chosen = next ?? shown[0];
  if (!chosen) return undefined;
  const week = departures.filter((each, index) => days[index] === day || nextBoarding(each, day, WEEK_DAYS));
  const { departure, arrival, estimated } = chosen;
  return { ...names, departure, arrival, estimated, ...describeService(week, shown, today) };
}

/** One train's leg on a date, if it runs then. */
export async function findTrainLeg(
  context: Context,
  { train, origin, destination, date }: Omit<Input<'offers'>, 'quota'>,
  live: LiveFeed,
): Promise<Leg | undefined> {
  const [candidate] = await findCandidates(context.db, { origins: [origin], destinations: [destination] }, train);
  return candidate && findLeg(context, candidate, live, date);
}

/** Finds the direct trains. Most passengers ask for the same few routes, which are remembered until the next import. */
export function legSearch(): (context: Context, input: Input<'search'>, live: LiveFeed) => Promise<Leg[]> {
  const remembered = new LRUCache<string, Candidate[]>({ max: MOST_REMEMBERED_ROUTES });
  return async (context, input, live) => {
    if (!input.origins.length || !input.destinations.length) return [];
    const { version } = await context.db.selectFrom('timetable').select('version').executeTakeFirstOrThrow();
    const key = JSON.stringify([version, input.origins, input.destinations]);
    const candidates = remembered.get(key) ?? (await findCandidates(context.db, input));
    remembered.set(key, candidates);

    const legs = new Map<string, Leg>();
    for (const candidate of candidates) {
      const leg = !legs.has(candidate.names.number) && (await findLeg(context, candidate, live, input.date));
      if (leg) legs.set(leg.number, leg);
    }
    return [...legs.values()].sort((left, right) => left.departure - right.departure);
  };
}
