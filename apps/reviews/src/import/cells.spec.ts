import fc from 'fast-check';
import { readDay, provenOrder, readRating } from './cells';

test.each([
  '2026-03-05',
  '2026/3/5 23:59',
  '2026-03-04T20:00:00Z',
  '2026-03-05T01:00:00+05:30',
  '2026-03-04 22:30:00+00',
  '2026-03-04 22:30:00.123 +0000 UTC',
  '2026-03-04 15:30-07',
  '2026-03-04T22:30:00 GMT',
  'Wed, 04 Mar 2026 22:30:00 GMT',
  'Wed Mar 04 22:30:00 +0000 2026',
  '05 3, 2026',
  'भारत में 5 मार्च 2026 को समीक्षा की गई',
  '20260305',
  '05/03/2026',
  '5-3-26 10:15 AM',
  '05.03.2026',
  '०५/०३/२०२६',
  '05-Mar-26',
  '5 March 2026',
  'March 5, 2026',
  'Reviewed in India on 5 March 2026',
  '5 मार्च 2026',
  '46086',
  '46086.75',
  '1772668800',
  '1772668800000',
])('reads the day of %s', (cell) => expect(readDay(cell)).toBe('2026-03-05'));

test.each(['31/02/2026', '2 weeks ago', 'yesterday', '5 March', 'Mar 2026', '7', 'soon'])(
  'finds no day in %s',
  (cell) => expect(readDay(cell)).toBeUndefined(),
);

test('any day is read back in either order, and shows its order when it can', () =>
  fc.assert(
    fc.property(
      fc.date({ min: new Date('2000'), max: new Date('2099'), noInvalidDate: true }),
      fc.constantFrom(...'/-.'),
      (date, mark) => {
        const iso = date.toISOString().slice(0, 10);
        const [year, month, day] = iso.split('-');
        for (const [order, cell] of [
          ['day-first', [day, month, year]],
          ['month-first', [month, day, year]],
        ]) {
          expect(readDay(cell.join(mark), order)).toBe(iso);
          expect(provenOrder(cell.join(mark))).toBe(day > 12 ? order : undefined);
        }
      },
    ),
    { seed: 1 },
  ));

test.each([
  '4',
  '4.0',
  '4,0',
  '४',
  '4 stars',
  '4.0 out of 5 stars',
  'Rated 4/5',
  '8/10',
  '★★★★☆',
  'FOUR',
  '８．０／１０',
  '5 में से 4.0 स्टार',
  '5 स्टार में से 4',
  '१० में से ८',
])('reads four stars in %s', (cell) => expect(readRating(cell)).toBe(4));
