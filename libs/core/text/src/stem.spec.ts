import { stem } from './stem';

test.each([
  ['hi', 'लड़का लड़के लड़कों लड़कियाँ'],
  ['hi', 'चलना चलता चलेंगे चलूँगा'],
  ['hi', 'ladka ladke ladkon ladkiyan'],
  ['en', 'charge charges charged charging'],
  ['en', 'battery Batteries'],
  ['en', 'stop stopped stops'],
  ['en', 'like liked likes liking'],
  ['en', 'class classes'],
])('%s: %s share a stem', (language, forms) => {
  expect(new Set(forms.split(' ').map((word) => stem(word, language))).size).toBe(1);
});

test.each(['की', 'घर', 'is', 'red', 'king', 'speed'])('%s is its own stem', (word) => {
  expect(stem(word)).toBe(word);
});

test('an unknown language fails with the known ones', () => {
  expect(() => stem('mot', 'fr')).toThrow('Choose from: hi, en');
});
