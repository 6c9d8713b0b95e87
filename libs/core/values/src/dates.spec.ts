import fc from 'fast-check';
import { findDates } from './dates';

// A Thursday in India, while it is still Wednesday in UTC.
const now = new Date('2025-06-12T02:00:00+05:30');
const dates = (text: string) => findDates(text, { now }).map(({ value }) => value?.date);

describe.each([
  ['2024-01-26', ['26/01/2024', '26-1-2024', '26.01.2024', '26/1/24', '2024-01-26', '2024-01-26T08:00', '01/26/2024']],
  ['2024-01-26', ['२६ जनवरी २०२४', '26th Jan, 2024', 'Jan. 26, 2024', '26-Jan-24', 'Friday, 26 January 2024']],
  ['2024-01-26', ['छब्बीस जनवरी दो हज़ार चौबीस', 'chhabbis janwari 2024', 'twenty sixth of january twenty twenty four']],
  ['2025-06-12', ['aaj', 'आज तक नहीं आया', 'today']],
  ['2025-06-13', ['kal aaunga', 'कल दिया जाएगा', 'kal ka ticket', 'Kal Delhi jana hai', 'tomorrow', 'shukrawar ko']],
  [
    '2025-06-11',
    ['kal aaya tha', 'कल बारिश हुई', 'hum kal ghar pe the', 'maine mangaya kal', 'kal se app nahi chal raha'],
  ],
  ['2025-06-14', ['परसों आएँगे', 'day after tomorrow', 'do din baad', 'will come in 2 days', 'is shanivar']],
  ['2025-06-10', ['parson gaye the', '2 दिन पहले', '2 days ago', 'pichle mangalvar', 'मंगलवार को आया था']],
  ['2025-06-16', ['agle somvar', 'अगले हफ़्ते सोमवार', 'Monday next week', 'kal se 3 din baad aana']],
  ['2025-07-04', ['अगले महीने की 4 तारीख', 'अगले महीने के पहले शुक्रवार', '4 tarikh ko aaunga', '04/07 ko', 'जुलाई की चार']],
  ['2024-07-04', ['4 July ko gaya tha', 'pichle saal 4 july']],
  ['2025-05-05', ['5 may ko', 'on 5 may we met', '5th may']],
  ['2023-12-12', ['डेढ़ साल पहले']],
  ['2025-06-27', ['27 ko aaunga', 'चौथे शुक्रवार', 'this Friday, 27 June']],
  ['2010-03', ['मार्च दो हज़ार दस']],
  ['2025-W25', ['agle hafte']],
  ['2025-05', ['पिछले महीने', 'in May', 'last may', 'मई 2025', '05/2025']],
  ['2019', ['सन 2019', '2019 mein', 'since 2019']],
])('%s', (date, spellings) => {
  test.each(spellings)('%s', (text) => expect(dates(text)).toEqual([date]));
});

test.each([
  '30/02/2024',
  '13/13/2024',
  '29 फ़रवरी 2023',
  '31 April',
  '2-3 din baad',
  '3 din baad aaya',
  'shaadi ke 2 din baad',
])('%j is a date with no value', (text) => expect(dates(text)).toEqual([undefined]));

test.each([
  'may I come in',
  'these 2 may be late',
  'this may help',
  '2 mar gaye',
  'protest march',
  'Kal Penn is an actor',
  'kal ho na ho',
  'aaj kal sab mehnga hai',
  'कल-पुर्ज़े',
  'India Today',
  'version 2.10.24',
  'v1.2.2024',
  '10.1.2.24',
  'rating 4/5',
  '10/10',
  'open 24/7',
  '5-10-15 min',
  '1999 mein liya',
  'Rs 2019 mein',
  'order 403-12-2024-77',
  'delivered in 2 days',
  'the sun is up',
  'every Saturday',
  '27 ko 3 se guna karo',
])('no date in %j', (text) => expect(dates(text)).toEqual([]));

test('each clause has its own tense', () => {
  expect(dates('kal order kiya, kal aayega')).toEqual(['2025-06-11', '2025-06-13']);
});

test('`prefer` decides only where no verb does', () => {
  const preferring = (text: string) => findDates(text, { now, prefer: 'future' })[0]?.value?.date;
  expect([dates('1 June')[0], preferring('1 June'), preferring('1 June ko gaya')]).toEqual([
    '2025-06-01',
    '2026-06-01',
    '2025-06-01',
  ]);
});

test('an invalid clock is refused', () => {
  expect(() => findDates('aaj', { now: new Date('soon') })).toThrow(/not a valid date/);
});

test('any day comes back from the ways that India writes it', () => {
  const days = fc.date({ min: new Date('1900-01-01'), max: new Date('2099-12-31'), noInvalidDate: true });
  const styles = fc.constantFrom<[string, 'numeric' | 'long']>(
    ['en-IN', 'numeric'],
    ['en-IN', 'long'],
    ['hi-u-nu-deva', 'long'],
  );
  fc.assert(
    fc.property(days, styles, (day, [locale, month]) => {
      const text = day.toLocaleDateString(locale, { day: 'numeric', month, year: 'numeric', timeZone: 'UTC' });
      expect(dates(text)).toEqual([day.toISOString().slice(0, 10)]);
    }),
    { seed: 1 },
  );
});
