import { z } from 'zod';
import { COMPLAINT_CATEGORIES, COMPLAINT_STATUSES, PRIORITIES } from './complaint-choices';

export const CLASSES = ['1A', 'EC', '2A', '3A', '3E', 'CC', 'SL', '2S'] as const;
export const QUOTAS = ['general', 'tatkal'] as const;
/** From the best to the worst. */
export const STANDINGS = ['confirmed', 'rac', 'waiting'] as const;
export const KINDS = [
  'rajdhani',
  'shatabdi',
  'jan_shatabdi',
  'vande_bharat',
  'amrit_bharat',
  'duronto',
  'garib_rath',
  'humsafar',
  'tejas',
  'superfast',
  'express',
  'passenger',
  'suburban',
  'special',
  'charter',
  'parcel',
] as const;
export const BERTH_PREFERENCES = ['lower', 'middle', 'upper', 'side_lower', 'side_upper', 'window'] as const;
export const BERTH_TYPES = [...BERTH_PREFERENCES, 'aisle'] as const;

export const travelClass = z.enum(CLASSES);
export const quota = z.enum(QUOTAS);
export const stationCode = z.string().regex(/^[\w.-]{1,20}$/);
export const trainNumber = z.string().regex(/^\d{5}$/, 'A train number is five digits, in quotes');
export const pnr = z.string().regex(/^\d{10}$/);
export const date = z.iso.date();
export const rupees = z.number().nonnegative();
export const moment = z.iso.datetime({ local: true, precision: -1 }).describe("In India's time, as 2026-03-11T17:05");
const weekdays = z.array(z.int().min(1).max(7)).describe('1 is Monday');
const names = { name: z.string(), hindiName: z.string().optional() };
const kind = z.enum(KINDS).optional().catch(undefined).describe('Any other value is passed over');

export const station = z.object({ code: stationCode, ...names, trains: z.int().describe('How many call there') });
export const nearbyStation = station.extend({ kilometres: z.number().describe('In a straight line') });
export const trainName = z.object({ number: trainNumber, ...names, origin: stationCode, destination: stationCode });

const minutes = z.int().describe('Minutes after the midnight that begins the day on which the train starts');
const estimated = z.boolean().optional().describe('The timetable gives no exact time');
const service = {
  weekdays,
  from: date.optional().describe('Its first day, if that is still to come'),
  departures: z.array(z.int()).optional().describe("All of the day's, in order, if it leaves more than once"),
  varies: z.boolean().optional().describe('It keeps other times on some of its days'),
};
const stop = z.object({
  station: stationCode,
  arrival: minutes,
  departure: minutes,
  platform: z.string().optional(),
  estimated,
  boarding: z.boolean().optional().describe('False if nobody may get on'),
  alighting: z.boolean().optional().describe('False if nobody may get off'),
});
export const train = z.object({
  number: trainNumber,
  ...names,
  kind,
  ...service,
  classes: z.array(travelClass).describe('Those that are known to be reservable'),
  coaches: z.array(z.string()).optional().describe('Their labels, in order from the engine as it leaves its origin'),
  stops: z.array(stop).min(2),
});

export const leg = trainName.extend({
  kind,
  departure: z.int().describe('Minutes after the midnight that begins the day of boarding'),
  arrival: z.int().describe('Counted from the same midnight'),
  estimated,
  ...service,
  classes: z.array(travelClass),
});

const datedLeg = leg.extend({ date: date.describe('The day of boarding this train') });
export const connection = z.object({
  legs: z.tuple([datedLeg, datedLeg]),
  changeMinutes: z.int().describe("From the first train's arrival to the second's departure"),
  minutes: z.int().describe('From the first departure to the last arrival'),
});

export const departure = z.object({
  number: trainNumber,
  ...names,
  kind,
  station: stationCode,
  destination: stationCode.describe('Where the train ends'),
  at: moment,
  estimated,
  platform: z.string().optional(),
  delayMinutes: z.int().optional().describe('Only if it is known; the time then includes it'),
});

export const ride = z.object({ train: trainNumber, origin: stationCode, destination: stationCode, quota });
export const journey = ride.extend({ date: date.describe('The day of boarding'), class: travelClass });
export const fare = z.object({ class: travelClass, fare: rupees.describe('For one passenger') });
export const offer = fare.extend({
  free: z.int().describe('Seats that can be confirmed now'),
  rac: z.int().describe('Free places in RAC, which come after them'),
  waiting: z.int().describe('Free places on the waiting list'),
});

