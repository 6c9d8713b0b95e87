import type { Span } from '@bolchal/text';
import fc from 'fast-check';
import { findDates, findMoney, findNumbers, findPii, findTimes } from './index';

const PIECES = `₹ Rs . , - / : @ + ( 0 5 12 2024 ९ 91234 56780 1.5 lakh हज़ार साढ़े रुपये do se kal अगले साल din baad may
  जनवरी तारीख friday baje pm test ybl 🙏 \u200b \ud83d constructor`.split(/\s+/);

const texts = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom('', ' ', ' ')), { maxLength: 20, size: 'max' })
  .map((pairs) => pairs.flat().join(''));

test.each<[string, (text: string) => Span[]]>([
  ['findMoney', findMoney],
  ['findDates', (text) => findDates(text, { now: new Date(0) })],
  ['findNumbers', findNumbers],
  ['findTimes', findTimes],
  ['findPii', findPii],
])('%s gives ordered spans of the unchanged text, with real values', (_, find) => {
  fc.assert(
    fc.property(texts, (text) => {
      let previousEnd = 0;
      for (const span of find(text)) {
        expect(span.start).toBeGreaterThanOrEqual(previousEnd);
        expect(span.end).toBeGreaterThan(span.start);
        expect(text.slice(span.start, span.end)).toBe(span.text);
        expect(JSON.stringify(span)).not.toMatch(/null|NaN/);
        previousEnd = span.end;
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  { unit: 'otp 7391 ', each: 1 },
  { unit: 'password: Kite#77 ', each: 1 },
  { unit: 'mera naam Kavita hai ', each: 1 },
  { unit: 'otp ', each: 0 },
  { unit: '7', each: 0 },
  { unit: '1.', each: 0 },
  { unit: '@', each: 0 },
  { unit: ' ', each: 0 },
])('findPii reads $unit 3,000 times over', ({ unit, each }) => {
  expect(findPii(unit.repeat(3000))).toHaveLength(3000 * each);
});
