import { Readable } from 'node:stream';
import fc from 'fast-check';
import { FRAME } from '../cutter';
import { fillWindow, WINDOW_FRAMES, windowsOfPieces } from './window';

test('pieces keep their order, and the speech of each window fits it', async () => {
  const parts = fc.array(fc.record({ frames: fc.integer({ min: 4, max: 780 }), isQuiet: fc.boolean() }), {
    size: 'medium',
  });
  await fc.assert(
    fc.asyncProperty(parts, async (all) => {
      let time = 0;
      const pieces = all.map(({ frames, isQuiet }) => {
        const samples = isQuiet ? undefined : { length: frames * FRAME };
        return { channel: 0, start: time, end: (time += frames * FRAME), samples };
      });
      const windows = await Readable.from(windowsOfPieces(Readable.from(pieces))).toArray();
      expect(windows.flat()).toEqual(pieces);
      const used = windows.map((window) => window.reduce((sum, { samples }) => sum + (samples?.length ?? 0), 0));
      expect(Math.max(...used)).toBeLessThanOrEqual(WINDOW_FRAMES * FRAME);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('every frame of speech goes through the layers, and few of the silence after it', () => {
  const { inputs, bounds } = fillWindow([new Float32Array(100 * FRAME - 7), new Float32Array(150 * FRAME)]);
  const heardAs = Array.from(inputs.stand_ins.data, (place) => inputs.frames.data[place]);
  expect(bounds).toEqual([0, 100, 250]);
  expect(heardAs.slice(0, 250)).toEqual([...Array(250).keys()]);
  expect(heardAs.filter((standIn, frame) => Math.abs(standIn - frame) >= 10)).toEqual([]);
  expect(inputs.frames.data.length).toBeLessThan(450);
});
