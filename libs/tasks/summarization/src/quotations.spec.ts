import { encoderWords } from '@bolchal/encoder';
import fc from 'fast-check';
import { quotedShares } from './quotations';

const shares = (sentences) => quotedShares(sentences.map((text) => encoderWords(text)));

test.each([
  { name: 'curly marks', sentences: ['It held: “The suit fails.', 'No rent was paid.', 'So be it.”', 'We differ.'] },
  { name: 'straight marks', sentences: ['It held: "The suit fails.', 'No rent was paid.', 'So be it."', 'We differ.'] },
  {
    name: 'a term within',
    sentences: ['It held: "The suit fails.', 'No "rent" was paid.', 'So be it."', 'We differ.'],
  },
])('a quotation runs across sentences: $name', ({ sentences }) => {
  expect(shares(sentences)).toEqual([5 / 8, 1, 1, 0]);
});

test('a mark with no partner nearby quotes nothing', () => {
  expect(shares(['It held: "The suit fails.', 'We differ.'])).toEqual([0, 0]);
  expect(Math.max(...shares(['"The suit fails.', ...Array(70).fill('We differ.'), 'So be it."']))).toBe(0);
});

test('every sentence gets a share, whatever its marks', () => {
  const sentence = fc.array(fc.constantFrom('"', '“', '”', ' ', 'rent', '.')).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(sentence), (sentences) => {
      expect(shares(sentences).filter((share) => share >= 0 && share <= 1)).toHaveLength(sentences.length);
    }),
    { seed: 1 },
  );
});
