import { addDays } from '@bolchal/review-views';
import { seededRandom } from '@bolchal/sequence';
import { findChanges } from './changes';

const day = (index) => addDays('2026-01-01', index);
const changesIn = (complaints, reviews = 100, weight = 0.06) =>
  findChanges(
    complaints.map((hits, index) => ({ date: day(index), hits, reviews })),
    weight,
  );
const calm = (days) => Array.from({ length: days }, (_, index) => 4 + (index % 3));

test.each([
  ['rise', [...calm(21), 15, 14, 17, 16], 21, 24],
  ['rise', [...calm(21), 15, 14, 17, 16, 8], 21, 25],
  ['burst', [...calm(9), 20, 30, 18, ...calm(12)], 9, 11],
  ['burst', [...calm(9), 70, 15, 14, 16, 15, ...calm(12)], 9, 13],
  ['fall', [15, 14, 17, 16, ...calm(21)], 0, 3],
])('a %s is one change, with its days (%#)', (kind, complaints, from, to) => {
  expect(changesIn(complaints)).toMatchObject([{ kind, from: day(from), to: day(to), usual: 0.05 }]);
});

test('two incidents are told apart, the latest first', () => {
  const found = changesIn([...calm(9), 30, 30, ...calm(12), 25, 25]);
  expect(found.map(({ kind, from }) => [kind, from])).toEqual([
    ['rise', day(23)],
    ['burst', day(9)],
  ]);
});

test('a change must be large, beyond chance, and have days to compare with', () => {
  expect(changesIn([...calm(20), 11])).toEqual([]);
  expect(changesIn([5000, 5000, 5600], 100_000)).toEqual([]);
  expect(changesIn([50])).toEqual([]);
  expect(changesIn([0, 0, 0])).toEqual([]);
});

test('a jump that could be chance in one of many small problems is a change in the largest', () => {
  const complaints = [...calm(30), 11, 11, 11, 11];
  expect(changesIn(complaints, 100, 0.01)).toEqual([]);
  expect(changesIn(complaints, 100, 0.4)).toMatchObject([{ kind: 'rise', from: day(30) }]);
});

test('chance alone hardly ever makes a change', () => {
  const random = seededRandom(1);
  const draw = () => Array.from({ length: 40 }).filter(() => random() < 0.08).length;
  const series = Array.from({ length: 300 }, () => changesIn(Array.from({ length: 60 }, draw), 40));
  expect(series.flat().length).toBeLessThanOrEqual(1);
});
