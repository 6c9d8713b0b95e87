import { z } from 'zod';
import { DAY_MINUTES } from './clock';
import * as model from './model';

const { date, pnr, rupees, stationCode, trainNumber } = model;
const nothing = z.object({});
const passenger = z.string().describe('Who is asking: `user:NAME` if the operator named them, else `session:HASH`');
const own = z.object({ passenger, pnr });
const idempotencyKey = z.string().describe('A request that repeats it must get the first result, and change nothing');
const departure = z
  .int()
  .optional()
  .describe("One of a leg's `departures`, for a train that leaves more than once a day; by default the next");
const paymentUrl = z.url({ protocol: /^https?$/ }).describe('Where the passenger pays');
const ownPlaces = own.extend({ places: model.placeIndexes.min(1) });

const REQUIRED_OPERATIONS = {
  about: {
    summary: 'What kind of railway this is, and its rules',
    input: nothing,
    output: z.object({
      sandbox: z.boolean(),
      sample: z.boolean().describe('The timetable is only an example'),
      version: z.string().describe('Changes whenever the directory does'),
      timetableUntil: date.optional(),
      mostPassengers: z.record(model.quota, z.int()),
      tatkalOpens: z.object({ ac: z.iso.time(), other: z.iso.time() }),
      operations: z.array(z.string()).optional().describe('The optional operations that it has. No other is called'),
      berthPreference: z.boolean().optional().describe("It takes a traveller's `berthPreference`"),
      complaintFields: z
        .boolean()
        .optional()
        .describe(
          "It takes a complaint's category, priority, station, seat and phone. Else they are added to `details`",
        ),
    }),
  },
  directory: {
    summary: 'Every station and train, by name',
    input: nothing,
    output: z.object({ stations: z.array(model.station), trains: z.array(model.trainName) }),
  },
  train: {
    summary: "A train's timetable, for the run that starts on `date` or next after it; by default from today",
    input: z.object({ train: trainNumber, date: date.optional() }),
    output: model.train,
  },
  search: {
    summary: 'Direct trains in order of departure, each once: between the earliest listed stations that it serves',
    input: z.object({ origins: z.array(stationCode), destinations: z.array(stationCode), date: date.optional() }),
    output: z.array(model.leg),
  },
  position: {
    summary: 'Where a train is; by default the run that is under way, or else the nearest one',
    input: z.object({ train: trainNumber, startDate: date.optional() }),
    output: model.position,
  },
  fares: { summary: "Today's fare in each class", input: model.ride, output: z.array(model.fare) },
  offers: {
    summary: 'Room and fare in each class that is on sale',
    input: model.journey.omit({ class: true }).extend({ departure }),
    output: z.array(model.offer),
  },
  book: {
    summary: 'Books, or refuses with `offer_changed` if it cannot keep to `worstStanding` and `total`',
    input: model.journey.extend({
      departure,
      passenger,
      idempotencyKey,
      travellers: z.array(model.traveller).min(1),
      worstStanding: z.enum(model.STANDINGS),
      total: rupees,
    }),
    output: z.union([z.object({ booking: model.booking }), z.object({ paymentUrl })]),
  },
  booking: { summary: "A PNR's status. Only its owner may see the travellers", input: own, output: model.booking },
  bookings: {
    summary: "The passenger's uncancelled bookings whose journeys are not over, the next one first",
    input: z.object({ passenger }),
    output: z.array(model.booking),
  },
  refund: { summary: 'What cancelling now would give back', input: own, output: z.object({ refund: rupees }) },
  cancel: {
    summary:
      'Cancels all who are left on it, for its owner, or refuses with `offer_changed` if the refund has fallen below `refund`',
    input: own.extend({ idempotencyKey, refund: rupees }),
    output: z.object({ refund: rupees }),
  },
  menu: { summary: "What can be brought to a booking's seat", input: own, output: z.array(model.dish) },
  orderFood: {
    summary: 'Orders food, or refuses with `offer_changed` if it would cost more than `total`',
    input: own.extend({ idempotencyKey, portions: z.array(model.portion).min(1), total: rupees }),
    output: z.object({ reference: z.string(), paymentUrl: paymentUrl.optional() }),
  },
  complain: {
    summary: 'Files a complaint',
    input: model.complaint.extend({ passenger, idempotencyKey }),
    output: z.object({ reference: z.string() }),
  },
} as const;

