// Feeds as the GTFS and GTFS-Realtime references allow them, from the archive to the railway's answers.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { openStore, scratchStores } from '@bolchal/store';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import bindings from 'gtfs-realtime-bindings';
import { importFile, openSandbox, OPERATIONS } from '../index';

const CONFIG = join(import.meta.dirname, '../../../../../config');
const DAYS = 'service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date';
const CALLS = 'trip_id,stop_sequence,stop_id,arrival_time,departure_time,shape_dist_traveled';
const csv = (...lines) => lines.join('\n');
const calls = ([first, second, third] = ['PUNE', 'LNL', 'CSMT'], [middle, end] = [64, 192]) =>
  csv(
    CALLS,
    `a,5,${first},7:00:00,7:00:00,0`,
    `a,10,${second},8:00:00,8:10:00,${middle}`,
    `a,15,${third},11:00:00,11:00:00,${end}`,
  );
const withColumn = (name, values) =>
  calls()
    .split('\n')
    .map((line, index) => `${line},${[name, ...values][index]}`)
    .join('\n');
const FEED = {
  stops: csv('stop_id,stop_name', 'PUNE,Pune', 'LNL,Lonavala', 'CSMT,Mumbai'),
  routes: csv('route_id,route_long_name,route_type', 'r,Ghat Express,2'),
  trips: csv('route_id,service_id,trip_id,trip_short_name', 'r,daily,a,17701'),
  calendar: csv(DAYS, 'daily,1,1,1,1,1,1,1,20260101,20261231'),
  stop_times: calls(),
};
const repeated = (...rows) => ({ frequencies: csv('trip_id,start_time,end_time,headway_secs,exact_times', ...rows) });
const TRAIN = { train: '17701' };
const RIDE = { ...TRAIN, origin: 'PUNE', destination: 'CSMT', quota: 'general' };
// A Wednesday.
const TODAY = '2026-03-11';

