import fc from 'fast-check';
import { createLinker } from './linker';

const linksTo = (listed: string, name: string): boolean =>
  createLinker([{ id: 'x', names: [listed] }])(name) !== undefined;

test.each([
  ['Reliance', 'रिलायंस'],
  ['Reliance', 'relaince'],
  ['Reliance', 'రిలయన్స్'],
  ['Reliance Industries Ltd.', 'रिलायंस इंडस्ट्रीज़'],
  ['Tata Motors', 'टाटा मोटर्स'],
  ['Flipkart', 'फ्लिपकार्ट'],
  ['Flipkart', 'flip kart'],
  ['Flipkart', 'flipcart'],
  ['Flipkart', 'flipkat'],
  ['Zomato', 'ज़ोमैटो'],
  ['Google', 'गूगल'],
  ['Infosys', 'इंफोसिस'],
  ['Delhi', 'दिल्ली'],
  ['Mumbai', 'मुंबई'],
  ['Kolkata', 'কলকাতা'],
  ['Chennai', 'சென்னை'],
  ['Kochi', 'കൊച്ചി'],
  ['Punjab', 'ਪੰਜਾਬ'],
  ['Lakshmi', 'Laxmi'],
  ['Geeta', 'Gita'],
  ['HDFC Bank', 'एचडीएफसी बैंक'],
  ['SBI', 's.b.i.'],
])('%s is %s', (listed, name) => expect(linksTo(listed, name)).toBe(true));

test.each([
  ['Karan', 'Kiran'],
  ['Karan', 'किरण'],
  ['Amit', 'अमिता'],
  ['Ram', 'रोम'],
  ['Jaipur', 'Raipur'],
  ['Rajesh Kumar', 'Ramesh Kumar'],
  ['Austria', 'Australia'],
  ['BEL', 'BHEL'],
  ['TCS', 'TKS'],
  ['RIL', 'rail'],
  ['Redmi Note 12', 'Redmi Note 13'],
  ['Tata Motors', 'Tata'],
  ['Tata', ''],
])('%s is not %j', (listed, name) => expect(linksTo(listed, name)).toBe(false));

test('aliases give one id, and a listed spelling scores highest', () => {
  const link = createLinker([{ id: 'ril', names: ['Reliance', 'RIL'] }]);
  expect(link('ril')).toEqual({ id: 'ril', score: 1 });
  expect(link('रिलायंस')).toEqual({ id: 'ril', score: expect.closeTo(0.85, 1) });
});

test('a name that fits two entries equally links to neither', () => {
  const link = createLinker(['bihar', 'maharashtra'].map((id) => ({ id, names: ['Aurangabad'] })));
  expect([link('Aurangabad'), link('औरंगाबाद')]).toEqual([undefined, undefined]);
});

test('an empty name in the list is refused', () => {
  expect(() => createLinker([{ id: 'x', names: [' '] }])).toThrow(/"x" has an empty/);
});

test('every listed name links to its own entry, whatever else is listed', () => {
  const name = fc.string({ unit: fc.constantFrom(...'aikrtकरि'), minLength: 1 }).map((rest) => `m${rest}`);
  fc.assert(
    fc.property(fc.uniqueArray(name), (names) => {
      const link = createLinker(names.map((id) => ({ id, names: [id] })));
      expect(names.map((listed) => link(listed)?.id)).toEqual(names);
    }),
    { seed: 1 },
  );
});
