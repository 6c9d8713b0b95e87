import { dot, seededRandom } from '@bolchal/sequence';
import { Ranker, vectorBytes } from './ranker';

test('past the shortlist, the best entries are still those of an exact comparison', () => {
  const random = seededRandom(1);
  const entry = () => ({ terms: '', vector: vectorBytes(Array.from({ length: 384 }, () => (random() - 0.5) * 0.177)) });
  const entries = Array.from({ length: 9000 }, entry);
  const ranker = new Ranker(entries);
  for (const query of Array.from({ length: 5 }, entry)) {
    const products = entries.map(({ vector }) => dot(vector, query.vector));
    const exact = [...entries.keys()].sort((left, right) => products[right] - products[left]);
    expect(ranker.best(query, 10).map((hit) => hit.entry)).toEqual(exact.slice(0, 10));
    expect(ranker.best(query, 1, (place) => place === exact.at(-1))).toMatchObject([{ entry: exact.at(-1) }]);
  }
});
