import fc from 'fast-check';
import { marginals, viterbi } from './viterbi';

const row = fc.array(
  fc.integer({ min: -50, max: 50 }).map((tenths) => tenths / 10),
  { minLength: 3, maxLength: 3 },
);
const chains = fc.record({
  emissions: fc.array(row, { minLength: 1, maxLength: 4 }),
  transitions: fc.tuple(row, row, row),
});

const allPaths = (length) =>
  length ? allPaths(length - 1).flatMap((path) => [0, 1, 2].map((state) => [...path, state])) : [[]];
const scoreOf = (path, { emissions, transitions }) =>
  [...path, 0].reduce(
    (sum, state, at) => sum + transitions[path[at - 1] ?? 0][state] + (emissions[at]?.[state] ?? 0),
    0,
  );

test('Viterbi finds a path as good as the best of all', () => {
  const property = fc.property(chains, (chain) => {
    const best = Math.max(...allPaths(chain.emissions.length).map((path) => scoreOf(path, chain)));
    expect(scoreOf(viterbi(chain), chain)).toBeCloseTo(best);
  });
  fc.assert(property, { seed: 1 });
});

test('marginals equal the sum over all paths', () => {
  const property = fc.property(chains, fc.nat(3), fc.nat(2), (chain, anywhere, state) => {
    const at = anywhere % chain.emissions.length;
    const weigh = (paths) => paths.reduce((sum, path) => sum + Math.exp(scoreOf(path, chain)), 0);
    const paths = allPaths(chain.emissions.length);
    expect(marginals(chain)[at][state]).toBeCloseTo(
      weigh(paths.filter((path) => path[at] === state)) / weigh(paths),
      8,
    );
  });
  fc.assert(property, { seed: 1 });
});
