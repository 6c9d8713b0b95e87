import fc from 'fast-check';
import { MappedText } from './mapped-text';

test.each([
  { name: 'before an edit', range: { start: 0, end: 2 }, expected: 'ab' },
  { name: 'inside a replacement', range: { start: 4, end: 5 }, expected: '&' },
  { name: 'after a replacement and a deletion', range: { start: 7, end: 9 }, expected: 'c-d' },
])('a range $name maps back', ({ range, expected }) => {
  const { start, end } = MappedText.of('ab & c-d').replace(/&/g, 'and').replace(/-/g, '').original(range);
  expect('ab & c-d'.slice(start, end)).toBe(expected);
});

test('a character that no edit touched maps to itself', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', 'b', 'x', 'y', 'z') });
  const property = fc.property(texts, (text) => {
    const mapped = MappedText.of(text).replace(/x/g, '').replace(/y/g, 'YYY').replace(/z+/g, 'Z');
    const kept = [...mapped.text.matchAll(/[ab]/g)].map(({ index }) =>
      mapped.original({ start: index, end: index + 1 }),
    );
    expect(kept).toEqual([...text.matchAll(/[ab]/g)].map(({ index }) => ({ start: index, end: index + 1 })));
  });
  fc.assert(property, { seed: 1 });
});