/** A railway names those that it has in `about`. The others are refused with `not_offered`. */
export const OPTIONAL_OPERATIONS = {
  connections: {
    summary: 'Journeys with one change whose first train is still to leave on `date`, the best first',
    input: z.object({
      origins: z.array(stationCode),
      destinations: z.array(stationCode),
      date,
      after: z.int().optional().describe('The earliest departure, in minutes after midnight'),
      before: z.int().optional().describe('The latest departure'),
      top: z.int().min(1).max(20).optional().describe('How many at most; by default 5'),
    }),
    output: z.array(model.connection),
  },
  departures: {
    summary:
      'The trains that leave the stations in a span of time, in order; each from the first listed that it leaves',
    input: z.object({
      stations: z.array(stationCode),
      from: model.moment.optional().describe('By default now'),
      minutes: z.int().min(1).max(DAY_MINUTES),
    }),
    output: z.array(model.departure),
  },
  nearby: {
    summary: 'The few most useful stations around one, the nearest first; none if its place is not known',
    input: z.object({ station: stationCode, kilometres: z.number().positive().optional().describe('By default 50') }),
    output: z.array(model.nearbyStation),
  },
  refundTravellers: {
    summary: 'What cancelling some travellers now would give back',
    input: ownPlaces,
    output: z.object({ refund: rupees }),
  },
  cancelTravellers: {
    summary: 'Cancels some travellers, or refuses with `offer_changed` if the refund has fallen below `refund`',
    input: ownPlaces.extend({ idempotencyKey, refund: rupees }),
    output: z.object({ refund: rupees }),
  },
  cancelledBookings: {
    summary: "The passenger's last twenty bookings that were cancelled whole or in part, the latest cancellation first",
    input: z.object({ passenger }),
    output: z.array(model.booking),
  },
  addToComplaint: {
    summary: "Adds to the passenger's unresolved complaint. `details` is appended, and the priority can only rise",
    input: model.complaint.partial().extend({ passenger, idempotencyKey, reference: z.string() }),
    output: z.object({ reference: z.string() }),
  },
  ownComplaints: {
    summary: "The passenger's complaints, the newest first",
    input: z.object({ passenger }),
    output: z.array(model.filedComplaint),
  },
} as const;

/** All that the assistant asks of a railway. The TypeScript interface, the HTTP adapter and its OpenAPI come from it. */
export const OPERATIONS = { ...REQUIRED_OPERATIONS, ...OPTIONAL_OPERATIONS };

export type Operation = keyof typeof OPERATIONS;
export type Input<Name extends Operation> = z.infer<(typeof OPERATIONS)[Name]['input']>;
export type Output<Name extends Operation> = z.infer<(typeof OPERATIONS)[Name]['output']>;

/** Each operation gives its result, or throws a `Refusal`. */
export type Railway = { readonly [Name in Operation]: (input: Input<Name>) => Promise<Output<Name>> };

export const REASONS = [
  'unknown_train',
  'unknown_pnr',
  'not_on_route',
  'not_running',
  'not_reservable',
  'no_such_class',
  'no_fare',
  'departed',
  'too_early',
  'tatkal_not_open',
  'too_many_passengers',
  'full',
  'offer_changed',
  'not_yours',
  'already_cancelled',
  'journey_over',
  'no_seat_for_food',
  'no_such_traveller',
  'unknown_complaint',
  'complaint_resolved',
  'not_offered',
  'railway_down',
] as const;
export type Reason = (typeof REASONS)[number];

/** A railway's "no". The assistant turns it into a reply, so it never reaches a caller as an error. */
export class Refusal extends Error {
  constructor(
    readonly reason: Reason,
    options?: ErrorOptions,
  ) {
    super(reason, options);
  }
}
