import fc from 'fast-check';
import { Beam, beamSearch } from './beam-search';

test('a beam holds the cheapest items, in order', () => {
  const property = fc.property(fc.array(fc.nat(50)), fc.integer({ min: 1, max: 5 }), (costs, width) => {
    const beam = new Beam({ width });
    for (const cost of costs) beam.add({ cost });
    expect(beam.items.map(({ cost }) => cost)).toEqual(costs.toSorted((left, right) => left - right).slice(0, width));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  { options: { width: 9, margin: 3 }, expected: [1, 2, 3] },
  { options: { width: 9, keyOf: ({ cost }: { cost: number }) => cost % 2 }, expected: [1, 2] },
])('a beam with $options', ({ options, expected }) => {
  const beam = new Beam(options);
  for (const cost of [8, 3, 2, 7, 1]) beam.add({ cost });
  expect(beam.items.map(({ cost }) => cost)).toEqual(expected);
});

test('the search takes steps of different lengths', () => {
  const pieces = Object.entries({ a: 1, b: 3, c: 1, bc: 1, ab: 2 });
  const found = beamSearch(
    { cost: 0, path: '' },
    3,
    ({ cost, path }, position, beams) => {
      for (const [piece, price] of pieces.filter(([letters]) => 'abc'.startsWith(letters, position))) {
        beams[position + piece.length]!.add({ cost: cost + price, path: `${path}/${piece}` });
      }
    },
    { width: 4 },
  );
  expect(found.map(({ path }) => path)).toEqual(['/a/bc', '/ab/c', '/a/b/c']);
});
