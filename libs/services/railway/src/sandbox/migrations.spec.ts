import { join } from 'node:path';
import { openStore, scratchStores } from '@bolchal/store';
import { openSandbox } from '../index';
import { MIGRATIONS } from './migrations';

const CONFIG = join(import.meta.dirname, '../../../../../config');

test.each(scratchStores())(
  'a timetable and a booking of 0.1.0 and 0.2.0 open whole in $dialect',
  async ({ create }) => {
    const scratch = await create();
    const store = await openStore(scratch.settings);
    const db = await store.tables('railway', Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 2)));
    const ride = { train: '17701', origin: 'PUNE', destination: 'CSMT', class: 'CC', quota: 'general' };
    const times = { departure: '2026-03-11T07:00', arrival: '2026-03-11T11:00' };
    const sale = { owner: 'a', request_key: 'k', created_at: '2026-03-01T09:00', start_date: '2026-03-11', turn: 1 };
    const rows = {
      timetable: { id: 1, version: 'v', sample: 0 },
      trains: {
        number: '17701',
        trip: 'a',
        name: 'Ghat',
        origin: 'PUNE',
        destination: 'CSMT',
        calendar: '{"weekdays":[3]}',
      },
      stops: [
        { train: '17701', position: 5, station: 'PUNE', arrival: 420, departure: 420, km: 0 },
        { train: '17701', position: 9, station: 'CSMT', arrival: 660, departure: 660, km: 192 },
      ],
      profiles: { train: '17701', sample: 0, coaches: '[{"name":"C1","classes":["CC"]}]', platforms: '{"PUNE":"4"}' },
      bookings: [
        { ...ride, ...times, ...sale, pnr: '1234567890', fare: 300 },
        { ...ride, ...times, ...sale, request_key: 'l', pnr: '1234567891', fare: 300, cancel_key: 'c', refund: 120 },
      ],
      travellers: [
        { pnr: '1234567890', position: 0, name: 'Asha', age: 30, coach: 'C1', berth: 1 },
        { pnr: '1234567891', position: 0, name: 'Ravi', age: 31, coach: 'C1', berth: 2 },
      ],
      complaints: {
        owner: 'a',
        request_key: 'k',
        created_at: sale.created_at,
        reference: 'C-1',
        complaint: '{"details":"No fan","coach":"C1"}',
      },
    };
    for (const [table, values] of Object.entries(rows)) await db.insertInto(table).values(values).execute();

    const railway = await openSandbox(store, {
      rulesFile: join(CONFIG, 'rules.yml'),
      sampleFile: join(CONFIG, 'timetable.yml'),
      clock: () => new Date('2026-03-10T09:00+05:30'),
    });
    expect(await railway.train({ train: '17701' })).toEqual({
      number: '17701',
      name: 'Ghat',
      kind: 'express',
      weekdays: [3],
      classes: ['CC'],
      stops: [
        { station: 'PUNE', arrival: 420, departure: 420, platform: '4' },
        { station: 'CSMT', arrival: 660, departure: 660 },
      ],
    });
    expect(await railway.bookings({ passenger: 'a' })).toMatchObject([{ ...ride, ...times, places: [{ berth: 1 }] }]);
    const terms = { passenger: 'b', idempotencyKey: 'k', travellers: [{ name: 'Om', age: 9 }], total: 9999 };
    const { booking } = await railway.book({ ...ride, ...terms, date: '2026-03-11', worstStanding: 'confirmed' });
    expect(booking.places).toMatchObject([{ coach: 'C1', berth: 2 }]);

    // A step that was cut short in SQLite runs again.
    if (!store.isShared) for (const step of Object.values(MIGRATIONS).slice(3)) await step.up(db);

    expect(await railway.cancelledBookings({ passenger: 'a' })).toMatchObject([
      {
        pnr: '1234567891',
        cancelled: true,
        places: [{ standing: 'cancelled' }],
        refunds: [{ amount: 120, places: [0] }],
      },
    ]);
    const repeated = { passenger: 'a', pnr: '1234567891', idempotencyKey: 'c', refund: 0 };
    expect(await railway.cancel(repeated)).toEqual({ refund: 120 });
    expect(await railway.ownComplaints({ passenger: 'a' })).toEqual([
      { reference: 'C-1', at: sale.created_at, details: 'No fan', coach: 'C1', priority: 'normal', status: 'open' },
    ]);
    await store.close().then(scratch.remove);
  },
);
