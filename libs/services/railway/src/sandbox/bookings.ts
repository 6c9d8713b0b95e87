import type { Booking, Place } from '../model';
import { Refusal, type Input } from '../railway';
import type { Context } from './context';
import { loadReservations, type Reservations } from './reservations';
import { runsOn } from './runs';
import type { BookingRow, TravellerRow } from './tables';
import { findTrain } from './timetable';

type Own = Input<'booking'>;

const MOST_CANCELLED_BOOKINGS = 20;

export const isCancelled = ({ cancel_key }: BookingRow | TravellerRow): boolean => cancel_key !== null;

async function loadRow({ db }: Context, pnr: string): Promise<BookingRow> {
  const row = await db.selectFrom('bookings').selectAll().where('pnr', '=', pnr).executeTakeFirst();
  if (!row) throw new Refusal('unknown_pnr');
  return row;
}

export async function loadOwnRow(context: Context, { pnr, passenger }: Own): Promise<BookingRow> {
  const row = await loadRow(context, pnr);
  if (row.owner !== passenger) throw new Refusal('not_yours');
  return row;
}

export function loadTravellers({ db }: Context, pnr: string): Promise<TravellerRow[]> {
  return db.selectFrom('travellers').selectAll().where('pnr', '=', pnr).orderBy('position').execute();
}

/** A booking outlives the timetable that it was sold from. */
export async function loadBookedRun(context: Context, row: BookingRow): Promise<Reservations> {
  const { trips = [], coaches = [] } = (await findTrain(context.db, row.train)) ?? {};
  const trip = runsOn(trips, row.start_date)[row.run]?.trip ?? trips[0];
  return loadReservations(context, row, coaches, trip?.stops ?? []);
}

async function listRefunds({ db }: Context, pnr: string, travellers: TravellerRow[]): Promise<Booking['refunds']> {
  const rows = await db.selectFrom('cancellations').selectAll().where('pnr', '=', pnr).orderBy('turn').execute();
  return rows.map(({ request_key, refund, at }) => ({
    amount: refund,
    places: travellers.filter(({ cancel_key }) => cancel_key === request_key).map(({ position }) => position),
    at: at ?? undefined,
  }));
}

async function describeBooking(context: Context, row: BookingRow, passenger: string): Promise<Booking> {
  const { pnr, train, origin, destination, quota, departure, arrival } = row;
  const isOwner = row.owner === passenger;
  const travellers = await loadTravellers(context, pnr);
  const run = await loadBookedRun(context, row);
  const chart = run.chart(row.class, quota);
  const places = travellers.map(({ position, name, age, gender, preference }): Place => {
    const holder = run.holders.find((each) => each.pnr === pnr && each.position === position);
    const traveller = { name, age, gender: gender ?? undefined, berthPreference: preference ?? undefined };
    return {
      ...(holder ? chart.place(holder) : { standing: 'cancelled' }),
      traveller: isOwner ? traveller : undefined,
    };
  });
  const journey = { train, origin, destination, quota, class: row.class, date: departure.slice(0, 10) };
  const total = row.fare * travellers.length;
  const refunds = isOwner && travellers.some(isCancelled) ? await listRefunds(context, pnr, travellers) : undefined;
  return { ...journey, pnr, departure, arrival, total, cancelled: isCancelled(row), places, refunds };
}

export async function readBooking(context: Context, { pnr, passenger }: Own): Promise<Booking> {
  return describeBooking(context, await loadRow(context, pnr), passenger);
}

export async function openBookings(context: Context, { passenger }: Input<'bookings'>): Promise<Booking[]> {
  const rows = await context.db
    .selectFrom('bookings')
    .selectAll()
    .where('owner', '=', passenger)
    .where('cancel_key', 'is', null)
    .where('arrival', '>', context.now)
    .orderBy('departure')
    .execute();
  return Promise.all(rows.map((row) => describeBooking(context, row, passenger)));
}

export async function cancelledBookings(context: Context, { passenger }: Input<'bookings'>): Promise<Booking[]> {
  const rows = await context.db
    .selectFrom('bookings')
    .innerJoin('cancellations', 'cancellations.pnr', 'bookings.pnr')
    .selectAll('bookings')
    .where('owner', '=', passenger)
    .groupBy('bookings.pnr')
    .orderBy(({ fn }) => fn.max(fn.coalesce('at', 'created_at')), 'desc')
    .orderBy('departure', 'desc')
    .limit(MOST_CANCELLED_BOOKINGS)
    .execute();
  return Promise.all(rows.map((row) => describeBooking(context, row, passenger)));
}
