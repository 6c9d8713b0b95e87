import { ngramBuckets } from './ngram-scores';

test('the buckets are those that training fills', () => {
  expect([...ngramBuckets(['हाँ', 'b2', '🙏'], 1000)].sort((left, right) => left - right)).toEqual([
    11, 18, 36, 82, 118, 121, 158, 169, 175, 178, 194, 201, 217, 302, 318, 448, 487, 500, 628, 719, 884, 889, 901, 967,
  ]);
});
