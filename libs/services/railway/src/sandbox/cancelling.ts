import { minutesBetween } from '../clock';
import { Refusal, type Input, type Output } from '../railway';
import { isCancelled, loadBookedRun, loadOwnRow, loadTravellers } from './bookings';
import type { Context } from './context';
import { passengerRefund } from './fares';
import { lockDay, seatWaiting } from './reservations';

type Quote = { readonly refund: number; readonly positions: number[]; readonly leavesNobody: boolean };

/** Without `places`, it is for all who are left on the booking. */
async function quoteCancellation(context: Context, own: Input<'refund'>, places?: number[]): Promise<Quote> {
  const row = await loadOwnRow(context, own);
  if (isCancelled(row)) throw new Refusal('already_cancelled');
  const hoursLeft = minutesBetween(context.now, row.departure) / 60;
  if (hoursLeft <= 0) throw new Refusal('departed');
  const travellers = await loadTravellers(context, row.pnr);
  const remaining = travellers.filter((traveller) => !isCancelled(traveller));
  const leaving = places ? travellers.filter(({ position }) => places.includes(position)) : remaining;
  if (!leaving.length || leaving.length < new Set(places).size) throw new Refusal('no_such_traveller');
  if (leaving.some(isCancelled)) throw new Refusal('already_cancelled');
  const amounts = leaving.map(({ coach }) =>
    passengerRefund({ ...row, confirmed: coach !== null }, hoursLeft, context.rules),
  );
  return {
    refund: amounts.reduce((total, amount) => total + amount),
    positions: leaving.map(({ position }) => position),
    leavesNobody: leaving.length === remaining.length,
  };
}

export async function refund(context: Context, own: Input<'refund'>, places?: number[]): Promise<Output<'refund'>> {
  return { refund: (await quoteCancellation(context, own, places)).refund };
}

export async function cancel(outer: Context, request: Input<'cancel'>, places?: number[]): Promise<Output<'cancel'>> {
  const row = await loadOwnRow(outer, request);
  const { pnr, idempotencyKey } = request;
  const once = { pnr, request_key: idempotencyKey };
  return outer.db.transaction().execute(async (db) => {
    const context = { ...outer, db };
    const turn = await lockDay(db, row.train, row.start_date);
    const earlier = await db
      .selectFrom('cancellations')
      .select('refund')
      .where((each) => each.and(once))
      .executeTakeFirst();
    if (earlier) return { refund: earlier.refund };

    const due = await quoteCancellation(context, request, places);
    if (due.refund < request.refund) throw new Refusal('offer_changed');
    await db
      .insertInto('cancellations')
      .values({ ...once, turn, at: context.now, refund: due.refund })
      .execute();
    const mark = { cancel_key: idempotencyKey };
    await db
      .updateTable('travellers')
      .set(mark)
      .where('pnr', '=', pnr)
      .where('position', 'in', due.positions)
      .execute();
    if (due.leavesNobody) await db.updateTable('bookings').set(mark).where('pnr', '=', pnr).execute();
    await seatWaiting(db, (await loadBookedRun(context, row)).chart(row.class, row.quota));
    return { refund: due.refund };
  });
}
