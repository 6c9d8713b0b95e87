import ky from 'ky';
import protobuf from 'protobufjs';
import { localTime, minutesBetween, timeOn } from '../clock';
import type { StoredTrain } from './timetable';

// The fields of GTFS-Realtime that are read here, under the standard's numbers.
const FEED = protobuf
  .parse(
    `syntax = "proto2";
    message Feed { required Header header = 1; repeated Entity entity = 2; }
    message Header { optional uint64 timestamp = 3; }
    message Entity { optional bool is_deleted = 2; optional TripUpdate trip_update = 3; }
    message TripUpdate { required Trip trip = 1; repeated StopUpdate stops = 2; optional int32 delay = 5; }
    message Trip { optional string trip_id = 1; optional string start_date = 3; optional int32 relationship = 4; }
    message StopUpdate {
      optional uint32 sequence = 1; optional Event arrival = 2; optional Event departure = 3;
      optional string stop_id = 4; optional int32 relationship = 5;
    }
    message Event { optional int32 delay = 1; optional int64 time = 2; }`,
  )
  .root.lookupType('Feed');

type Event = { delay?: number; time?: number };
type StopUpdate = { sequence?: number; stopId?: string; arrival?: Event; departure?: Event; relationship?: number };
type TripUpdate = {
  trip: { tripId?: string; startDate?: string; relationship?: number };
  stops?: StopUpdate[];
  delay?: number;
};
type Feed = { header: { timestamp?: number }; entity?: { isDeleted?: boolean; tripUpdate?: TripUpdate }[] };

/** For each stop, the delay in minutes where the feed gives one. */
export type Report = { readonly cancelled: boolean; readonly delays: readonly (number | undefined)[] };
/** An update with no date is about the run that is under way, which the caller marks as `current`. */
export type Reports = (train: StoredTrain, startDate: string, current: boolean) => Report | undefined;

const TRIP_CANCELLED = 3;
const STOP_WITHOUT_DATA = 2;
const REFRESH_SECONDS = 30;
const STALE_SECONDS = 15 * 60;
const TIMEOUT_MILLISECONDS = 3000;

function reportOf(update: TripUpdate, { stops }: StoredTrain, startDate: string): Report {
  function delayOf(event: Event | undefined, scheduled: number): number | undefined {
    if (event?.time) return minutesBetween(timeOn(startDate, scheduled), localTime(new Date(event.time * 1000)));
    return event?.delay === undefined ? undefined : Math.round(event.delay / 60);
  }
  // As the standard says, a delay holds for the following stops until another replaces it.
  let delay = delayOf({ delay: update.delay }, 0);
  const delays = stops.map((stop) => {
    const own = update.stops?.find(({ sequence, stopId }) =>
      sequence === undefined ? stopId === stop.station : sequence === stop.position,
    );
    if (own?.relationship === STOP_WITHOUT_DATA) return (delay = undefined);
    return (delay = delayOf(own?.departure, stop.departure) ?? delayOf(own?.arrival, stop.arrival) ?? delay);
  });
  return { cancelled: update.trip.relationship === TRIP_CANCELLED, delays };
}

async function download(url: string, now: Date): Promise<Reports> {
  const bytes = await ky(url, { retry: 0, signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) }).arrayBuffer();
  const { header, entity = [] } = FEED.toObject(FEED.decode(new Uint8Array(bytes)), { longs: Number }) as Feed;
  if (now.getTime() / 1000 - (header.timestamp ?? 0) > STALE_SECONDS) throw new Error('The feed is out of date');
  const updates = new Map<string, TripUpdate>();
  for (const { isDeleted, tripUpdate } of entity) {
    if (tripUpdate && !isDeleted)
      updates.set(`${tripUpdate.trip.tripId} ${tripUpdate.trip.startDate ?? ''}`, tripUpdate);
  }
  return (train, startDate, current) => {
    const dated = updates.get(`${train.trip} ${startDate.replaceAll('-', '')}`);
    const update = dated ?? (current ? updates.get(`${train.trip} `) : undefined);
    return update && reportOf(update, train, startDate);
  };
}

export const noReports: Reports = () => undefined;

/** Reads a feed of trip updates when it is asked. A feed that fails or is stale reports nothing, never "on time". */
export function watchFeed(url: string, onFailure: (error: Error) => void): (now: Date) => Promise<Reports> {
  let last: { at: number; reports: Promise<Reports> } | undefined;
  return (now) => {
    if (!last || Math.abs(now.getTime() - last.at) > REFRESH_SECONDS * 1000) {
      const reports = download(url, now).catch((error: Error) => (onFailure(error), noReports));
      last = { at: now.getTime(), reports };
    }
    return last.reports;
  };
}
