import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { openStore, scratchStores } from '@bolchal/store';
import { zipSync } from 'fflate';
import tar from 'tar-stream';
import { importFile, openSandbox } from '../index';

const CONFIG = join(import.meta.dirname, '../../../../../config');
const NOW = new Date('2026-03-11T00:30+05:30');
const FEED = {
  'stops.txt': 'stop_id,stop_name\nAAA,ALPHA JN\nBBB,BETA\nCCC,GAMMA',
  'routes.txt': 'route_id,route_short_name,route_long_name\nr1,02563,HOLI SPL\nr2,12951,OLD EXP',
  'trips.txt': 'route_id,service_id,trip_id\nr1,tue,t1\nr2,ended,t2',
  'calendar.txt': `service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date
tue,0,1,0,0,0,0,0,20260101,20260131
ended,1,1,1,1,1,1,1,20260101,20260115`,
  'calendar_dates.txt': 'service_id,date,exception_type\ntue,20260317,2\ntue,20260319,1',
  'stop_times.txt': `trip_id,arrival_time,departure_time,stop_id,stop_sequence,shape_dist_traveled
t1,30:00:00,30:00:00,CCC,30,500
t1,22:00:00,22:00:00,AAA,10,0
t1,24:10:00,24:15:00,BBB,20,200
t2,8:00:00,8:00:00,AAA,1,0
t2,9:00:00,9:00:00,CCC,2,500`,
};
const zipFeed = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, new Uint8Array(Buffer.from(data))])));
const mapFeed = (change) => Object.fromEntries(Object.entries(FEED).map(([name, text]) => change(name, text)));
const withTimes = (from, to) => zipFeed({ ...FEED, 'stop_times.txt': FEED['stop_times.txt'].replace(from, to) });

describe.each(scratchStores())('$dialect', ({ create }) => {
  let scratch, files, store;
  const open = () =>
    openSandbox(store, {
      rulesFile: join(CONFIG, 'rules.yml'),
      sampleFile: join(CONFIG, 'timetable.yml'),
      clock: () => NOW,
    });
  async function load(name, bytes) {
    await writeFile(join(files.settings.home, name), bytes);
    return importFile(store, join(files.settings.home, name));
  }

  let railway, early;
  beforeAll(async () => {
    [scratch, files] = [await create(), await scratchStores()[0].create()];
    store = await openStore(scratch.settings);
    const ride = {
      train: '12004',
      origin: 'NDLS',
      destination: 'LKO',
      quota: 'general',
      date: '2026-03-12',
      class: 'CC',
    };
    const terms = {
      passenger: 'a',
      idempotencyKey: 'k',
      travellers: [{ name: 'Asha', age: 3 }],
      worstStanding: 'rac',
      total: 9999,
    };
    early = (await (await open()).book({ ...ride, ...terms })).booking;
    await load('gtfs.zip', zipFeed(FEED));
    railway = await open();
  });
  afterAll(() => store.close().then(scratch.remove).then(files.remove));

  test("a feed replaces the sample with its coaches, and the sample's bookings stay", async () => {
    expect(await railway.about({})).toMatchObject({ sample: false, timetableUntil: '2026-01-31' });
    expect(await railway.train({ train: '12951' })).toMatchObject({ name: 'OLD EXP', classes: [] });
    expect(await railway.booking({ pnr: early.pnr, passenger: 'a' })).toEqual(early);
  });

  test.each([
    ['2026-03-24', ['02563']],
    ['2026-03-17', []],
    ['2026-03-19', ['02563']],
    ['2026-01-13', ['12951', '02563']],
  ])('running days hold past the feed, but not past a service: %s', async (date, numbers) => {
    const legs = await railway.search({ origins: ['AAA'], destinations: ['CCC'], date });
    expect(legs.map(({ number }) => number)).toEqual(numbers);
  });

  test.each([
    ['in a folder', (name, text) => [`feed/${name}`, text]],
    ['with semicolons and empty rows', (name, text) => [name, text.replaceAll(',', ';').replaceAll('\n', '\r\n\r\n')]],
    [
      'in UTF-16, with capital headers',
      (name, text) => [name, Buffer.from(`\ufeff${text.replace(/.*/, (header) => header.toUpperCase())}`, 'utf16le')],
    ],
    ['without leading zeros', (name, text) => [name, text.replace('02563', '2563')]],
  ])('a feed saved %s is the same', async (_, change) => {
    const clean = await railway.train({ train: '02563' });
    await load('other.zip', zipFeed(mapFeed(change)));
    expect(await railway.train({ train: '02563' })).toEqual(clean);
  });

  test.each([
    ['a.zip', Buffer.from('no archive'), /not a whole ZIP/],
    ['a.zip', zipFeed({ 'stops.txt': 'stop_id' }), /lacks routes\.txt/],
    ['a.zip', withTimes('24:10:00', 'noon'), /Row 4 of stop_times\.txt[^]*HH:MM:SS/],
    ['a.zip', withTimes('24:10:00', '00:10:00'), /back in time at BBB/],
    ['a.zip', withTimes('BBB', 'ZZZ'), /stop "ZZZ"/],
    ['a.zip', withTimes(',500', ',50000000000'), /--distance-unit/],
    ['a.jsonl', Buffer.from('\n{"trainNo":2563}'), /Line 2/],
    ['a.tar.gz', Buffer.from('no archive'), /damaged/],
    ['a.pdf', Buffer.from(''), /Give a GTFS feed/],
  ])('a bad %s is refused with its cause, and changes nothing (%#)', async (name, bytes, message) => {
    const before = await railway.about({});
    await expect(load(name, bytes)).rejects.toThrow(message);
    expect(await railway.about({})).toEqual(before);
  });

  test('profiles bring classes, platforms and Hindi names', async () => {
    const line = {
      trainNo: '02563',
      coaches: [
        ['GEN', 'GEN'],
        ['HA1', '1A+2A'],
      ],
      platforms: [
        ['AAA', '04'],
        ['BBB', '0'],
      ],
    };
    await load('trains.jsonl.gz', gzipSync(JSON.stringify(line)));
    expect(await railway.train({ train: '02563' })).toMatchObject({ kind: 'special', coaches: ['GEN', 'HA1'] });
    const trainServiceProfile = {
      trainNo: '12951',
      prsTrainFlag: 0,
      coachPositionAtSource: [{ coachID: 'D1', coachClass: '2S' }],
      vTrainServiceSchedulePTT: [
        { station: 'AAA', stationNameHindi: '&#2344;&#2312;.' },
        { station: 'CCC', stationNameHindi: 'GAMMA' },
      ],
    };
    const archive = tar.pack();
    archive.entry({ name: 'cache/12951.json' }, JSON.stringify({ pd: { trainServiceProfile } }));
    archive.finalize();
    await load('profiles.tgz', gzipSync(await buffer(archive)));

    const { classes, stops } = await railway.train({ train: '02563' });
    expect([classes, stops.map(({ platform }) => platform)]).toEqual([
      ['1A', '2A'],
      ['4', undefined, undefined],
    ]);
    expect((await railway.train({ train: '12951' })).classes).toEqual([]);
    expect((await railway.directory({})).stations.flatMap(({ hindiName }) => hindiName ?? [])).toEqual(['नई']);
  });
});
