import fc from 'fast-check';
import { Cutter } from './cutter';

const RATE = 16_000;

/** Stretches of silence, and of a sound that swells and fades as syllables do. */
function sound(stretches) {
  const samples = new Float32Array(stretches.reduce((total, [seconds]) => total + seconds * RATE, 0));
  let start = 0;
  for (const [seconds, isLoud] of stretches) {
    for (let at = 0; isLoud && at < seconds * RATE; at++)
      samples[start + at] = Math.sin(at) * (0.3 + 0.2 * Math.sin(at / 700));
    start += seconds * RATE;
  }
  return samples;
}

function cut(samples, step) {
  const cutter = new Cutter(0);
  const pieces = [];
  for (let at = 0; at < samples.length; at += step) pieces.push(...cutter.push(samples.subarray(at, at + step)));
  return [...pieces, cutter.rest()];
}

test('cuts in a pause, and passes over silence', () => {
  const heard = cut(
    sound([
      [3, true],
      [20, false],
      [2, true],
    ]),
    1000,
  ).filter(({ samples }) => samples);
  expect(heard.map(({ start, end }) => [Math.round(start / RATE), Math.round(end / RATE)])).toEqual([
    [0, 3],
    [22, 25],
  ]);
});

test('pieces are short, leave no gap, drop no sound, and are the same however the samples arrive', () =>
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.integer({ min: 1, max: 18 }), fc.boolean()), { minLength: 1, maxLength: 3 }),
      fc.integer({ min: 100, max: 30_000 }),
      (stretches, step) => {
        const samples = sound(stretches);
        const pieces = cut(samples, step);
        expect([0, ...pieces.map(({ end }) => end)]).toEqual([...pieces.map(({ start }) => start), samples.length]);
        expect(pieces.map(({ end }) => end)).toEqual(cut(samples, 320).map(({ end }) => end));
        for (const piece of pieces) {
          expect(piece.end - piece.start).toBeLessThan(15 * RATE);
          const original = samples.subarray(piece.start, piece.end);
          expect(original.every((sample, at) => sample === (piece.samples?.[at] ?? 0))).toBe(true);
        }
      },
    ),
    { seed: 1, numRuns: 8 },
  ));
