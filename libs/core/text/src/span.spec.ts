import fc from 'fast-check';
import { overlap, overlapping } from './span';

test('the search for overlapping ranges finds what a scan does', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(20)), fc.nat(60), fc.nat(20), (places, start, length) => {
      const ranges = places.toSorted((left, right) => left - right).map((at) => ({ start: 3 * at, end: 3 * at + 2 }));
      const wanted = { start, end: start + length + 1 };
      expect(overlapping(ranges, wanted)).toEqual(ranges.filter((range) => overlap(range, wanted)));
    }),
    { seed: 1 },
  );
});
