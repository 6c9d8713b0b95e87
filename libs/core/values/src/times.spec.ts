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
