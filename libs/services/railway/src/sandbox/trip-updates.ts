import protobuf from 'protobufjs';

// The fields of gtfs-realtime.proto that are read here, under the standard's numbers.
const FEED = protobuf
  .parse(
    `syntax = "proto2";
    message Feed { required Header header = 1; repeated Entity entity = 2; }
    message Header { optional uint64 timestamp = 3; }
    message Entity { optional bool is_deleted = 2; optional TripUpdate trip_update = 3; }
    message TripUpdate { required Trip trip = 1; repeated StopUpdate stops = 2; optional int32 delay = 5; }
    message Trip {
      optional string trip_id = 1; optional string start_time = 2; optional string start_date = 3;
      optional int32 relationship = 4;
    }
    message StopUpdate {
      optional uint32 sequence = 1; optional Event arrival = 2; optional Event departure = 3;
      optional string stop_id = 4; optional int32 relationship = 5;
    }
    message Event { optional int32 delay = 1; optional int64 time = 2; }`,
  )
  .root.lookupType('Feed');

export const TRIP = { added: 1, cancelled: 3, duplicated: 6, deleted: 7, new: 8 };
export const STOP = { skipped: 1, noData: 2 };

export type StopEvent = { delay?: number; time?: number };
export type StopUpdate = {
  sequence?: number;
  stopId?: string;
  arrival?: StopEvent;
  departure?: StopEvent;
  relationship?: number;
};
export type TripUpdate = {
  trip: { tripId?: string; startTime?: string; startDate?: string; relationship?: number };
  stops?: StopUpdate[];
  delay?: number;
};
type Feed = { header: { timestamp?: number }; entity?: { isDeleted?: boolean; tripUpdate?: TripUpdate }[] };

// These are extra trains, though their id may be that of the trip which they copy.
const EXTRA_TRIPS: (number | undefined)[] = [TRIP.added, TRIP.duplicated, TRIP.new];

/** A feed's updates to the timetable's trips, by `trip_id`, and the POSIX time at which it was made. */
export function decodeFeed(bytes: Uint8Array): { timestamp: number; updates: Map<string, TripUpdate[]> } {
  const { header, entity = [] } = FEED.toObject(FEED.decode(bytes), { longs: Number }) as Feed;
  const updates = new Map<string, TripUpdate[]>();
  for (const { isDeleted, tripUpdate } of entity) {
    const id = tripUpdate?.trip.tripId;
    if (!id || isDeleted || EXTRA_TRIPS.includes(tripUpdate.trip.relationship)) continue;
    if (!updates.has(id)) updates.set(id, []);
    updates.get(id)!.push(tripUpdate);
  }
  return { timestamp: header.timestamp ?? 0, updates };
}
