import fc from 'fast-check';
import { withFootnotesApart } from './footnotes';
import { asParagraphs } from './paragraphs';

test('marks leave the sentences, and notes do not cut one that runs over the page', () => {
  const { text, pages } = asParagraphs(
    withFootnotesApart([
      [
        'The rule was laid down long ago in Alpha v. Beta & Ors.1',
        'and it has been followed by every bench since that day.',
        'It was applied in Gamma v. Dock Workers Union2 and Delta',
        '3',
        '1 (1990) 2 SCC 10',
        '2 (1995) 4 SCC 20',
        '3 AIR 2001 SC 30',
      ],
      ['without any doubt being raised about it by either side.'],
    ]),
  );
  expect(text.split('\n\n')).toEqual([
    'The rule was laid down long ago in Alpha v. Beta & Ors. and it has been followed by every bench since that day.',
    '1 (1990) 2 SCC 10',
    '2 (1995) 4 SCC 20',
    '3 AIR 2001 SC 30',
    'It was applied in Gamma v. Dock Workers Union and Delta without any doubt being raised about it by either side.',
  ]);
  expect(text.slice(pages[1]).trim()).toMatch(/^without/);
});

test.each([
  ['The notice went to respondent No.1 and was served on', '1 January 2019 at his house.'],
  ['PW1 and Ex.P1 support this, as does Rule1 of Order', '1 CPC in its plain words.'],
  ['The fine was Rs.1,000 under the Act1.', '1. The appeal is allowed.'],
  ['It weighed about1.5 kg, of which', '1 Kg was sent for testing.'],
])('a number of the text stays: %s', (...lines) => {
  expect(withFootnotesApart([lines])).toEqual([lines]);
});

test('no word is lost', () => {
  const line = fc.constantFrom('It was so held1', 'by the Union2.', '1', '2', '1 See Note', '2 Ibid', 'It ended.');
  const words = (pages) =>
    (
      pages
        .flat()
        .join(' ')
        .match(/\p{L}+/gu) ?? []
    ).sort();
  fc.assert(
    fc.property(fc.array(fc.array(line)), (pages) => expect(words(withFootnotesApart(pages))).toEqual(words(pages))),
    { seed: 1 },
  );
});
