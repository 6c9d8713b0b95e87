import { untimedWords } from '../engine';
import { withoutStrayScript } from './stray-script';

test.each([
  ['ta', 'என் ticket 25 ரூபாய்.', 'என் ticket 25 ரூபாய்.'],
  ['en', 'A café, please.', 'A café, please.'],
  ['ta', 'என் டிக்கெட் કુછ', '[unclear]'],
  ['te', 'నా టికె\ufffd', '[unclear]'],
])('in %s, "%s" is written as "%s"', (language, said, expected) => {
  expect(withoutStrayScript(untimedWords(said, 0, 16_000), language)).toEqual(untimedWords(expected, 0, 16_000));
});
