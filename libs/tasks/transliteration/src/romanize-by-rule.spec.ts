import { romanizeByRule } from './romanize-by-rule';

test.each([
  ['कमला', true, 'kamla'],
  ['चावल', true, 'chaval'],
  ['चावल', false, 'chavala'],
])('%s, dropping vowels: %s', (word, dropsFinalVowel, typed) => {
  expect(romanizeByRule(word, 'Deva', { dropsFinalVowel })).toBe(typed);
});
