import type { Train } from '../model';
import type { Input } from '../railway';
import { futureStart, nextStart, startsOn } from './calendar';
import type { Context } from './context';
import { describeService, WEEK_DAYS, type Timing } from './service';
import { isHalt, loadTrain, type Trip } from './timetable';

const YEAR_DAYS = 366;

const listTimings = ({ calendar, shifts, stops }: Trip): Timing[] =>
  shifts.map((shift) => ({
    calendar,
    days: 0,
    departure: stops.find(isHalt)!.departure + shift,
    arrival: stops.findLast(isHalt)!.arrival + shift,
  }));

/** A train's stops on the first day that it runs, from `date` or today. One that runs no more keeps its first trip. */
export async function schedule({ db, now }: Context, { train, date }: Input<'train'>): Promise<Train> {
  const { trips, coaches, rake, ...names } = await loadTrain(db, train);
  const today = now.slice(0, 10);
  const [day] = trips
    .flatMap(
      ({ calendar }) => futureStart(calendar, date ?? today) ?? nextStart(calendar, date ?? today, YEAR_DAYS) ?? [],
    )
    .sort();
  const shown = day ? trips.filter(({ calendar }) => startsOn(day, calendar)) : [];
  if (!shown.length) shown.push(trips[0]!);
  shown.sort((left, right) => left.stops[0]!.departure - right.stops[0]!.departure);
  const week = trips.filter((trip) => shown.includes(trip) || (day && nextStart(trip.calendar, day, WEEK_DAYS)));
  const stops = shown[0]!.stops.filter(isHalt);
  // Trips under one number may also start elsewhere, or go the other way.
  const fromOrigin = shown.filter((trip) => trip.stops.find(isHalt)!.station === stops[0]!.station);
  return {
    ...names,
    coaches: rake,
    ...describeService(week.flatMap(listTimings), fromOrigin.flatMap(listTimings), today),
    stops: stops.map(({ station, arrival, departure, platform, estimated, boarding, alighting }, index) => ({
      station,
      arrival,
      departure,
      platform: platform ?? undefined,
      ...(estimated && { estimated: true }),
      ...(!boarding && index < stops.length - 1 && { boarding: false }),
      ...(!alighting && index > 0 && { alighting: false }),
    })),
  };
}
