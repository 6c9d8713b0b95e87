import { z } from 'zod';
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

/** All that the assistant asks of a railway. The TypeScript interface, the HTTP adapter and its OpenAPI come from it. */
export const OPERATIONS = {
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
    summary: 'Cancels for its owner, or refuses with `offer_changed` if the refund has fallen below `refund`',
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
