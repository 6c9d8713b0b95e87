import type { Quota, TravelClass } from '../model';
import type { Rules } from './rules';
import { SeatChart, type Holder } from './seat-chart';
import type { Database } from './tables';
import { stretchOf, type StoredTrain } from './timetable';

/** A train on one of its days, with everyone who holds a ticket for it. */
export type Run = {
  readonly holders: readonly Holder[];
  chart(travelClass: TravelClass, quota: Quota): SeatChart;
};

export async function loadRun(db: Database, train: StoredTrain, startDate: string, rules: Rules): Promise<Run> {
  const rows = await db
    .selectFrom('bookings')
    .innerJoin('travellers', 'travellers.pnr', 'bookings.pnr')
    .select(['bookings.pnr', 'position', 'class', 'quota', 'origin', 'destination', 'coach', 'berth'])
    .where('train', '=', train.number)
    .where('start_date', '=', startDate)
    .where('cancel_key', 'is', null)
    .orderBy('turn')
    .orderBy('position')
    .execute();
  const holders = rows.map(({ coach, berth, ...row }) => {
    // If a new timetable has dropped a ticket's station, the ticket holds its seat all the way.
    const stretch = stretchOf(train, row);
    const [from, to] = stretch ? [stretch.from.position, stretch.to.position] : [0, Number.MAX_SAFE_INTEGER];
    return { ...row, from, to, seat: coach && berth ? { coach, berth } : undefined };
  });
  return {
    holders,
    chart(travelClass, quota) {
      const ofClass = holders.filter((holder) => holder.class === travelClass);
      return new SeatChart(train, travelClass, quota, ofClass, rules);
    },
  };
}

/** Makes other transactions on the run wait for this one, and gives this one's turn. It must be the first statement. */
export async function lockRun(transaction: Database, train: string, startDate: string): Promise<number> {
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
