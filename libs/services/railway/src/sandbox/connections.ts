import { sql } from 'kysely';
import { addDays, DAY_MINUTES, minutesBetween, timeOn, wholeDays } from '../clock';
import type { Connection } from '../model';
import type { Input } from '../railway';
import { loadCallingTrips, skips, tripKey, type CallingTrip } from './calling-trips';
import type { Context } from './context';
import type { LiveFeed } from './realtime';
import { findTrainLeg } from './search';
import type { Database } from './tables';

/** A ride on one run. Its times count from the midnight that begins the day of the search. */
type TimedRide = {
  readonly trip: CallingTrip;
  readonly origin: string;
  readonly destination: string;
  readonly departure: number;
  readonly arrival: number;
  /** How long the train has been on its way when it arrives. */
  readonly runningMinutes: number;
};
type Plan = { readonly first: TimedRide; readonly second: TimedRide; readonly cost: number };
type RideRow = Awaited<ReturnType<typeof loadRides>>[number];

const USUAL_COUNT = 5;
const LEAST_CHANGE_MINUTES = 45;
// The longer a train has run, the later it may be.
const LATENESS_SHARE = 0.1;
const MOST_LATENESS_MINUTES = 135;
const LONGEST_WAIT_MINUTES = DAY_MINUTES;
// Specials run late and are withdrawn, and a long ride without a seat is hard: each counts as a longer ride.
const SPECIAL_PENALTY_MINUTES = 240;
const UNRESERVED_PENALTY_SHARE = 1;
// A journey that costs more than this many times the best is not worth showing.
const WORST_COST_RATIO = 1.75;

const safeChangeMinutes = ({ runningMinutes }: TimedRide): number =>
  LEAST_CHANGE_MINUTES + Math.min(MOST_LATENESS_MINUTES, runningMinutes * LATENESS_SHARE);

const penalty = ({ trip, departure, arrival }: TimedRide): number =>
  (trip.kind === 'special' ? SPECIAL_PENALTY_MINUTES : 0) +
  (trip.isReservable ? 0 : (arrival - departure) * UNRESERVED_PENALTY_SHARE);

/** Every ride that starts, or finishes, at one of the stations, and has its other end on the way of a train of `far`. */
function loadRides(db: Database, end: 'start' | 'finish', stations: string[], far: string[]) {
  const farTrains = db.selectFrom('calls').select('train').where('station', 'in', far);
  const interchanges = db.selectFrom('calls').select('station').where('train', 'in', farTrains);
  // As an expression it has no index, so the search begins at the few stations and not at the many interchanges.
  const otherEnd = sql<string>`${sql.ref(end === 'start' ? 'finish.station' : 'start.station')} || ''`;
  return db
    .selectFrom('calls as start')
    .innerJoin('calls as finish', (join) =>
      join.onRef('finish.train', '=', 'start.train').onRef('finish.variant', '=', 'start.variant'),
    )
    .select(['start.train', 'start.variant', 'start.station as origin', 'start.position as from', 'start.departure'])
    .select(['finish.station as destination', 'finish.position as to', 'finish.arrival'])
    .where(`${end}.station`, 'in', stations)
    .where(otherEnd, 'in', interchanges)
    .where('start.boarding', '=', 1)
    .where('finish.alighting', '=', 1)
    .whereRef('start.position', '<', 'finish.position')
    .execute();
}

/** Of a trip's rides through one interchange, keeps that of the earliest listed station. Groups them by interchange. */
function groupRides(
  rows: RideRow[],
  end: 'origin' | 'destination',
  listed: string[],
): Map<string, Map<string, RideRow>> {
  const groups = new Map<string, Map<string, RideRow>>();
  for (const row of rows) {
    const interchange = end === 'origin' ? row.destination : row.origin;
    if (!groups.has(interchange)) groups.set(interchange, new Map());
    const group = groups.get(interchange)!;
    const rival = group.get(tripKey(row));
    const isShorter = rival && row.arrival - row.departure < rival.arrival - rival.departure;
    const order = rival ? listed.indexOf(row[end]) - listed.indexOf(rival[end]) : -1;
    if (order < 0 || (order === 0 && isShorter)) group.set(tripKey(row), row);
  }
  return groups;
}

