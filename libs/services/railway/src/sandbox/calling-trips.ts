import { addDays, DAY_MINUTES } from '../clock';
import { trainKind } from '../kinds';
import type { Kind } from '../model';
import { startsOn, type Calendar } from './calendar';
import type { Context } from './context';
import { repeatShifts } from './headways';
import type { LiveFeed } from './realtime';
import { runsOn, type Report } from './runs';
import { loadTrain } from './timetable';

/** One run of a trip. Adding `offset` to a stop's time gives the minutes after the midnight that begins the search. */
export type DatedRun = { readonly offset: number; readonly report?: Report };

export type CallingTrip = {
  readonly number: string;
  readonly name: string;
  readonly hindiName?: string;
  readonly kind?: Kind;
  readonly destination: string;
  /** When it leaves its first station, on the scale of its stops' times. */
  readonly start: number;
  readonly isReservable: boolean;
  /** The runs that are not withdrawn and in which the stop's time `minutes` falls from `earliest` to `latest`. */
  runsBetween(minutes: number, earliest: number, latest: number): DatedRun[];
};

export type TripQuery = {
  readonly calls: readonly { train: string }[];
  /** Times are counted from the midnight that begins it. */
  readonly date: string;
  /** Whether to read what the realtime feed says of a trip. */
  readonly needsReports: (tripId: string) => boolean;
};

export const tripKey = ({ train, variant }: { train: string; variant: number }): string => `${train} ${variant}`;

/** The trips for passengers of the calls' trains, by `tripKey`. */
export async function loadCallingTrips(
  { db, now }: Context,
  { calls, date, needsReports }: TripQuery,
  live: LiveFeed,
): Promise<Map<string, CallingTrip>> {
  if (!calls.length) return new Map();
  const rows = await db
    .selectFrom('trips')
    .leftJoin('profiles', 'profiles.train', 'trips.train')
    .select(['trips.train', 'variant', 'id', 'name', 'destination', 'calendar', 'headways', 'hindi_name', 'kind'])
    .select((trip) => [
      trip('coaches', '!=', '[]').as('isReservable'),
      trip
        .selectFrom('calls')
        .select('departure')
        .whereRef('calls.train', '=', 'trips.train')
        .whereRef('calls.variant', '=', 'trips.variant')
        .orderBy('position')
        .limit(1)
        .as('start'),
    ])
    .where('trips.train', 'in', [...new Set(calls.map(({ train }) => train))])
    .execute();

  const trips = new Map<string, CallingTrip>();
  for (const row of rows) {
    const { train: number, name, destination } = row;
    const kind = trainKind({ number, name }, row.kind);
    if (kind === 'parcel' || kind === 'charter') continue;
    const calendar: Calendar = JSON.parse(row.calendar);
    const shifts = repeatShifts(JSON.parse(row.headways));
    const siblings = needsReports(row.id) ? (await loadTrain(db, number)).trips : undefined;
    const reports = siblings && live.reports(siblings, now);

    const listRuns = (day: number): DatedRun[] => {
      const startDate = addDays(date, day);
      if (!startsOn(startDate, calendar)) return [];
      const dayStart = day * DAY_MINUTES;
      if (!reports) return shifts.map((shift) => ({ offset: dayStart + shift }));
      return runsOn(siblings, startDate)
        .filter(({ trip }) => trip.id === row.id)
        .map((run) => ({ offset: dayStart + run.shift, report: reports(run) }))
        .filter(({ report }) => !report?.withdrawn);
    };
    const runsByDay = new Map<number, DatedRun[]>();
    const runsBetween = (minutes: number, earliest: number, latest: number): DatedRun[] => {
      const runs: DatedRun[] = [];
      const firstDay = Math.ceil((earliest - minutes - shifts.at(-1)!) / DAY_MINUTES);
      for (let day = firstDay; day * DAY_MINUTES + minutes <= latest; day++) {
        if (!runsByDay.has(day)) runsByDay.set(day, listRuns(day));
        runs.push(...runsByDay.get(day)!);
      }
      return runs.filter(({ offset }) => offset + minutes >= earliest && offset + minutes <= latest);
    };
    const names = { number, name, hindiName: row.hindi_name ?? undefined, kind, destination };
    trips.set(tripKey(row), { ...names, start: row.start!, isReservable: Boolean(row.isReservable), runsBetween });
  }
  return trips;
}

export const skips = ({ report }: DatedRun, position: number): boolean =>
  report !== undefined && [...report.skipped].some((stop) => stop.position === position);
