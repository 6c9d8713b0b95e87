import fc from 'fast-check';
import { sentences } from './sentences';
import { tokens, words } from './words';

test.each([
  ['bahut accha, बेकार!', ['bahut', 'accha', 'बेकार']],
  ['see https://a.in/x?y=1, irctc.co.in.', ['see', 'https://a.in/x?y=1', 'irctc.co.in']],
  ['@ravi_k #जय_हो a.b@mail.com', ['@ravi_k', '#जय_हो', 'a.b@mail.com']],
  ['👨‍👩‍👧👍🏽🇮🇳', ['👨‍👩‍👧', '👍🏽', '🇮🇳']],
  ['₹1,299.50 Rs. 500/- 20% 4GB १२', ['₹1,299.50', 'Rs. 500/-', '20%', '4GB', '१२']],
  ["don't I.P.C. गया।", ["don't", 'I.P.C.', 'गया']],
])('words of %s', (text, expected) => {
  expect(words(text).map((word) => word.text)).toEqual(expected);
});

test.each([tokens, words, sentences])('%p gives spans in order that cut their own text', (split) => {
  const unit = fc.oneof(fc.constantFrom(...'aB1. \n"।?@#कि😀'), fc.string({ unit: 'binary', maxLength: 1 }));
  const property = fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
    let reached = 0;
    for (const span of split(text)) {
      expect(span.start).toBeGreaterThanOrEqual(reached);
      expect(text.slice(span.start, span.end)).toBe(span.text);
      reached = span.end;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
