import { encoderWords } from '@bolchal/encoder';
import fc from 'fast-check';
import { evidenceClause } from './evidence';

function clause(text, heart) {
  const from = text.indexOf(heart);
  const words = encoderWords(text).map((word) => ({
    ...word,
    odds: word.start >= from && word.end <= from + heart.length ? 2 : -2,
  }));
  const { start, end } = evidenceClause(words);
  return text.slice(start, end);
}

test.each([
  ['app theek hai, par refund aaya hi nahi. dekhte hain', 'refund aaya', 'par refund aaya hi nahi'],
  ["they have many good shops but they don't value any of the old customers", "'t value", "don't value"],
  ['😡 पैसे कट गए', 'कट', 'पैसे कट गए'],
])('the evidence in "%s" is whole', (text, heart, expected) => {
  expect(clause(text, heart)).toBe(expected);
});

test('the evidence holds a word with the best odds when no odds are positive, and is never empty', () => {
  const word = fc.record({ form: fc.constantFrom('a', 'b', ',', '।'), odds: fc.integer({ min: -9, max: -1 }) });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (all) => {
      const words = all.map((each, at) => ({ ...each, start: 2 * at, end: 2 * at + 1 }));
      const { start, end } = evidenceClause(words);
      const inside = words.filter((each) => each.start >= start && each.end <= end);
      expect(Math.max(...inside.map(({ odds }) => odds))).toBe(Math.max(...words.map(({ odds }) => odds)));
    }),
    { seed: 1 },
  );
});
