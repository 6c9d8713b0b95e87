import fc from 'fast-check';
import { findNumbers } from './numbers';

test.each([
  ['१२,३४५.५', [12345.5]],
  ['उनहत्तर, ninyanve, ninety-nine', [69, 99, 99]],
  ['दो लाख पाँच हज़ार तीन सौ दो', [205_302]],
  ['एक लाख बीस हज़ार करोड़', [1.2e12]],
  ['सवा दो, साढ़े 3, पौने चार', [2.25, 3.5, 3.75]],
  ['तीन दशमलव शून्य पाँच', [3.05]],
  ['2 lakh 3 lakh', [200_000, 300_000]],
  ['5k views, 2L doodh', [5000, 2]],
  ['do ticket', [2]],
  ['what do you do', []],
  ['टिकट कर दो', []],
  ['mere saath chalo', []],
  ['version 1.2.3 of G991', []],
  ['12345678901234567890', []],
])('numbers in %j', (text, values) => {
  expect(findNumbers(text).map(({ value }) => value)).toEqual(values);
});

test('the parts of a number add up', () => {
  const part = fc.integer({ min: 1, max: 99 });
  fc.assert(
    fc.property(part, part, part, (crores, lakhs, thousands) => {
      const [found] = findNumbers(`${crores} crore ${lakhs} लाख ${thousands} hazaar`);
      expect(found?.value).toBe(crores * 1e7 + lakhs * 1e5 + thousands * 1e3);
    }),
    { seed: 1 },
  );
});
