import fc from 'fast-check';
import { judgmentSentences } from './title-page';

const split = (text) => judgmentSentences(text).map((sentence) => sentence.text);

test('a title page is split by line, and the wrapped prose after it is not', () => {
  const title = ['IN THE HIGH COURT AT NAGPUR', 'Second Appeal No. 7 of 2020', 'A Tenant', 'versus', 'A Landlord'];
  const opening = 'The Tenant, A Trader Of Nagpur,\nappeals against the decree of the\nDistrict Court.';
  expect(split([...title, opening, 'He fails.'].join('\n'))).toEqual([...title, opening, 'He fails.']);
});

test('a text that opens with prose has no title page', () => {
  expect(split('This is an appeal by the\nState. It fails.')).toEqual([
    'This is an appeal by the\nState.',
    'It fails.',
  ]);
});

test('every word is in one sentence, at its place', () => {
  const part = fc.constantFrom('COURT', '\n', '\r\n', ' ', 'it is in the ', 'End. ', 'अपील है। ', '🙂');
  fc.assert(
    fc.property(fc.array(part, { maxLength: 30 }), (parts) => {
      const text = parts.join('');
      const found = judgmentSentences(text).map(({ start, end }) => text.slice(start, end));
      expect(found.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    }),
    { seed: 1 },
  );
});
