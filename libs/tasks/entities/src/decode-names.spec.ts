import { encoderWords } from '@bolchal/encoder';
import { nameDecoder } from './decode-names';
import { findDates, findMoney } from '@bolchal/values';
import { withValues } from './with-values';

const tags = ['O', 'B-PER', 'I-PER', 'B-LOC', 'I-LOC'];
const decode = nameDecoder({ tags, transitions: tags.map(() => tags.map(() => 0)) });

/** Each word's emissions favour its first tag most, and its second less. */
function namesIn(text, ...wishes) {
  const emissions = wishes.map(([best, next]) =>
    Float32Array.from(tags, (tag) => (tag === best ? 9 : tag === next ? 5 : 0)),
  );
  return decode(text, encoderWords(text), emissions).map(({ type, text }) => `${type} ${text}`);
}

test('a name cannot open with I-, nor change type on the way', () => {
  expect(namesIn('Navi Mumbai', ['I-LOC', 'B-LOC'], ['I-PER', 'I-LOC'])).toEqual(['LOC Navi Mumbai']);
});

test('a name ends with its line', () => {
  expect(namesIn('Agra\nKota', ['B-LOC'], ['I-LOC', 'B-LOC'])).toEqual(['LOC Agra', 'LOC Kota']);
});

test.each([
  { name: 'a name inside an amount', text: 'Rs 500 diye', end: 2, expected: ['CUR'] },
  { name: 'a name that is a date', text: '15 August ko', end: 9, expected: ['DATE'] },
  { name: 'a date inside a name', text: '15 August Marg', end: 14, expected: ['LOC'] },
])('of $name one stays', ({ text, end, expected }) => {
  const name = { text: text.slice(0, end), start: 0, end, type: 'LOC', score: 1 };
  expect(withValues([name], findMoney(text), findDates(text, { now: new Date(0) })).map(({ type }) => type)).toEqual(
    expected,
  );
});
