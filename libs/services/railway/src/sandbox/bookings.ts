import { minutesBetween } from '../clock';
import type { Booking } from '../model';
import { Refusal, type Input } from '../railway';
import type { Context } from './context';
import { passengerRefund } from './fares';
import { loadReservations, lockDay, seatWaiting, type Reservations } from './reservations';
import { runsOn } from './runs';
import type { BookingRow, TravellerRow } from './tables';
import { findTrain } from './timetable';

type Own = Input<'booking'>;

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

function loadTravellers({ db }: Context, pnr: string): Promise<TravellerRow[]> {
  return db.selectFrom('travellers').selectAll().where('pnr', '=', pnr).orderBy('position').execute();
}

/** A booking outlives the timetable that it was sold from. */
async function loadBookedRun(context: Context, row: BookingRow): Promise<Reservations> {
  const { trips = [], coaches = [] } = (await findTrain(context.db, row.train)) ?? {};
  const trip = runsOn(trips, row.start_date)[row.run]?.trip ?? trips[0];
  return loadReservations(context, row, coaches, trip?.stops ?? []);
}

async function describeBooking(context: Context, row: BookingRow, passenger: string): Promise<Booking> {
  const { pnr, train, origin, destination, quota, departure, arrival } = row;
  const travellers = await loadTravellers(context, pnr);
  const run = await loadBookedRun(context, row);
  const chart = run.chart(row.class, quota);
  const places = run.holders
    .filter((holder) => holder.pnr === pnr)
    .map((holder) => {
      const { name, age, gender } = travellers[holder.position]!;
      const traveller = row.owner === passenger ? { name, age, gender: gender ?? undefined } : undefined;
      return { ...chart.place(holder), traveller };
    });
  const journey = { train, origin, destination, quota, class: row.class, date: departure.slice(0, 10) };
  const total = row.fare * travellers.length;
  return { ...journey, pnr, departure, arrival, total, cancelled: row.cancel_key !== null, places };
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

export async function refund(context: Context, own: Own): Promise<{ refund: number }> {
  const row = await loadOwnRow(context, own);
  if (row.cancel_key !== null) throw new Refusal('already_cancelled');
  const hoursLeft = minutesBetween(context.now, row.departure) / 60;
  if (hoursLeft <= 0) throw new Refusal('departed');
  const each = (await loadTravellers(context, row.pnr)).map(({ coach }) =>
    passengerRefund({ ...row, confirmed: coach !== null }, hoursLeft, context.rules),
  );
  return { refund: each.reduce((total, amount) => total + amount) };
}

export async function cancel(outer: Context, request: Input<'cancel'>): Promise<{ refund: number }> {
  const { train, start_date } = await loadOwnRow(outer, request);
  return outer.db.transaction().execute(async (db) => {
    const context = { ...outer, db };
    await lockDay(db, train, start_date);
    const row = await loadRow(context, request.pnr);
    if (row.cancel_key === request.idempotencyKey) return { refund: row.refund! };
    const due = await refund(context, request);
    if (due.refund < request.refund) throw new Refusal('offer_changed');
    await db
      .updateTable('bookings')
      .set({ ...due, cancel_key: request.idempotencyKey })
      .where('pnr', '=', row.pnr)
      .execute();
    await seatWaiting(db, (await loadBookedRun(context, row)).chart(row.class, row.quota));
    return due;
  });
}
