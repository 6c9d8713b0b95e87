import { findTimes } from './times';

describe.each([
  [
    { time: '17:30' },
    ['17:30', '5:30 pm', '5.30PM', 'शाम साढ़े पाँच बजे', 'sham ko 5:30 baje', 'half past five in the evening'],
  ],
  [{ time: '06:10' }, ['06:10', 'सुबह छह बजकर दस मिनट', 'subah 6.10']],
  [{ time: '01:30' }, ['raat dedh baje', 'रात १:३० बजे']],
  [{ time: '00:00' }, ['12 am', 'raat 12 baje', 'midnight']],
  [{ time: '12:45' }, ['दोपहर पौने एक बजे']],
  [{ time: '22:00' }, ['10 baje raat', '10 at night']],
  [{ time: '04:55', alternative: '16:55' }, ['4:55', 'पाँच बजने में पाँच मिनट']],
])('%j', (value, spellings) => {
  test.each(spellings)('%s', (text) => expect(findTimes(text)).toEqual([{ text, start: 0, end: text.length, value }]));
});

test.each(['25:00', '5:75', 'ratio 16:9', '5.30 rupaye', 'subah 2 roti', '2 night stay', 'which one am I'])(
  'no time in %j',
  (text) => expect(findTimes(text)).toEqual([]),
);

test.each([
  ['shaam 4 se 6 baje tak', '16:00 18:00'],
  ['delivery 2-4 pm', '14:00 16:00'],
  ['7:15 to 10:45 pm', '19:15 22:45'],
  ['07:15 - 10:45 PM', '19:15 22:45'],
  ['11-1 pm', '11:00 13:00'],
  ['9 to 9 pm', '09:00 21:00'],
  ['10 am to 6', '10:00 18:00'],
  ['रात ग्यारह से दो बजे तक', '23:00 02:00'],
  ['subah 10 se 2 tak', '10:00 14:00'],
  ['subah 8 se raat 9 baje', '08:00 21:00'],
  ['between 1 and 3 pm', '13:00 15:00'],
  ['9:30-18:00', '09:30 18:00'],
  ['4 se 6 baje', '04:00/16:00 06:00/18:00'],
  ['platform 2 se 6 pm', '18:00'],
  ['June 3 - 5 pm', '17:00'],
  ['6 pm se 2 ghante', '18:00'],
  ['room 4 and 6 pm', '18:00'],
  ['subah 2 se 3 roti', ''],
  ['3-5 din', ''],
])('the times in %j are %j', (text, times) => {
  expect(
    findTimes(text)
      .map(({ value }) => Object.values(value).join('/'))
      .join(' '),
  ).toBe(times);
});