export const traveller = z.object({
  name: z.string().regex(/^\P{Cc}{1,60}$/u),
  age: z.int().min(0).max(125),
  gender: z.enum(['M', 'F', 'T']).optional(),
  berthPreference: z.enum(BERTH_PREFERENCES).optional().describe('Only if `about` has `berthPreference`'),
});

const place = z.object({
  standing: z.enum([...STANDINGS, 'cancelled']),
  position: z.int().optional().describe('In RAC or on the waiting list'),
  coach: z.string().optional(),
  berth: z.int().optional(),
  berthType: z.enum(BERTH_TYPES).optional(),
  traveller: traveller.optional().describe("Only for the booking's owner"),
});

export const placeIndexes = z.array(z.int().nonnegative()).describe("Indexes into the booking's `places`, from 0");
const refund = z.object({ amount: rupees, places: placeIndexes, at: moment.optional() });

export const booking = journey.extend({
  pnr,
  departure: moment,
  arrival: moment,
  total: rupees.describe('What was paid, for cancelled places too'),
  cancelled: z.boolean().describe('No traveller is left on it'),
  places: z.array(place).describe('A cancelled place keeps its index'),
  refunds: z.array(refund).optional().describe("One for each cancellation, in order. Only for the booking's owner"),
});

const call = z.object({ station: stationCode, at: moment, estimated });
export const position = z.object({
  startDate: date,
  cancelled: z.boolean(),
  left: call.optional().describe('The last stop that the train has left, or its terminus once it is there'),
  next: call.optional(),
  delayMinutes: z.int().optional().describe('Only if it is known; the times then include it'),
  skipped: z.array(stationCode).optional().describe('Stops that this run leaves out'),
});

export const dish = z.object({ id: z.string(), ...names, price: rupees });
export const portion = z.object({ id: z.string(), count: z.int().min(1).max(20) });
/** What only a railway whose `about` has `complaintFields` is sent as fields. */
export const complaintFields = z.object({
  category: z.enum(COMPLAINT_CATEGORIES).optional(),
  priority: z.enum(PRIORITIES).optional(),
  station: stationCode.optional(),
  seat: z.string().optional(),
  phone: z.string().optional(),
});
export const complaint = z.object({
  details: z.string(),
  pnr: pnr.optional(),
  train: trainNumber.optional(),
  coach: z.string().optional(),
  ...complaintFields.shape,
});
export const filedComplaint = complaint.extend({
  reference: z.string(),
  at: moment,
  status: z.enum(COMPLAINT_STATUSES),
  remark: z.string().optional().describe('What staff last wrote for the passenger'),
  updatedAt: moment.optional(),
});
/** What staff may set. An empty remark removes the last one. */
export const complaintChanges = filedComplaint
  .pick({ category: true, priority: true, status: true, remark: true })
  .partial();

export type TravelClass = z.infer<typeof travelClass>;
export type Quota = z.infer<typeof quota>;
export type Standing = (typeof STANDINGS)[number];
export type Station = z.infer<typeof station>;
export type TrainName = z.infer<typeof trainName>;
export type Train = z.infer<typeof train>;
export type Leg = z.infer<typeof leg>;
export type Kind = (typeof KINDS)[number];
export type Connection = z.infer<typeof connection>;
export type Departure = z.infer<typeof departure>;
export type NearbyStation = z.infer<typeof nearbyStation>;
export type BerthPreference = (typeof BERTH_PREFERENCES)[number];
export type BerthType = (typeof BERTH_TYPES)[number];
export type Ride = z.infer<typeof ride>;
export type Offer = z.infer<typeof offer>;
export type Traveller = z.infer<typeof traveller>;
export type Place = z.infer<typeof place>;
export type Booking = z.infer<typeof booking>;
export type Position = z.infer<typeof position>;
export type Dish = z.infer<typeof dish>;
export type Portion = z.infer<typeof portion>;
export type Complaint = z.infer<typeof complaint>;
export type FiledComplaint = z.infer<typeof filedComplaint>;
export type ComplaintChanges = z.infer<typeof complaintChanges>;

/** The worst standing that a party of `count` would get, if there is room for it at all. */
export function standingFor(count: number, { free, rac, waiting }: Offer): Standing | undefined {
  return STANDINGS[[free, free + rac, free + rac + waiting].findIndex((room) => count <= room)];
}
