import { JUDGMENT as LINES } from '@bolchal/text/judgment';
import fc from 'fast-check';
import { load } from './index';

const nlp = await load();
afterAll(() => nlp.close());

const JUDGMENT = LINES.replaceAll('\n', '\n\n');
const wordsIn = (text) => text.split(/\s+/).length;

test('a judgment gets roles, its ruling, its citations and its pages', async () => {
  const { summary, sentences, method, statutes, cases } = await nlp.summarize(JUDGMENT, {
    words: 110,
    pages: [0, 600],
  });
  expect([method, wordsIn(summary) <= 110]).toEqual(['bertsum', true]);
  expect(sentences[0]).toMatchObject({
    text: expect.stringMatching(/^1\. This appeal.*for life\.$/),
    role: 'facts',
    page: 1,
  });
  expect(sentences.at(-1)).toMatchObject({
    text: expect.stringContaining('partly allowed'),
    role: 'ruling',
    rank: 1,
    page: 2,
  });
  expect(statutes.map(({ text }) => text)).toEqual(['Sec. 302 I.P.C', 'Section 300 of the Indian Penal Code, 1860']);
  expect(cases.map(({ text }) => text)).toEqual(['Alpha Singh v. State of Punjab, (1999) 3 SCC 101']);
});

test.each([{ sentences: 1 }, { words: 3 }, { ratio: 0.05 }, { sentences: 1, method: 'lead' }])(
  'the ruling is there with %j',
  async (length) => {
    expect((await nlp.summarize(JUDGMENT, length)).summary).toMatch(/^6\. In the result.*years\.$/);
  },
);

test('the holding comes with the order, and counsel are not heard as the court', async () => {
  for (const length of [{ sentences: 2 }, { words: 25 }, { words: 60 }]) {
    expect((await nlp.summarize(JUDGMENT, length)).sentences.slice(-2)).toMatchObject([
      { text: expect.stringMatching(/^In our opinion/), role: 'reasoning', isHolding: true, rank: 2 },
      { role: 'ruling', rank: 1 },
    ]);
  }
  const unattributed =
    'It is urged that a stick is no deadly weapon. One blow, it is said, cannot show a wish to kill.';
  const text = JUDGMENT.replace('Learned counsel for the State', `${unattributed} $&`);
  const { sentences } = await nlp.summarize(text, { ratio: 1 });
  const submissions = sentences.filter((sentence) => /counsel|urged|it is said/.test(sentence.text));
  expect(submissions.map(({ role }) => role)).toEqual(Array(4).fill('argument'));
});

test('a run of submissions that names its speaker once is never shown as the court, at any length', async () => {
  const run = [
    'He further contended that the conviction for murder is bad in law.',
    'A stick picked up on the spot is no deadly weapon, and shows no plan to kill.',
    'The doctor did not say that the injury was sufficient in the ordinary course of nature to cause death.',
    'The Sessions Court therefore erred in holding that the appellant intended to cause death.',
  ].join(' ');
  const text = JUDGMENT.replace('Learned counsel for the State', `${run} $&`);
  for (const length of [{ words: 60 }, { words: 120 }, { words: 180 }, { ratio: 1 }]) {
    const { sentences } = await nlp.summarize(text, length);
    expect(sentences.filter(({ text, role }) => run.includes(text) && role !== 'argument')).toEqual([]);
  }
});

test('a provision is cited whole, even with a space missing', async () => {
  const { statutes } = await nlp.summarize('Order XXI Rule16 CPC applies, as does Order XXI Rule 16 CPC.');
  expect(statutes.map(({ text }) => text)).toEqual(['Order XXI Rule16 CPC']);
});

test('Hindi news gets its first sentences, and a long article does not', async () => {
  const report = 'शहर में कल नया पुल खुला। इससे यात्रा आधे घंटे की रह गई। लोगों ने पुल पर यात्रा की। ';
  expect(await nlp.summarize(report, { sentences: 1 })).toMatchObject({ method: 'lead', sentences: [{ start: 0 }] });
  expect((await nlp.summarize(report.repeat(60))).method).toBe('textrank');
});

test('a long document is read to its end, and says nothing twice', async () => {
  const [body, ruling] = JUDGMENT.split(/(?=6\. In the result)/);
  const { sentences } = await nlp.summarize(body.repeat(30) + ruling, { words: 600 });
  expect(sentences.at(-1).text).toBe(ruling);
  expect(new Set(sentences.map(({ text }) => text)).size).toBe(sentences.length);
});

test('a Hindi judgment keeps its decision', async () => {
  const text =
    'यह अपील सत्र न्यायालय के निर्णय के विरुद्ध है। अभियुक्त को धारा 302 के अधीन दोषी ठहराया गया था। न्यायालय ने साक्ष्य को ध्यान से देखा। अतः अपील खारिज की जाती है।';
  expect(await nlp.summarize(text, { sentences: 2 })).toMatchObject({
    method: 'textrank',
    sentences: [{ start: 0 }, { text: 'अतः अपील खारिज की जाती है।', role: 'ruling' }],
    statutes: [{ text: 'धारा 302' }],
  });
});

test.each(['The appeal is dismissed.', 'बारिश हुई', '🙂'])('%s is its own summary', async (text) => {
  expect((await nlp.summarize(text)).summary).toBe(text);
});

test.each([
  [' ', {}, 'empty'],
  ['a'.repeat(2_000_001), {}, '2,000,000'],
  ['Text.', { words: 5, ratio: 0.5 }, 'not in several'],
  ['Text.', { words: 0 }, 'above 0'],
  ['बारिश हुई।', { method: 'bertsum' }, 'English alone'],
  [';g vihy U;k;ky; ds fu.kZ; ds fo:) gS] vkSj vihykFkhZ dks ltk nh xbZA '.repeat(4), {}, 'garbled'],
])('refusal %#', (text, options, message) => expect(nlp.summarize(text, options)).rejects.toThrow(message));

test('every span is in the text, in order, and within the budget', async () => {
  const part = fc.constantFrom(
    'The court held so. ',
    'appeal ',
    'Section 3(a) of the Act. ',
    'A v. B ',
    '🙂 ',
    'अपील खारिज। ',
    '\n\n',
    'petition ',
    'No. 2 ',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(part, { maxLength: 40 }), fc.integer({ min: 1, max: 40 }), async (parts, words) => {
      const text = `Start. ${parts.join('')}`;
      const { summary, sentences, statutes, cases } = await nlp.summarize(text, { words, method: 'textrank' });
      for (const span of [...sentences, ...statutes, ...cases])
        expect(text.slice(span.start, span.end)).toBe(span.text);
      expect(sentences.every(({ start }, at) => start >= (sentences[at - 1]?.end ?? 0))).toBe(true);
      expect(sentences.length === 1 || wordsIn(summary) <= words).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
