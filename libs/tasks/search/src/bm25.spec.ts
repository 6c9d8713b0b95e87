import { Bm25 } from './bm25';

test('a rare term outweighs a common one, and an unknown one lowers every score', () => {
  const index = new Bm25();
  [
    ['ticket', 'kutta'],
    ['ticket', 'refund'],
    ['ticket', 'saman'],
  ].forEach((terms) => index.add(terms));
  const [whole, common] = index.scores(['ticket', 'kutta']);
  expect(whole).toBeCloseTo(1);
  expect(common).toBeLessThan(0.2);
  expect(index.scores(['kutta', 'hathi'])[0]).toBeLessThan(0.5);
  expect([...index.scores([])]).toEqual([0, 0, 0]);
});
