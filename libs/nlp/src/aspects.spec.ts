import fc from 'fast-check';
import { load } from './index';

const nlp = await load();
afterAll(() => nlp.close());

const aspectsOf = async (text, options) => (await nlp.analyze(text, { tasks: ['aspects'], ...options })).aspects;
const opinions = (aspects) => aspects.map(({ category, label }) => `${category} ${label}`);

test.each([
  ['display ekdum shandaar hai magar speaker ki awaaz fat jati hai', 'display positive', 'sound negative'],
  ['खाना ठंडा था पर पैकिंग बढ़िया थी', 'food negative', 'packaging positive'],
  ['Customer care never replies, though the prices are very reasonable', 'service negative', 'price positive'],
])('finds opposite opinions, each with its own evidence: %s', async (text, first, last) => {
  const aspects = await aspectsOf(text);
  expect([opinions(aspects)[0], opinions(aspects).at(-1)]).toEqual([first, last]);
  expect(aspects[0].evidence.end).toBeLessThan(aspects.at(-1).evidence.start);
});

test.each(['speaker ki awaaz utni achhi nahi', 'डिस्प्ले कुछ खास नहीं है', 'packing was not at all good'])(
  'praise that is denied is a complaint: %s',
  async (text) => expect(await aspectsOf(text)).toMatchObject([{ label: 'negative' }]),
);

test.each([
  ["nice food but the support team don't value our time", /don't value/],
  ['the app showed it as handed over but not delivered', /not delivered/],
])('evidence cuts no word and no negation: %s', async (text, whole) => {
  const cut = /^'t|don$|not$|^delivered/;
  const { aspects, problems } = await nlp.analyze(text, { tasks: ['aspects', 'problems'] });
  const evidence = [...aspects, ...problems].map((each) => each.evidence.text);
  expect(evidence.filter((each) => cut.test(each))).toEqual([]);
  expect(evidence.join('|')).toMatch(whole);
});

test('things named in a list are each a term', async () => {
  const aspects = await aspectsOf('वाइ-फाइ और ब्लूटूथ की सुविधा अच्छी है');
  expect(aspects.map(({ text }) => text).slice(0, 2)).toEqual(['वाइ-फाइ', expect.stringMatching(/^ब्लूटूथ/)]);
});

test('an amount counts as price, and a language that is not covered gets no guess', async () => {
  expect(await aspectsOf('is cheez ke ₹4,500 bahut zyada hain')).toMatchObject([{ text: '₹4,500', category: 'price' }]);
  expect(await aspectsOf('La batterie est vraiment très mauvaise et la livraison était en retard')).toEqual([]);
});

test('a term has one category in any script and spelling', async () => {
  const terms = {
    battery: ['Battery life', 'betri', 'बैटरी'],
    food: ['food quality', 'खाने', 'khaana'],
    price: ['delivery charges'],
    content: ['test', 'video', 'educators'],
    other: ['grandmother'],
  };
  for (const [category, own] of Object.entries(terms))
    expect(await nlp.categorize(own)).toEqual(own.map(() => category));
});

test("the caller's own categories replace the default ones", async () => {
  const categories = { teaching: ['teacher', 'lecture'], money: ['fees'] };
  expect(await nlp.categorize(['टीचर', 'Lectures', 'फीस', 'camera'], { categories })).toEqual([
    'teaching',
    'teaching',
    'money',
    'other',
  ]);
  expect(opinions(await aspectsOf('fees bahut zyada hai', { categories }))).toEqual(['money negative']);
  await expect(aspectsOf('battery', { categories: {} })).rejects.toThrow(/at least one category/);
});

test('every span is exact, and a term lies inside its evidence', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom('😍', 'camera mast hai', 'बैटरी बेकार', '₹99', '\n', 'lekin', ','), {
        minLength: 1,
        maxLength: 90,
      }),
      async (parts) => {
        const text = `ok ${parts.join(' ')}`;
        for (const { evidence, ...term } of await aspectsOf(text)) {
          for (const span of [term, evidence]) expect(text.slice(span.start, span.end)).toBe(span.text);
          expect([evidence.start <= term.start, evidence.end >= term.end]).toEqual([true, true]);
        }
      },
    ),
    { seed: 1, numRuns: 25 },
  ));
