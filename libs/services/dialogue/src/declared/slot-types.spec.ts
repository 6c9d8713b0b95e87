import fc from 'fast-check';
import { findValues, slotSchema, writeValue } from './slot-types';

const now = new Date('2026-03-10T09:00+05:30');
const SLOTS = {
  number: { type: 'number', most: 9 },
  amount: { type: 'amount' },
  date: { type: 'date', when: 'past' },
  phone: { type: 'phone' },
  pattern: { type: 'pattern', pattern: 'od\\d{3}|\\d{4}' },
  choice: { type: 'choice', choices: { big: { title: 'Large (XL)', also: 'bada, बड़ा' }, small: { title: 'Small' } } },
};
const find = (name, text, isAsked) =>
  findValues(slotSchema.parse({ ask: 'Which?', ...SLOTS[name] }), text, isAsked, now);

test.each([
  ['number', 'teen', true, [3]],
  ['number', 'teen bag', false, []],
  ['number', 'kar do', true, []],
  ['number', '40', true, [undefined]],
  ['amount', 'dedh hazaar', true, [1500]],
  ['amount', '₹2,500 kate', false, [2500]],
  ['amount', '$20', true, [undefined]],
  ['date', 'kal', true, ['2026-03-09']],
  ['date', '31 February', true, [undefined]],
  ['phone', 'call +91 ९८७६५ ४३२१०', false, ['9876543210']],
  ['pattern', 'order od123, not od1234', false, ['OD123']],
  ['pattern', 'chaar teen do ek', true, ['4321']],
  ['choice', 'बडा वाला', false, ['big']],
  ['choice', 'large (xl) or smaller', false, ['big']],
])('a slot of type %s finds in "%s" (asked: %s) %j', (name, text, isAsked, values) => {
  expect(find(name, text, isAsked).map(({ value }) => value)).toEqual(values);
});

test('every value lies within its text', () => {
  const piece = fc.constantFrom('do', '१२३४', '₹', 'kal', 'बड़ा', '9876543210', '🙏', 'od123', '\u200d', ',', ' ');
  const property = fc.property(
    fc.array(piece, { maxLength: 8 }),
    fc.constantFrom(...Object.keys(SLOTS)),
    (pieces, name) => {
      const text = pieces.join('');
      return find(name, text, true).every(({ start, end }) => start >= 0 && start < end && end <= text.length);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a date in Marathi has the same digits as an amount', () => {
  const slot = slotSchema.parse({ ask: 'When?', ...SLOTS.date });
  expect(writeValue(slot, '2026-03-10', 'marathi')).toMatch(/^10 मार्च,? 2026$/);
});