describe.each(scratchStores())('$dialect', ({ create }) => {
  let scratch, files, store, railway, now;
  const open = (realtime?) =>
    openSandbox(store, {
      rulesFile: join(CONFIG, 'rules.yml'),
      sampleFile: join(CONFIG, 'timetable.yml'),
      clock: () => new Date(`${TODAY}T${now}+05:30`),
      realtime,
    });
  async function load(changes = {}, options?, folder = '') {
    const tables = Object.entries({ ...FEED, ...changes }).filter(([, text]) => text);
    const entries = tables.map(([name, text]) => [`${folder}${name}.txt`, new Uint8Array(strToU8(text))]);
    const path = join(files.settings.home, 'feed.zip');
    await writeFile(path, zipSync(Object.fromEntries(entries)));
    return importFile(store, path, options);
  }
  const search = (date?, origin = 'PUNE', destination = 'CSMT') =>
    railway.search({ origins: [origin], destinations: [destination], date });
  const stops = async () => OPERATIONS.train.output.parse(await railway.train(TRAIN)).stops;
  const request = (changes) => ({
    ...RIDE,
    date: TODAY,
    class: 'CC',
    passenger: 'a',
    idempotencyKey: randomUUID(),
    travellers: [{ name: 'Asha', age: 30 }],
    worstStanding: 'confirmed',
    total: 9999,
    ...changes,
  });
  const refused = (promise, reason) => expect(promise).rejects.toMatchObject({ reason });

  beforeAll(async () => {
    [scratch, files] = [await create(), await scratchStores()[0].create()];
    store = await openStore(scratch.settings);
    const profile = join(files.settings.home, 'profile.jsonl');
    await writeFile(profile, JSON.stringify({ trainNo: '17701', coaches: [['C1', 'CC']] }));
    await importFile(store, profile);
  });
  beforeEach(async () => {
    now = '05:00';
    railway = await open();
  });
  afterAll(() => store.close().then(scratch.remove).then(files.remove));

  test('the stations near one are those within reach, where the feed places them', async () => {
    const places = ['PUNE,Pune,18.53,73.87', 'LNL,Lonavala,18.75,73.41', 'CSMT,Mumbai,18.94,72.84'];
    await load({ stops: csv('stop_id,stop_name,stop_lat,stop_lon', ...places) });
    expect(await railway.nearby({ station: 'PUNE', kilometres: 60 })).toEqual([
      { code: 'LNL', name: 'Lonavala', trains: 1, kilometres: 54 },
    ]);
    await load();
    expect(await railway.nearby({ station: 'PUNE', kilometres: 60 })).toEqual([]);
  });

  describe('stations', () => {
    const others = ['LNL,,Lonavala,0,,', 'CSMT,,Mumbai,,,'];
    const table = (...rows) =>
      csv('stop_id,stop_code,stop_name,location_type,parent_station,platform_code', ...rows, ...others);
    test.each([
      ['a platform under its station', 'PUNE_4', ['PUNE_4,,Platform 4,0,PUNE,', 'PUNE,,Pune,1,,']],
      ['a platform with a code of its own', 'p 4/é', ['p 4/é,P4,Platform 4,,9,', '9,PUNE,Pune,1,,']],
      ['an id with a prefix', 'in:PUNE:4', ['in:PUNE:4,,Pune,0,in:PUNE,', 'in:PUNE,,Pune,1,,']],
      [
        'a group of entrances and paths',
        'PUNE',
        ['PUNE,,Pune,0,G,', 'G,,Pune,1,,', 'east gate,,Gate,2,G,', 'n,,,3,G,', 'b,,,4,PUNE,'],
      ],
    ])('%s is the station', async (_, id, rows) => {
      expect(await load({ stops: table(...rows), stop_times: calls([id, 'LNL', 'CSMT']) })).toMatchObject({
        stations: 3,
      });
      expect(await search(TODAY)).toMatchObject([{ number: '17701', origin: 'PUNE' }]);
      expect((await railway.directory({})).stations).toContainEqual({ code: 'PUNE', name: 'Pune', trains: 1 });
    });

    test("a platform's code is told", async () => {
      await load({ stops: table('PUNE,,Pune,1,,', 'x,,Pune,0,PUNE,4A'), stop_times: calls(['x', 'LNL', 'CSMT']) });
      expect((await stops())[0].platform).toBe('4A');
    });

    test('any three ids are three stations', async () => {
      const id = fc.string({
        unit: fc.constantFrom('IN', 'in', ':', '1', 'पुणे', '/', 'a b'),
        minLength: 1,
        maxLength: 4,
      });
      for (const ids of fc.sample(fc.uniqueArray(id, { minLength: 3, maxLength: 3 }), { seed: 1, numRuns: 12 })) {
        await load({
          stops: csv('stop_id,stop_name', ...ids.map((each, at) => `${each},Halt ${at}`)),
          stop_times: calls(ids),
        });
        expect(new Set((await stops()).map(({ station }) => station)).size).toBe(3);
      }
    });
  });

  describe('running days', () => {
    const runs = (...dates) => Promise.all(dates.map(async (date) => (await search(date)).length === 1));

    test('a service is not offered before it begins', async () => {
      await load({ calendar: csv(DAYS, 'daily,1,1,1,1,1,1,1,20260401,20261231') });
      expect(await runs('2026-03-31', '2026-04-01')).toEqual([false, true]);
      await refused(railway.book(request({ date: '2026-03-31' })), 'not_running');
      expect([...(await search()), await railway.train(TRAIN)]).toMatchObject([
        { from: '2026-04-01' },
        { from: '2026-04-01' },
      ]);
      await load({ calendar: csv(DAYS, 'daily,1,1,1,1,1,1,1,20261101,20261231') });
      expect(await search()).toEqual([]);
    });

    test('a service ends on its last day, if the feed goes on', async () => {
      const feed_info = csv('feed_publisher_name,feed_end_date', 'Rail,20261231');
      await load({ calendar: csv(DAYS, 'daily,1,1,1,1,1,1,1,20260101,20260310'), feed_info });
      expect(await runs('2026-03-10', TODAY, undefined)).toEqual([true, false, false]);
    });

    test('single dates need no calendar', async () => {
      const calendar_dates = csv('service_id,date,exception_type', 'daily,20260313,1', 'daily,20260322,1');
      await load({ calendar: '', calendar_dates });
      expect(await runs('2026-03-13', '2026-03-20', '2026-03-22')).toEqual([true, false, true]);
      expect(await railway.train(TRAIN)).toMatchObject({ weekdays: [5, 7], from: '2026-03-13' });
    });

    test('trips with one number are one train, each with its own times', async () => {
      const imported = await load({
        trips: csv(FEED.trips, 'r,weekend,b,17701'),
        calendar: csv(DAYS, 'daily,1,1,1,1,1,0,0,20260101,20261231', 'weekend,0,0,0,0,0,1,1,20260101,20261231'),
        stop_times: csv(calls(), 'b,1,PUNE,9:00:00,9:00:00,0', 'b,2,CSMT,12:30:00,12:30:00,192'),
      });
      expect(imported.trains).toBe(1);
      const week = { weekdays: [1, 2, 3, 4, 5, 6, 7], varies: true };
      expect(await search()).toMatchObject([{ ...week, departure: 420 }]);
      expect(await search('2026-03-14')).toMatchObject([{ ...week, departure: 540, departures: undefined }]);
      expect(await search('2026-03-14', 'LNL')).toEqual([]);
      expect(await railway.train(TRAIN)).toMatchObject({ ...week, stops: { length: 3 } });
      expect((await railway.train({ ...TRAIN, date: '2026-03-14' })).stops).toHaveLength(2);
      expect((await railway.book(request({ date: '2026-03-14' }))).booking.arrival).toBe('2026-03-14T12:30');
      expect((await railway.directory({})).trains).toHaveLength(1);
    });
  });

  describe('stops', () => {
    test.each([
      ['pickup_type', { boarding: false }, ['LNL', 'CSMT'], ['PUNE', 'LNL']],
      ['drop_off_type', { alighting: false }, ['PUNE', 'LNL'], ['LNL', 'CSMT']],
    ])('%s 1 closes a stop one way', async (column, mark, [origin, destination], allowed) => {
      await load({ stop_times: withColumn(column, [2, 1, 3]) });
      expect(await search(TODAY, origin, destination)).toEqual([]);
      await refused(railway.book(request({ origin, destination })), 'not_on_route');
      expect(await search(TODAY, ...allowed)).toHaveLength(1);
      expect((await stops())[1]).toMatchObject(mark);
    });

    test.each([
      ['only passed', withColumn('pickup_type,drop_off_type', ['0,1', '1,1', '1,0'])],
      ['on demand', withColumn('start_pickup_drop_off_window', ['', '8:00:00', '']).replace('8:00:00,8:10:00', ',')],
    ])('a place that is %s is no stop', async (_, stop_times) => {
      await load({ stop_times });
      expect((await stops()).map(({ station }) => station)).toEqual(['PUNE', 'CSMT']);
      now = '07:30';
      expect((await railway.position(TRAIN)).next.station).toBe('CSMT');
    });

    test.each([
      ['missing, by distance', calls().replace('8:00:00,8:10:00', ','), 500],
      ['missing, with no distance', calls().replace('8:00:00,8:10:00,64', ',,'), 540],
      ['no timepoint', withColumn('timepoint', [1, 0, '']), 480],
    ])('a time that is %s is estimated', async (_, stop_times, arrival) => {
      await load({ stop_times });
      expect((await stops()).map(({ estimated }) => estimated)).toEqual([undefined, true, undefined]);
      expect(await search(TODAY, 'PUNE', 'LNL')).toMatchObject([{ arrival, estimated: true }]);
      now = '07:30';
      expect((await railway.position(TRAIN)).next.estimated).toBe(true);
    });

    test('a timepoint of 0 everywhere marks nothing', async () => {
      await load({ stop_times: withColumn('timepoint', [0, 0, 0]) });
      expect((await stops()).filter(({ estimated }) => estimated)).toEqual([]);
    });
  });

  describe('frequencies', () => {
    test.each([
      ['exact', ['a,06:00:00,12:00:00,7200,1'], [360, 480, 600], undefined],
      ['not exact', ['a,06:00:00,08:01:00,7200,'], [360, 480], true],
      ['in two periods', ['a,12:00:00,13:00:00,1800,1', 'a,09:00:00,12:00:00,10800,1'], [540, 720, 750], undefined],
      ['past midnight', ['a,23:00:00,26:00:00,7200,1'], [60, 1380], undefined],
    ])('%s', async (_, rows, departures, estimated) => {
      await load(repeated(...rows));
      const [departure] = departures;
      expect(await search('2026-03-12')).toMatchObject([
        { departure, arrival: departure + 240, departures, estimated },
      ]);
    });

    test('the next run is offered, and each has its own seats', async () => {
      await load(repeated('a,06:00:00,12:00:00,7200,1'));
      expect(await railway.train(TRAIN)).toMatchObject({
        departures: [360, 480, 600],
        stops: [{ departure: 360 }, {}, {}],
      });
      const early = request({});
      const { booking } = await railway.book(early);
      now = '06:30';
      expect(await search(TODAY)).toMatchObject([{ departure: 480 }]);
      expect((await railway.position(TRAIN)).left.at).toBe(`${TODAY}T06:00`);
      await refused(railway.book(request({ departure: 360 })), 'departed');
      await refused(railway.book(request({ departure: 420 })), 'offer_changed');
      const later = [await railway.book(request({})), await railway.book(request({ departure: 600 }))];
      expect(later.map(({ booking }) => [booking.departure.slice(11), booking.places[0].berth])).toEqual([
        ['08:00', 1],
        ['10:00', 1],
      ]);
      now = '23:00';
      expect(await railway.book(early)).toEqual({ booking });
    });
  });

  const mapped = csv(
    'stop_id,stop_name,stop_lat,stop_lon',
    'PUNE,Pune,18,74',
    'LNL,Lonavala,18.5,74',
    'CSMT,Mumbai,19.5,74',
  );
  test.each([
    ['km', [64, 192], mapped, {}],
    ['m', [64_000, 192_000], FEED.stops, {}],
    ['mi', [39.8, 119.3], mapped, {}],
    ['ft', [209_974, 629_921], mapped, {}],
    ['mi', [39.8, 119.3], FEED.stops, { distanceUnit: 'mi' }],
  ])('distances in %s give the same fare (%#)', async (distanceUnit, distances, stops, options) => {
    await load();
    const fares = await railway.fares(RIDE);
    expect(await load({ stops, stop_times: calls(undefined, distances) }, options)).toMatchObject({ distanceUnit });
    expect(await railway.fares(RIDE)).toEqual(fares);
  });

  test.each(['export/gtfs/', 'export\\'])('buses are left out of a feed in the folder %s', async (folder) => {
    const buses = { routes: csv(FEED.routes, 'bus,Shuttle,3'), trips: csv(FEED.trips, 'bus,daily,b,') };
    const stop_times = csv(calls(), 'b,1,PUNE,9:00:00,9:00:00,0', 'b,2,LNL,9:30:00,9:30:00,9');
    expect(await load({ ...buses, stop_times }, {}, folder)).toMatchObject({ trains: 1, otherTrips: 1 });
  });

  test.each([
    [{ agency: csv('agency_name,agency_timezone', 'Rail,Europe/Paris') }, /Europe\/Paris/],
    [{ 'old/stops': FEED.stops }, /more than one stops\.txt/],
    [{ stops: csv('stop_id,parent_station', 'PUNE,lost') }, /parent station "lost"/],
    [{ trips: csv(FEED.trips, 'r,daily,a,17702') }, /"a" twice/],
    [
      {
        routes: csv('route_id,route_type', '1,2'),
        trips: csv('route_id,service_id,trip_id', '1,daily,a', '1,daily,b'),
      },
      /no train number/,
    ],
    [{ stop_times: calls().replace('11:00:00,11:00:00', ',') }, /no time at CSMT/],
    [repeated('a,22:00:00,02:00:00,600,1'), /25:30/],
    [repeated('a,00:00:00,999:00:00,1,1'), /limit is 1440/],
  ])('a doubtful feed is refused with its cause (%#)', (changes, message) =>
    expect(load(changes)).rejects.toThrow(message),
  );

  describe('realtime', () => {
    const { FeedMessage, TripDescriptor, TripUpdate } = bindings.transit_realtime;
    const { SKIPPED, NO_DATA } = TripUpdate.StopTimeUpdate.ScheduleRelationship;
    const { CANCELED, DUPLICATED } = TripDescriptor.ScheduleRelationship;
    // Newer than these bindings' names.
    const DELETED = 7;
    const trip = { tripId: 'a', startDate: '20260311' };
    const seconds = (time, date = TODAY) => Date.parse(`${date}T${time}+05:30`) / 1000;
    const late = (minutes) => ({ delay: minutes * 60 });
    const at = (station, time) => ({ station, at: `${TODAY}T${time}` });
    const BY_NUMBER = {
      stops: csv('stop_id,stop_code,stop_name', '1,PUNE,Pune', '2,LNL,Lonavala', '3,CSMT,Mumbai'),
      stop_times: calls([1, 2, 3]),
    };

    let server, bytes, failures;
    async function publish(tripUpdate, { age = 0, isDeleted = false } = {}) {
      const header = { gtfsRealtimeVersion: '2.0', timestamp: seconds(now) - age };
      bytes = FeedMessage.encode({
        header,
        entity: [{ id: '1', isDeleted, tripUpdate: { trip, ...tripUpdate } }],
      }).finish();
      failures = [];
      railway = await open({
        url: `http://127.0.0.1:${server.address().port}`,
        onFailure: (error) => failures.push(error),
      });
    }
    beforeAll(async () => {
      server = createServer((_request, response) => response.end(bytes));
      await once(server.listen(0, '127.0.0.1'), 'listening');
    });
    beforeEach(() => load(BY_NUMBER));
    afterAll(() => server.close().closeAllConnections());

    test.each([
      [
        "the feed's stop id",
        '07:30',
        [{ stopId: '2', arrival: late(20) }],
        { next: at('LNL', '08:20'), delayMinutes: 20 },
      ],
      ['a station code, which is no id', '07:30', [{ stopId: 'LNL', arrival: late(20) }], { delayMinutes: undefined }],
      [
        "the feed's sequence",
        '07:30',
        [{ stopSequence: 10, stopId: 'other', arrival: late(20) }],
        { delayMinutes: 20 },
      ],
      [
        'an arrival before a later departure',
        '07:30',
        [{ stopId: '2', arrival: late(5), departure: late(40) }],
        { next: at('LNL', '08:05'), delayMinutes: 5 },
      ],
      [
        "the departure's delay after it",
        '09:00',
        [{ stopId: '2', arrival: late(5), departure: late(40) }],
        { left: at('LNL', '08:50'), next: at('CSMT', '11:40') },
      ],
      [
        'a departure alone',
        '07:30',
        [
          { stopId: '1', departure: late(5) },
          { stopId: '2', departure: late(40) },
        ],
        { next: at('LNL', '08:05') },
      ],
      [
        'a time beside a delay',
        '07:30',
        [{ stopId: '2', arrival: { time: seconds('07:55'), delay: 600 } }],
        { delayMinutes: -5 },
      ],
      [
        'an early end',
        '10:45',
        [{ stopId: '3', arrival: { time: seconds('10:40') } }],
        { left: at('CSMT', '10:40'), next: undefined },
      ],
      [
        'a skipped stop',
        '07:30',
        [
          { stopId: '1', departure: late(10) },
          { stopId: '2', scheduleRelationship: SKIPPED },
        ],
        { next: at('CSMT', '11:10'), skipped: ['LNL'] },
      ],
      [
        'a skipped stop behind it',
        '09:00',
        [{ stopId: '2', scheduleRelationship: SKIPPED }],
        { left: at('PUNE', '07:00') },
      ],
      [
        'a skipped terminus',
        '09:00',
        [{ stopId: '3', scheduleRelationship: SKIPPED }],
        { left: at('LNL', '08:00'), next: undefined },
      ],
      [
        'no data',
        '09:00',
        [
          { stopId: '1', departure: late(10) },
          { stopId: '2', scheduleRelationship: NO_DATA },
        ],
        { next: at('CSMT', '11:00'), delayMinutes: undefined },
      ],
      [
        'no prediction',
        '07:30',
        [
          { stopId: '1', departure: late(10) },
          { stopId: '2', arrival: {} },
        ],
        { delayMinutes: undefined },
      ],
      [
        'no data after a long delay',
        '11:30',
        [
          { stopId: '2', arrival: late(240) },
          { stopId: '3', scheduleRelationship: NO_DATA },
        ],
        { next: at('LNL', '12:00') },
      ],
    ])('%s', async (_, time, stopTimeUpdate, expected) => {
      now = time;
      await publish({ stopTimeUpdate });
      expect(await railway.position(TRAIN)).toMatchObject({ startDate: TODAY, ...expected });
    });

    test.each([
      ['"on time"', { delay: 0 }, {}, 0],
      ['no date', { trip: { tripId: 'a' }, delay: 600 }, {}, 10],
      [
        'no date, and a time',
        { trip: { tripId: 'a' }, stopTimeUpdate: [{ stopId: '3', arrival: { time: seconds('11:05') } }] },
        {},
        5,
      ],
      [
        "no date, and tomorrow's time",
        { trip: { tripId: 'a' }, stopTimeUpdate: [{ stopId: '3', arrival: { time: seconds('11:05', '2026-03-12') } }] },
        {},
        undefined,
      ],
      ['another date', { trip: { ...trip, startDate: '20260304' }, delay: 600 }, {}, undefined],
      ['a date that is none', { trip: { ...trip, startDate: 'soon' }, delay: 600 }, {}, undefined],
      ['a copy of the trip', { trip: { ...trip, scheduleRelationship: DUPLICATED }, delay: 600 }, {}, undefined],
      ['is_deleted', { delay: 600 }, { isDeleted: true }, undefined],
      ['an old timestamp', { delay: 600 }, { age: 3600 }, undefined],
    ])('an update with %s', async (_, update, options, delayMinutes) => {
      now = '07:30';
      await publish(update, options);
      expect(await railway.position(TRAIN)).toMatchObject({ startDate: TODAY, delayMinutes });
      expect(failures).toHaveLength(options.age ? 1 : 0);
    });

    test.each([
      ['cancelled', CANCELED, { startDate: TODAY, cancelled: true }],
      ['deleted', DELETED, { startDate: '2026-03-12', cancelled: false }],
    ])('a %s run is neither found nor sold', async (_, scheduleRelationship, position) => {
      await publish({ trip: { ...trip, scheduleRelationship } });
      expect(await railway.position(TRAIN)).toMatchObject(position);
      expect([await search(TODAY), await search('2026-03-12')]).toMatchObject([[], [{ number: '17701' }]]);
      await refused(railway.book(request({})), 'not_running');
    });

    test('no ride begins at a skipped stop', async () => {
      await publish({ stopTimeUpdate: [{ stopId: '2', scheduleRelationship: SKIPPED }] });
      expect([await search(TODAY, 'LNL'), await search(TODAY)]).toMatchObject([[], [{ number: '17701' }]]);
      await refused(railway.book(request({ origin: 'LNL' })), 'not_running');
    });

    test('start_time names one run of a repeated trip', async () => {
      await load({ ...BY_NUMBER, ...repeated('a,06:00:00,12:00:00,7200,1') });
      await publish({ trip: { ...trip, startTime: '08:00:00', scheduleRelationship: CANCELED } });
      expect(await search(TODAY)).toMatchObject([{ departures: [360, 600] }]);
    });
  });
});
