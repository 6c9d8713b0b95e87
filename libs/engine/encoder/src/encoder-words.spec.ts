import fc from 'fast-check';
import { encoderWords } from './encoder-words';

test.each([
  { name: 'case and stretched letters', text: 'Bahut ACCHAAAAA', expected: 'bahut acchaa' },
  { name: 'punctuation however it is spaced', text: 'ठीक है।good,nice', expected: 'ठीक है । good , nice' },
  { name: 'negation in a contraction', text: 'don’t buy', expected: "don 't buy" },
  { name: 'numbers, whole', text: '4.5 stars, 1,00,000', expected: '4.5 stars , 1,00,000' },
  { name: 'emoji without skin tones, three in a row at most', text: '👍🏽❤️😡😡😡😡😡', expected: '👍 ❤ 😡 😡 😡' },
  { name: 'a link as one word', text: 'dekho https://example.com/a?b=1 abhi', expected: 'dekho http abhi' },
  { name: 'decorative letters', text: '𝐌𝐚𝐬𝐭', expected: 'mast' },
  { name: 'mojibake', text: 'wah ðŸ˜‚', expected: 'wah 😂' },
])('the encoder sees $name', ({ text, expected }) => {
  expect(
    encoderWords(text)
      .map(({ form }) => form)
      .join(' '),
  ).toBe(expected);
});

test('shapes keep the case that forms lose', () => {
  expect(encoderWords('घर ghar Ghar GHAR iPhone').map(({ shape }) => shape)).toEqual([0, 1, 2, 3, 4]);
});

test('words are in order, inside the text, and hold no white space', () => {
  const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' })), (text) => {
    let previous = 0;
    for (const { form, start, end } of encoderWords(text)) {
      expect(form).toMatch(/^\S+$/);
      expect(start).toBeGreaterThanOrEqual(previous);
      expect(text.slice(start, end).isWellFormed() && start < end && end <= text.length).toBe(true);
      previous = start;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