function timeRides(
  rows: Iterable<RideRow>,
  trips: Map<string, CallingTrip>,
  earliest: number,
  latest: number,
): TimedRide[] {
  return [...rows].flatMap((row) => {
    const trip = trips.get(tripKey(row));
    if (!trip) return [];
    const { origin, destination, departure, arrival } = row;
    const runningMinutes = arrival - trip.start;
    return trip
      .runsBetween(departure, earliest, latest)
      .filter((run) => !skips(run, row.from) && !skips(run, row.to))
      .map(({ offset }) => ({
        trip,
        origin,
        destination,
        runningMinutes,
        departure: departure + offset,
        arrival: arrival + offset,
      }));
  });
}

function planOnward(first: TimedRide, onward: readonly TimedRide[]): Plan | undefined {
  const ready = first.arrival + safeChangeMinutes(first);
  let best: Plan | undefined;
  for (const second of onward) {
    if (second.departure < ready || second.departure > first.arrival + LONGEST_WAIT_MINUTES) continue;
    if (second.trip.number === first.trip.number) continue;
    const cost = second.arrival - first.departure + penalty(first) + penalty(second);
    if (!best || cost < best.cost) best = { first, second, cost };
  }
  return best;
}

/** The cheapest first. Between the same two trains, the change with the most time to spare comes first. */
async function findPlans(context: Context, input: Input<'connections'>, live: LiveFeed): Promise<Plan[]> {
  const { origins, destinations, date } = input;
  const earliest = Math.max(0, input.after ?? 0, minutesBetween(timeOn(date, 0), context.now) + 1);
  const latest = Math.min(DAY_MINUTES - 1, input.before ?? Infinity);
  if (!origins.length || !destinations.length || earliest > latest) return [];
  const stations = [...origins, ...destinations];
  const outwardRides = await loadRides(context.db, 'start', origins, destinations);
  const inwardRides = await loadRides(context.db, 'finish', destinations, origins);
  const calls = [...outwardRides, ...inwardRides];
  const trips = await loadCallingTrips(context, { calls, date, needsReports: live.isDisrupted }, live);
  const outward = groupRides(outwardRides, 'origin', origins);
  const inward = groupRides(inwardRides, 'destination', destinations);
  // Nobody changes to or from a train that goes all the way.
  for (const station of destinations) for (const direct of outward.get(station)?.keys() ?? []) trips.delete(direct);

  const plans = [...outward].flatMap(([interchange, rows]) => {
    const onwardRows = inward.get(interchange);
    if (!onwardRows || stations.includes(interchange)) return [];
    const firsts = timeRides(rows.values(), trips, earliest, latest);
    if (!firsts.length) return [];
    const lastArrival = firsts.reduce((last, { arrival }) => Math.max(last, arrival), 0);
    const onward = timeRides(onwardRows.values(), trips, earliest, lastArrival + LONGEST_WAIT_MINUTES);
    return firsts.flatMap((first) => planOnward(first, onward) ?? []);
  });
  return plans.sort((left, right) => left.cost - right.cost || changeMinutes(right) - changeMinutes(left));
}

const changeMinutes = ({ first, second }: Plan): number => second.departure - first.arrival;

export async function connections(
  context: Context,
  input: Input<'connections'>,
  live: LiveFeed,
): Promise<Connection[]> {
  async function describeRide({ trip, origin, destination, departure, arrival }: TimedRide) {
    const days = wholeDays(departure);
    const date = addDays(input.date, days);
    const leg = await findTrainLeg(context, { train: trip.number, origin, destination, date }, live);
    return leg && { ...leg, date, departure: departure - days * DAY_MINUTES, arrival: arrival - days * DAY_MINUTES };
  }

  const plans = await findPlans(context, input, live);
  const found: Connection[] = [];
  // Each train is offered once, so that the journeys are real alternatives when one train is full.
  const offered = new Set<string>();
  for (const plan of plans) {
    if (found.length === (input.top ?? USUAL_COUNT) || plan.cost > plans[0]!.cost * WORST_COST_RATIO) break;
    const { first, second } = plan;
    if (offered.has(first.trip.number) || offered.has(second.trip.number)) continue;
    const [firstLeg, secondLeg] = [await describeRide(first), await describeRide(second)];
    if (!firstLeg || !secondLeg) continue;
    offered.add(first.trip.number).add(second.trip.number);
    found.push({
      legs: [firstLeg, secondLeg],
      changeMinutes: changeMinutes(plan),
      minutes: second.arrival - first.departure,
    });
  }
  return found;
}
