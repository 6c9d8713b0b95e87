import { seededRandom } from '@bolchal/sequence';
import { backward, weightCount } from './attention-network';

test('the backward pass agrees with numerical gradients', () => {
  const [labels, ids, label, step] = [3, [2, 0, 3, 2], 1, 1e-5];
  const random = seededRandom(7);
  const weights = new Float64Array(weightCount(4, labels)).map(() => random() - 0.5);
  const [gradient, unused] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  backward(weights, labels, ids, label, gradient);
  const lossAt = (at, shift) => backward(weights.with(at, weights[at] + shift), labels, ids, label, unused);
  const errors = gradient.map((own, at) => Math.abs(own - (lossAt(at, step) - lossAt(at, -step)) / (2 * step)));
  expect(Math.max(...errors)).toBeLessThan(1e-7);
  expect(gradient.filter((own) => Math.abs(own) > 1e-6).length).toBeGreaterThan(weights.length * 0.9);
});
