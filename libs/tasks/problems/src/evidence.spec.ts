import { encoderWords } from '@bolchal/encoder';
import fc from 'fast-check';
import { evidenceClause } from './evidence';

function clause(text, heart) {
  const from = text.indexOf(heart);
  const words = encoderWords(text).map((word) => ({
    ...word,
    odds: word.start >= from && word.end <= from + heart.length ? 2 : -2,
  }));
  const { start, end } = evidenceClause(text, words);
  return text.slice(start, end);
}

test.each([
  ['app theek hai, par refund aaya hi nahi. dekhte hain', 'refund aaya', 'par refund aaya hi nahi'],
  ["good shops but they don't value any old customers", "'t value", "they don't value any old customers"],
  ['it shows as handed over to me but not delivered', 'delivered', 'not delivered'],
  ['saman kharab aaya hai wapas nahi ho raha hai koi sunta nahi', 'wapas', 'wapas nahi ho raha hai'],
  ['Bad day\nthey took Rs. 100 at 10:30 for nothing. Sad', 'took', 'they took Rs. 100 at 10:30 for nothing'],
  ['😡 पैसे कट गए', 'कट', 'पैसे कट गए'],
  ['Fraud. Never again', 'Fraud.', 'Fraud'],
])('the evidence in "%s" is whole', (text, heart, expected) => {
  expect(clause(text, heart)).toBe(expected);
});

test('the evidence holds the likeliest word, cuts no word, and is one word only if its clause is', () => {
  const forms = fc.array(fc.constantFrom('box', 'not', 'nahi', "don't", 'the', ',', '।'), { maxLength: 40 });
  fc.assert(
    fc.property(forms, forms, (before, after) => {
      const text = [...before, 'heart', ...after].join(' ');
      const found = clause(text, 'heart');
      expect(found).toContain('heart');
      expect(` ${text} `).toContain(` ${found} `);
      expect(found === 'heart').toBe(!/\w heart|heart \w/.test(text));
    }),
    { seed: 1 },
  );
});
