import fc from 'fast-check';
import { paddedLength, windowsOver } from './windows';

test('a short text is one window, and an empty one none', () => {
  expect(windowsOver(5, 126, 32)).toEqual([{ start: 0, end: 5, kept: { start: 0, end: 5 } }]);
  expect(windowsOver(0, 126, 32)).toEqual([]);
});

test('windows fit the model, keep each position once, and give it context on both sides', () => {
  const property = fc.property(fc.integer({ min: 1, max: 2000 }), (length) => {
    let covered = 0;
    for (const { start, end, kept } of windowsOver(length, 126, 32)) {
      expect(paddedLength(end - start + 2)).toBeLessThanOrEqual(128);
      expect(kept.start).toBe(covered);
      expect(kept.start - start).toBe(start === 0 ? 0 : 16);
      expect(end - kept.end).toBe(end === length ? 0 : 16);
      covered = kept.end;
    }
    expect(covered).toBe(length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
