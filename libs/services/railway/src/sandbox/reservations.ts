import type { Quota, TravelClass } from '../model';
import type { Context } from './context';
import { SeatChart, type Holder } from './seat-chart';
import type { BookingRow, Database, Stop } from './tables';
import { findStretch, type Coach } from './timetable';

/** Everyone who holds a ticket for one run of a train. */
export type Reservations = {
  readonly holders: readonly Holder[];
  chart(travelClass: TravelClass, quota: Quota): SeatChart;
};

export async function loadReservations(
  { db, rules }: Context,
  key: Pick<BookingRow, 'train' | 'start_date' | 'run'>,
  coaches: readonly Coach[],
  stops: readonly Stop[],
): Promise<Reservations> {
  const rows = await db
    .selectFrom('bookings')
    .innerJoin('travellers', 'travellers.pnr', 'bookings.pnr')
    .select(['bookings.pnr', 'position', 'class', 'quota', 'origin', 'destination', 'coach', 'berth', 'preference'])
    .where('train', '=', key.train)
    .where('start_date', '=', key.start_date)
    .where('run', '=', key.run)
    .where('travellers.cancel_key', 'is', null)
    .orderBy('turn')
    .orderBy('position')
    .execute();
  const holders = rows.map(({ coach, berth, ...row }) => {
    // If a new timetable has dropped a ticket's station, the ticket holds its seat all the way.
    const stretch = findStretch(stops, row);
    const [from, to] = stretch ? [stretch.from.position, stretch.to.position] : [0, Number.MAX_SAFE_INTEGER];
    return { ...row, from, to, seat: coach && berth ? { coach, berth } : undefined };
  });
  return {
    holders,
    chart(travelClass, quota) {
      const ofClass = holders.filter((holder) => holder.class === travelClass);
      return new SeatChart(coaches, travelClass, quota, ofClass, rules);
    },
  };
}

/** Makes other transactions on the train's day wait for this one, and gives this one's turn. It must be the first statement. */
export async function lockDay(transaction: Database, train: string, startDate: string): Promise<number> {
  const { changes } = await transaction
    .insertInto('runs')
    .values({ train, start_date: startDate, changes: 1 })
    .onConflict((conflict) =>
      conflict.columns(['train', 'start_date']).doUpdateSet((row) => ({ changes: row('runs.changes', '+', 1) })),
    )
    .returning('changes')
    .executeTakeFirstOrThrow();
  return changes;
}

/** Stores the seats that the chart can now give to those who wait. */
export async function seatWaiting(transaction: Database, chart: SeatChart): Promise<void> {
  for (const { pnr, position, seat } of chart.seatWaiting()) {
    await transaction
      .updateTable('travellers')
      .set(seat!)
      .where('pnr', '=', pnr)
      .where('position', '=', position)
      .execute();
  }
}
