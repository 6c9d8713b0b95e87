import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { openStore, scratchStores } from '@bolchal/store';
import bindings from 'gtfs-realtime-bindings';
import { openSandbox, OPERATIONS, trainKind } from '../index';

const CONFIG = join(import.meta.dirname, '../../../../../config');

describe.each(scratchStores())('the sample timetable in $dialect', ({ create }) => {
  let scratch, store, railway;
  const open = (realtime?) =>
    openSandbox(store, {
      rulesFile: join(CONFIG, 'rules.yml'),
      sampleFile: join(CONFIG, 'timetable.yml'),
      // A Tuesday.
      clock: () => new Date('2026-03-10T18:00+05:30'),
      realtime,
    });
  beforeAll(async () => {
    scratch = await create();
    store = await openStore(scratch.settings);
    railway = await open();
  });
  afterAll(() => store.close().then(scratch.remove));

  const TO_LUCKNOW = { origins: ['CSMT', 'MMCT'], destinations: ['LKO'], date: '2026-03-11' };
  const listTrains = (journeys) => journeys.map(({ legs }) => legs.map(({ number, date }) => `${number} ${date}`));

  test('Mumbai to Lucknow changes in Delhi, and each leg can be booked on its own date', async () => {
    const [journey] = OPERATIONS.connections.output.parse(await railway.connections(TO_LUCKNOW));
    expect(journey).toMatchObject({
      legs: [
        { number: '12951', kind: 'rajdhani', origin: 'MMCT', destination: 'NDLS', date: '2026-03-11', departure: 1020 },
        { number: '12392', origin: 'NDLS', destination: 'LKO', date: '2026-03-12', departure: 790, arrival: 1270 },
      ],
      changeMinutes: 275,
      minutes: 1690,
    });
    for (const leg of journey.legs) {
      expect(await railway.offers({ ...leg, train: leg.number, quota: 'general' })).not.toEqual([]);
    }
  });

  test.each([
    ['the first train has left', { date: '2026-03-10' }],
    ['it leaves outside the hours asked for', { before: 720 }],
    ['the only trains are direct', { destinations: ['BRC'] }],
    ['no station is given', { origins: [] }],
  ])('there is no connection when %s', async (_, changes) => {
    expect(await railway.connections({ ...TO_LUCKNOW, ...changes })).toEqual([]);
  });

  test('a change that a late train would miss waits for the next day', async () => {
    // 12391 reaches Delhi at 04:40 after 18 hours, and 12004 leaves at 06:10.
    const journeys = await railway.connections({ origins: ['PNBE'], destinations: ['ALJN'], date: '2026-03-11' });
    for (const { changeMinutes } of journeys) expect(changeMinutes).toBeGreaterThan(90);
    expect(listTrains(journeys)).toEqual([['12391 2026-03-11', '12003 2026-03-12']]);
  });

  test('a departure board runs past midnight, and leaves out trains that end there', async () => {
    const board = await railway.departures({ stations: ['NDLS'], from: '2026-03-10T21:00', minutes: 600 });
    expect(board).toMatchObject([
      { number: '12622', destination: 'MAS', at: '2026-03-10T21:05' },
      { number: '12004', kind: 'shatabdi', at: '2026-03-11T06:10' },
    ]);
  });

  test('a cancelled train is not offered, and a late one is still on the board', async () => {
    const updates = [
      { trip: { tripId: '12392', startDate: '20260312', scheduleRelationship: 3 } },
      { trip: { tripId: '12952', startDate: '20260310' }, delay: 7200 },
    ];
    const feed = bindings.transit_realtime.FeedMessage.encode({
      header: { gtfsRealtimeVersion: '2.0', timestamp: Date.parse('2026-03-10T18:00+05:30') / 1000 },
      entity: updates.map((tripUpdate, id) => ({ id: String(id), tripUpdate })),
    }).finish();
    const server = createServer((_, response) => response.end(feed));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    try {
      const live = await open({ url: `http://127.0.0.1:${server.address().port}`, onFailure() {} });
      expect(listTrains(await live.connections(TO_LUCKNOW))).toEqual([['12951 2026-03-11', '12004 2026-03-13']]);
      expect(await live.departures({ stations: ['NDLS'], minutes: 60 })).toMatchObject([
        { number: '12952', at: '2026-03-10T18:55', delayMinutes: 120 },
      ]);
    } finally {
      server.close().closeAllConnections();
    }
  });
});

test.each([
  ['12951', 'TEJAS RAJDHANI', undefined, 'rajdhani'],
  ['12055', 'DDN JANSHATABDI', undefined, 'jan_shatabdi'],
  ['12309', 'RJPB TEJAS RAJ', 'rajdhani', 'rajdhani'],
  ['22437', 'ANVT HUMSAFAR', 'superfast', 'humsafar'],
  ['02252', 'VANDE BHARAT SPL', 'vande_bharat', 'special'],
  ['00112', 'RAPID PARCEL', undefined, 'parcel'],
  ['64001', 'MEMU', undefined, 'passenger'],
])('%s %s, declared as %s, is %s', (number, name, declared, kind) => {
  expect(trainKind({ number, name }, declared)).toBe(kind);
});
