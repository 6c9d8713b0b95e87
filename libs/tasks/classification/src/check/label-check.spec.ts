import { join } from 'node:path';
import { shippedModels } from '@bolchal/runtime';
import fc from 'fast-check';
import { LabelCheck } from './label-check';

const check = await LabelCheck.open(join(shippedModels, 'label-check'));
const evidence = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 24, maxLength: 24 });

test("a well-taught classifier keeps its method's order, and the same chance that no label fits", () =>
  fc.assert(
    fc.property(fc.tuple(evidence, evidence, evidence), (measures) => {
      const candidates = [2, 0, 1].map((label, rank) => ({ label, evidence: measures[rank] }));
      const shares = [0.3, 0.1, 0.6];
      const [second, third, first] = check.scores(candidates, shares, true);
      const reordered = check.scores(candidates, shares).sort((left, right) => right - left);
      expect([first, second, third]).toEqual(reordered.map((score) => expect.closeTo(score, 9)));
    }),
    { seed: 1, numRuns: 50 },
  ));
