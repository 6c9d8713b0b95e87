import fc from 'fast-check';
import { trainKneserNey } from './kneser-ney';
import { decodeNgrams, encodeNgrams } from './ngram-bytes';
import { NO_CONTEXT } from './ngram-model';

const SIZE = 6;
const sequence = fc.array(fc.integer({ min: 1, max: SIZE - 1 }), { maxLength: 8 });
const anyModel = fc
  .record({ corpus: fc.array(sequence), order: fc.integer({ min: 1, max: 4 }), prune: fc.constantFrom(0, 2) })
  .map(({ corpus, order, prune }) => trainKneserNey(corpus, { order, prune, size: SIZE }));

test('after any history, the probabilities add up to 1, give or take their rounding to a byte', () => {
  const property = fc.property(anyModel, sequence, (model, history) => {
    const state = history.reduce((before, token) => (model.step(before, token), model.next), model.start);
    const probabilities = Array.from({ length: SIZE }, (_, token) => Math.exp(-model.step(state, token)));
    expect(Math.abs(probabilities.reduce((sum, value) => sum + value) - 1)).toBeLessThan(0.15);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a model survives its bytes', () => {
  const property = fc.property(anyModel, (model) => {
    expect(decodeNgrams(encodeNgrams(model)).tables).toEqual(model.tables);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a token seen in many contexts is likelier in a new one than a commoner token seen in one', () => {
  const corpus = [...Array.from({ length: 20 }, () => [1, 2]), [1, 3], [4, 3], [5, 3]];
  const model = trainKneserNey(corpus, { order: 2, size: SIZE });
  expect(model.step(NO_CONTEXT, 3)).toBeLessThan(model.step(NO_CONTEXT, 2));
  expect(model.cost([1, 2])).toBeLessThan(model.cost([1, 3]));
});
