// One contract, for the sandbox in each SQL dialect and for the HTTP adapter in front of it.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { openStore, scratchStores } from '@bolchal/store';
import fc from 'fast-check';
import { httpRailway, openSandbox, OPERATIONS, railwayOpenApi } from './index';

const CONFIG = join(import.meta.dirname, '../../../../config');
const [sqlite] = scratchStores();

async function overHttp(railway, intercept = () => false) {
  const server = createServer(async (request, response) => {
    const name = request.url.slice(1);
    const input = OPERATIONS[name].input.parse(await json(request));
    expect(request.headers).toMatchObject({ authorization: 'Bearer k' });
    expect(request.headers['idempotency-key']).toBe(input.idempotencyKey);
    const [status, body] = await railway[name](input).then(
      (result) => [200, result],
      ({ reason }) => [422, { reason }],
    );
    if (!intercept(response)) response.writeHead(status).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    railway: httpRailway({ url, key: 'k', timeoutSeconds: 3 }),
    close: () => server.close().closeAllConnections(),
  };
}

async function open(create) {
  const [scratch, files] = [await create(), await sqlite.create()];
  const sampleFile = join(files.settings.home, 'timetable.yml');
  await writeFile(
    sampleFile,
    `'12001':
      name: Night Mail
      weekdays: [1, 2, 3, 4, 5, 6]
      coaches: { 1A: 1, 2A: 1, SL: 1 }
      stops: [[AAA, '22:00', 0], [BBB, '25:00', 200], [CCC, '30:00', 500]]
'01002': { name: Local, coaches: {}, stops: [[AAA, '08:00', 0], [BBB, '12:00', 200]] }`,
  );
  const store = await openStore(scratch.settings);
  const time = { now: '' };
  const clock = () => new Date(`${time.now}+05:30`);
  const sandbox = await openSandbox(store, { rulesFile: join(CONFIG, 'rules.yml'), sampleFile, clock });
  return { sandbox, time, close: () => store.close().then(scratch.remove).then(files.remove) };
}

const people = (count) => Array.from({ length: count }, (_, index) => ({ name: `यात्री ${index}`, age: 30 }));
const RIDE = { train: '12001', origin: 'AAA', destination: 'CCC', quota: 'general' };
const request = (date, changes) => ({
  ...RIDE,
  date,
  class: '2A',
  passenger: 'user:a',
  idempotencyKey: randomUUID(),
  travellers: people(1),
  worstStanding: 'waiting',
  total: 1e6,
  ...changes,
});

describe.each([...scratchStores(), { ...sqlite, dialect: 'HTTP' }])('$dialect', ({ dialect, create }) => {
  let opened, remote, railway;
  beforeAll(async () => {
    opened = await open(create);
    remote = dialect === 'HTTP' ? await overHttp(opened.sandbox) : undefined;
    railway = remote?.railway ?? opened.sandbox;
  });
  beforeEach(() => void (opened.time.now = '2026-03-10T09:00'));
  afterAll(() => (remote?.close(), opened.close()));

  const book = async (date, changes) => (await railway.book(request(date, changes))).booking;
  const own = ({ pnr }, passenger = 'user:a') => ({ pnr, passenger });
  const cancel = (booking, changes) => railway.cancel({ ...own(booking), idempotencyKey: 'c', refund: 0, ...changes });
  const readPlaces = async (booking) => (await railway.booking(own(booking))).places;
  const refused = (promise, reason) => expect(promise).rejects.toMatchObject({ reason });
  async function fill(date, count, changes) {
    const bookings = [];
    for (let left = count; left > 0; left -= 6)
      bookings.push(await book(date, { travellers: people(Math.min(6, left)), ...changes }));
    return bookings;
  }

  test('a stop after midnight runs a day later than its train', async () => {
    const search = (date) => railway.search({ origins: ['BBB'], destinations: ['XXX', 'CCC'], date });
    expect(await search('2026-03-15')).toMatchObject([{ departure: 65, arrival: 360, weekdays: [2, 3, 4, 5, 6, 7] }]);
    expect(await search('2026-03-16')).toEqual([]);
    expect(await railway.search({ origins: ['CCC'], destinations: ['AAA'] })).toEqual([]);
    expect(await book('2026-03-15', { origin: 'BBB' })).toMatchObject({ departure: '2026-03-15T01:05' });
  });

  test('fares follow the distance, the class, the quota and the date of the rules', async () => {
    const fares = async (changes) =>
      Object.fromEntries((await railway.fares({ ...RIDE, ...changes })).map((each) => [each.class, each.fare]));
    // SL: 285 + 15 of rises + 20 + 30. 2A: (1068 + 20 + 50 + 45) × 1.05.
    expect(await fares()).toMatchObject({ SL: 350, '2A': 1245 });
    expect(await fares({ quota: 'tatkal' })).toEqual({ SL: 450, '2A': 1665 });
    opened.time.now = '2025-06-30T09:00';
    expect(await fares()).toMatchObject({ SL: 335 });
  });

  test.each([
    ['unknown_train', '2026-03-11', { train: '99999' }],
    ['not_on_route', '2026-03-11', { origin: 'CCC', destination: 'AAA' }],
    ['not_running', '2026-03-15', {}],
    ['not_reservable', '2026-03-11', { train: '01002', destination: 'BBB' }],
    ['no_such_class', '2026-03-11', { class: '3A' }],
    ['departed', '2026-03-09', {}],
    ['too_early', '2026-05-11', {}],
    ['tatkal_not_open', '2026-03-11', { quota: 'tatkal' }],
    ['too_many_passengers', '2026-03-10', { quota: 'tatkal', travellers: people(5) }],
    ['offer_changed', '2026-03-11', { total: 1244 }],
  ])('refuses with %s', (reason, date, changes) => refused(book(date, changes), reason));

  test('Tatkal opens at ten for AC and at eleven for the rest, and is not refunded', async () => {
    opened.time.now = '2026-03-10T10:00';
    const booking = await book('2026-03-11', { quota: 'tatkal' });
    await refused(book('2026-03-11', { quota: 'tatkal', class: 'SL' }), 'tatkal_not_open');
    expect(await railway.refund(own(booking))).toEqual({ refund: 0 });
    opened.time.now = '2026-03-10T11:00';
    expect(await book('2026-03-11', { quota: 'tatkal', class: 'SL' })).toMatchObject({ total: 450 });
  });

  test('seats run into RAC and the waiting list, and a cancellation moves everyone up', async () => {
    const [first] = await fill('2026-03-17', 45);
    const rac = await book('2026-03-17', { travellers: people(6) });
    const waiting = await book('2026-03-17', { travellers: people(2) });
    expect(rac.places.at(-1)).toMatchObject({ standing: 'rac', position: 6 });
    expect(waiting.places).toMatchObject([
      { standing: 'waiting', position: 1 },
      { standing: 'waiting', position: 2 },
    ]);
    await refused(railway.menu(own(waiting)), 'no_seat_for_food');
    expect(await railway.refund(own(waiting))).toEqual({ refund: 2 * (1245 - 60) });
    await fill('2026-03-17', 10);
    await refused(book('2026-03-17'), 'full');

    await cancel(first);
    expect((await readPlaces(rac)).map(({ berth }) => berth)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(await readPlaces(waiting)).toMatchObject([
      { standing: 'rac', position: 1 },
      { standing: 'rac', position: 2 },
    ]);
  });

  test('the last seat goes to one of the racing buyers', async () => {
    await fill('2026-03-18', 23, { class: '1A' });
    const racers = ['a', 'b', 'c', 'd'].map((name) =>
      book('2026-03-18', { class: '1A', passenger: name, worstStanding: 'confirmed' }),
    );
    const outcomes = (await Promise.allSettled(racers)).map(
      ({ value, reason }) => value?.places[0].berth ?? reason.reason,
    );
    expect(outcomes.sort()).toEqual([24, 'offer_changed', 'offer_changed', 'offer_changed']);
  });

  test('no seat is held twice on one part of the route, and nobody waits beside an empty one', async () => {
    const legs = [
      ['AAA', 'BBB'],
      ['BBB', 'CCC'],
      ['AAA', 'CCC'],
    ];
    const step = fc.record({
      leg: fc.constantFrom(...legs),
      count: fc.integer({ min: 3, max: 6 }),
      undo: fc.noBias(fc.nat(30)),
    });
    const [steps] = fc.sample(fc.array(step, { minLength: 30, maxLength: 30 }), { seed: 1, numRuns: 1 });
    const held = [];
    for (const {
      leg: [origin, destination],
      count,
      undo,
    } of steps) {
      await book('2026-03-19', { class: '1A', origin, destination, travellers: people(count) }).then(
        (booking) => held.push(booking),
        () => {},
      );
      if (held[undo]) await cancel(held.splice(undo, 1)[0]);
    }
    const taken = [];
    for (const booking of held) {
      const { origin, destination } = booking;
      const parts = [origin === 'AAA' && 'first', destination === 'CCC' && 'second'].filter(Boolean);
      for (const { berth } of await readPlaces(booking)) {
        if (berth) taken.push(...parts.map((part) => `${part} ${berth}`));
        else expect((await railway.offers({ ...RIDE, origin, destination, date: '2026-03-19' }))[0].free).toBe(0);
      }
    }
    expect(taken.length).toBeGreaterThan(30);
    expect(new Set(taken).size).toBe(taken.length);
  });

  test('a repeated request takes effect once', async () => {
    const same = request('2026-03-20', { passenger: 'user:twice' });
    const [one, other] = await Promise.all([railway.book(same), railway.book(same)]);
    expect(other).toEqual(one);
    expect(await railway.bookings({ passenger: 'user:twice' })).toHaveLength(1);

    const mine = { ...own(one.booking, 'user:twice'), idempotencyKey: 'k' };
    const order = { ...mine, portions: [{ id: 'tea', count: 2 }], total: 20 };
    expect(await railway.orderFood(order)).toEqual(await railway.orderFood(order));
    await refused(railway.orderFood({ ...order, idempotencyKey: 'other', total: 19 }), 'offer_changed');
    const complaint = { ...mine, details: 'पंखा \0 बंद' };
    expect(await railway.complain(complaint)).toEqual(await railway.complain(complaint));
    expect(await railway.cancel({ ...mine, refund: 0 })).toEqual(await railway.cancel({ ...mine, refund: 0 }));
    await refused(railway.cancel({ ...mine, idempotencyKey: 'other', refund: 0 }), 'already_cancelled');
  });

  test('only its owner sees the travellers, cancels or orders', async () => {
    const booking = await book('2026-03-21');
    const seen = await railway.booking(own(booking, 'user:b'));
    expect(seen.places[0].standing).toBe('confirmed');
    expect(JSON.stringify(seen)).not.toContain('यात्री');
    await refused(cancel(booking, { passenger: 'user:b' }), 'not_yours');
    await refused(railway.menu(own(booking, 'user:b')), 'not_yours');
    await refused(railway.booking({ pnr: '9999999999', passenger: 'user:a' }), 'unknown_pnr');
  });

  test('the refund falls as departure nears, and never below what was agreed', async () => {
    const booking = await book('2026-03-23');
    const refunds = [];
    for (const now of ['21T22:00', '21T22:01', '23T10:01', '23T18:01']) {
      opened.time.now = `2026-03-${now}`;
      refunds.push((await railway.refund(own(booking))).refund);
    }
    expect(refunds).toEqual([1045, 933, 622, 0]);
    await refused(cancel(booking, { refund: 622 }), 'offer_changed');
    opened.time.now = '2026-03-23T22:00';
    await refused(cancel(booking), 'departed');
  });

  test('a wish for a berth is met while such a berth is free', async () => {
    const wishing = (...wishes) => ({
      travellers: wishes.map((berthPreference) => ({ name: 'Asha', age: 30, berthPreference })),
    });
    const { places } = await book('2026-03-24', {
      class: 'SL',
      ...wishing(undefined, 'side_upper', 'lower', 'window'),
    });
    expect(places.map(({ berth, berthType }) => `${berth} ${berthType}`)).toEqual([
      '2 middle',
      '8 side_upper',
      '1 lower',
      '4 lower',
    ]);
    const withoutMiddle = await book('2026-03-24', wishing('middle'));
    expect(withoutMiddle.places).toMatchObject([{ berthType: 'lower', traveller: { berthPreference: 'middle' } }]);
  });

  test('some travellers are cancelled once, for the refund shown, and the queue moves up', async () => {
    const passenger = 'user:some';
    const first = await book('2026-03-25', { passenger, travellers: people(3) });
    await fill('2026-03-25', 42);
    const queued = await book('2026-03-25', { travellers: people(3) });
    const some = (places, changes?) => ({
      ...own(first, passenger),
      places,
      idempotencyKey: 'k',
      refund: 0,
      ...changes,
    });
    expect(await railway.refundTravellers({ ...own(first, passenger), places: [2, 0, 2] })).toEqual({ refund: 2090 });
    await refused(railway.cancelTravellers(some([0, 2], { refund: 2091 })), 'offer_changed');
    await refused(railway.cancelTravellers(some([0, 3])), 'no_such_traveller');
    await refused(railway.cancelTravellers(some([0], { passenger: 'user:b' })), 'not_yours');
    const twice = await Promise.all([1, 2].map(() => railway.cancelTravellers(some([0, 2]))));
    expect(twice).toEqual([{ refund: 2090 }, { refund: 2090 }]);
    await refused(railway.cancelTravellers(some([0, 1], { idempotencyKey: 'other' })), 'already_cancelled');
    expect(await readPlaces(queued)).toMatchObject([{ berth: 1 }, { berth: 3 }, { standing: 'rac', position: 1 }]);

    const refund = { amount: 2090, places: [0, 2], at: '2026-03-10T09:00' };
    const places = [{ standing: 'cancelled' }, { standing: 'confirmed' }, { standing: 'cancelled' }];
    expect(await railway.bookings({ passenger })).toMatchObject([{ cancelled: false, places, refunds: [refund] }]);
    expect((await railway.booking(own(first, 'user:b'))).refunds).toBeUndefined();

    expect(await cancel(first, { passenger })).toEqual({ refund: 1045 });
    expect(await railway.bookings({ passenger })).toEqual([]);
    expect(await railway.cancelledBookings({ passenger })).toMatchObject([
      { cancelled: true, total: 3735, refunds: [refund, { amount: 1045, places: [1] }] },
    ]);
  });

  test('a complaint takes more details until staff resolve it', async () => {
    const passenger = 'user:upset';
    const file = async (details, fields) =>
      (await railway.complain({ passenger, idempotencyKey: details, details, ...fields })).reference;
    const fan = await file('No fan', { category: 'electrical', priority: 'high', phone: '9876543210' });
    const bag = await file('Bag left', { priority: 'low', station: 'AAA' });
    const more = { passenger, reference: fan, idempotencyKey: 'k', details: 'Still', seat: '12', priority: 'low' };
    await Promise.all([1, 2].map(() => railway.addToComplaint({ ...more, category: 'water' })));
    await refused(railway.addToComplaint({ ...more, passenger: 'user:b' }), 'unknown_complaint');
    expect(await railway.ownComplaints({ passenger })).toMatchObject([
      { reference: bag, station: 'AAA', status: 'open' },
      { details: 'No fan\nStill', category: 'electrical', priority: 'high', seat: '12', phone: '9876543210' },
    ]);

    const { sandbox } = opened;
    const byPriority = async () =>
      (await sandbox.complaints(9, 0, { order: 'priority' })).map(({ reference }) => reference);
    expect((await byPriority())[0]).toBe(fan);
    await sandbox.updateComplaint(fan, { status: 'resolved', remark: 'Mended' });
    expect((await byPriority()).slice(-2)).toEqual([bag, fan]);
    expect((await railway.ownComplaints({ passenger }))[1]).toMatchObject({ status: 'resolved', remark: 'Mended' });
    expect(await railway.addToComplaint(more)).toEqual({ reference: fan });
    await refused(railway.addToComplaint({ ...more, idempotencyKey: 'other' }), 'complaint_resolved');
    await refused(sandbox.updateComplaint('C-\0', {}), 'unknown_complaint');
  });

  test('with no feed, a position is the scheduled one and has no delay', async () => {
    opened.time.now = '2026-03-11T02:00';
    expect(await railway.position({ train: '12001' })).toEqual({
      startDate: '2026-03-10',
      cancelled: false,
      left: { station: 'BBB', at: '2026-03-11T01:05' },
      next: { station: 'CCC', at: '2026-03-11T06:00' },
    });
    opened.time.now = '2026-03-15T12:00';
    expect(await railway.position({ train: '12001' })).toMatchObject({
      startDate: '2026-03-16',
      next: { station: 'AAA' },
    });
  });
});

test.each([
  ['never answers', () => true],
  ['answers with something else', (response) => response.end('{"booking":1}')],
  ['fails', (response) => response.writeHead(500).end()],
])('an operator whose system %s is down, and a retry books once', async (_, fault) => {
  const { sandbox, time, close } = await open(sqlite.create);
  time.now = '2026-03-10T09:00';
  let isBroken = true;
  const remote = await overHttp(sandbox, (response) => isBroken && fault(response));
  const same = request('2026-03-11');
  await expect(remote.railway.book(same)).rejects.toMatchObject({ reason: 'railway_down' });
  isBroken = false;
  await remote.railway.book(same);
  expect(await sandbox.bookings(same)).toHaveLength(1);
  remote.close();
  await close();
});

test('a railway that declares nothing optional is sent nothing that it could misread', async () => {
  const { sandbox, time, close } = await open(sqlite.create);
  time.now = '2026-03-10T09:00';
  const { operations, berthPreference, complaintFields, ...about } = await sandbox.about({});
  const { railway, close: hangUp } = await overHttp({ ...sandbox, about: async () => about });
  const travellers = [{ name: 'Asha', age: 30, berthPreference: 'upper' }];
  const { booking } = await railway.book(request('2026-03-11', { travellers }));
  expect(booking.places[0].traveller).toEqual({ name: 'Asha', age: 30 });
  const mine = { passenger: 'user:a', pnr: booking.pnr, idempotencyKey: 'k' };
  await expect(railway.cancelTravellers({ ...mine, places: [0], refund: 0 })).rejects.toThrow('not_offered');
  expect(await railway.booking({ passenger: 'user:a', pnr: booking.pnr })).toEqual(booking);
  await railway.complain({ ...mine, details: 'No fan', seat: '12' });
  const [filed] = await sandbox.complaints(1, 0);
  expect([filed.details, filed.seat, filed.pnr]).toEqual(['No fan\nseat: 12', undefined, booking.pnr]);
  hangUp();
  await close();
});

test('the OpenAPI description has every operation', () => {
  expect(Object.keys(railwayOpenApi().paths)).toEqual(Object.keys(OPERATIONS).map((name) => `/${name}`));
});
