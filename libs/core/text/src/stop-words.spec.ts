import { isStopWord } from './stop-words';

test.each(['The', 'का', 'हूँ', 'hai'])('%s is a stop word', (word) => {
  expect(isStopWord(word)).toBe(true);
});

test.each(['not', 'no', 'never', "don't", 'नहीं', 'न', 'मत', 'nahi', 'बिना', 'battery'])('%s is kept', (word) => {
  expect(isStopWord(word)).toBe(false);
});

test('a language narrows the list', () => {
  expect([isStopWord('the', 'en'), isStopWord('hai', 'en')]).toEqual([true, false]);
});
