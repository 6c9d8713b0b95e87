import ky from 'ky';
import { parseMinutes } from '../clock';
import { currentRun, locateRun } from './progress';
import { readUpdate } from './report';
import { runsAround, runsOn, type Report, type Reports, type Run } from './runs';
import type { Trip } from './timetable';
import { decodeFeed, STOP, TRIP, type TripUpdate } from './trip-updates';

export type LiveFeed = {
  mentions(tripId: string): boolean;
  /** Whether some run of the trip is withdrawn or skips a stop. */
  isDisrupted(tripId: string): boolean;
  /** `trips` are all those of one train. */
  reports(trips: readonly Trip[], now: string): Reports;
};

const REFRESH_SECONDS = 30;
const STALE_SECONDS = 15 * 60;
const TIMEOUT_MILLISECONDS = 3000;

/** All the runs that share the least `distance`. */
function nearest(runs: Run[], distance: (run: Run) => number): Run[] {
  const distances = runs.map(distance);
  const least = distances.reduce((left, right) => Math.min(left, right), Infinity);
  return runs.filter((_, index) => distances[index] === least);
}

/** The run that an update names. One that leaves this open means the run that its times fit, or the current one. */
function findRun(update: TripUpdate, trips: readonly Trip[], now: string): Run | undefined {
  const { tripId, startDate, startTime = '' } = update.trip;
  const date = startDate?.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const day = date || now.slice(0, 10);
  if (Number.isNaN(Date.parse(day))) return undefined;
  let runs = (date ? runsOn(trips, day) : runsAround(trips, day)).filter(({ trip }) => trip.id === tripId);
  // Only nearest, since a trip without exact times starts when it can.
  const start = parseMinutes(startTime);
  if (start !== undefined) runs = nearest(runs, (run) => Math.abs(run.start - start));
  if (update.stops?.some(({ arrival, departure }) => arrival?.time || departure?.time)) {
    runs = nearest(runs, (run) => Math.abs([...readUpdate(update, run).delays.values()].at(-1)?.departure ?? 0));
  }
  const positions = runs.map((run) => locateRun(run, now, readUpdate(update, run)));
  return runs[currentRun(positions, day)] ?? runs.at(-1);
}

function liveFeed(updates: ReadonlyMap<string, TripUpdate[]>): LiveFeed {
  const disrupts = ({ trip, stops = [] }: TripUpdate): boolean =>
    trip.relationship === TRIP.cancelled ||
    trip.relationship === TRIP.deleted ||
    stops.some(({ relationship }) => relationship === STOP.skipped);
  const key = ({ startDate, index }: Run): string => `${startDate} ${index}`;
  return {
    mentions: (tripId) => updates.has(tripId),
    isDisrupted: (tripId) => updates.get(tripId)?.some(disrupts) ?? false,
    reports(trips, now) {
      const reports = new Map<string, Report>();
      for (const update of trips.flatMap(({ id }) => updates.get(id) ?? [])) {
        const run = findRun(update, trips, now);
        if (run && (update.trip.startDate || !reports.has(key(run)))) reports.set(key(run), readUpdate(update, run));
      }
      return (run) => reports.get(key(run));
    },
  };
}

export const NO_FEED = liveFeed(new Map());

async function download(url: string, now: Date): Promise<LiveFeed> {
  const bytes = await ky(url, { retry: 0, signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) }).arrayBuffer();
  const { timestamp, updates } = decodeFeed(new Uint8Array(bytes));
  if (now.getTime() / 1000 - timestamp > STALE_SECONDS) throw new Error('The feed is out of date');
  return liveFeed(updates);
}

/** Reads a feed of trip updates when it is asked. A feed that fails or is stale reports nothing, never "on time". */
export function watchFeed(url: string, onFailure: (error: Error) => void): (now: Date) => Promise<LiveFeed> {
  let last: { at: number; feed: Promise<LiveFeed> } | undefined;
  return (now) => {
    if (!last || Math.abs(now.getTime() - last.at) > REFRESH_SECONDS * 1000) {
      const feed = download(url, now).catch((error: Error) => (onFailure(error), NO_FEED));
      last = { at: now.getTime(), feed };
    }
    return last.feed;
  };
}
