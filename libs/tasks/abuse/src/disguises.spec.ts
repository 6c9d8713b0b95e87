import { normalizeMapped } from '@bolchal/text';
import fc from 'fast-check';
import { undisguised } from './disguises';
import { Lexicon } from './lexicon';

const lexicon = new Lexicon(['harami', 'हरामी', 'kamina', 'idiot', 'shit', 'ullu ka pattha']);
const reveal = (text) => undisguised(normalizeMapped(text), lexicon);

test.each([
  'h@r@mi',
  'h4r4m1',
  'haram!',
  'h a r a m i',
  'h.a.r.a.m.i',
  'har-ami',
  'ha**mi',
  'haraaaamiii',
  'ha\u200bra\u2063mi',
  'hаrаmі',
  'ｈａｒａｍｉ',
  'hárámi',
  'ⓗⓐⓡⓐⓜⓘ',
  'haरामी',
  'ह रा मी',
  'ह*मी',
  'HARAMI',
])('%s is found where it stands', (word) => {
  const text = `🙏 tu ${word} hai`;
  const revealed = reveal(text);
  const places = lexicon.find(revealed.text).map((place) => revealed.original(place));
  expect(places.map(({ start, end }) => text.slice(start, end))).toEqual([word]);
});

test.each([
  ['m@@r dung@', 'maar dunga'],
  ['i will k1ll you', 'i will kill you'],
  ['u r a n i d i o t', 'uran idiot'],
])('%s is read as %s', (text, plain) => expect(reveal(text).text).toBe(plain));

test.each([
  'Harshit aa gaya',
  'B2B aur 5G ka mp3',
  'मैं भी तो हूँ',
  '1 2 3 4 5',
  'sooo good!',
  '@ravi dekho',
  'Привет мир',
  "it's a b c",
])('%s has no disguise and no listed word', (text) => {
  const normal = normalizeMapped(text);
  expect(undisguised(normal, lexicon)).toBe(normal);
  expect(lexicon.find(text)).toEqual([]);
});

test('a phrase matches only whole', () => {
  expect([lexicon.find('Ullu ka  pattha!'), lexicon.find('ullu ka ghar')]).toEqual([[{ start: 0, end: 15 }], []]);
});

test('whatever the text, what is found lies inside it', () => {
  const part = fc.oneof(
    fc.constantFrom(...'harmi@*#!|+1$ ._-\u200bहरामी🙂', 'harami', 'h a r a m i'),
    fc.string({ unit: 'grapheme', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 30 }), (parts) => {
      const text = parts.join('');
      const revealed = reveal(text);
      for (const { start, end } of lexicon.find(revealed.text).map((place) => revealed.original(place))) {
        expect(start >= 0 && start < end && end <= text.length && text.slice(start, end).isWellFormed()).toBe(true);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  { unit: 'k@m1na ', times: 3000, found: 3000 },
  { unit: 'haरामी ', times: 3000, found: 3000 },
  { unit: 'i d i o t, yes ', times: 3000, found: 3000 },
  { unit: 'kamina', times: 3400, found: 0 },
  { unit: 'a*', times: 10_000, found: 0 },
  { unit: 'क ', times: 10_000, found: 0 },
  { unit: 'a\u0301\u0323', times: 10_000, found: 0 },
])('$unit $times times over holds $found listed words', ({ unit, times, found }) => {
  expect(lexicon.find(reveal(unit.repeat(times)).text)).toHaveLength(found);
});
