import { load } from './index';

const nlp = await load();
afterAll(() => nlp.close());
const find = async (text) => (await nlp.analyze(text, { tasks: ['problems'] })).problems;

test.each([
  ['payment_failed', 'recharge hua nahi aur account se paise kat gaye'],
  ['refund', 'दस दिन हो गए, रिफंड अभी तक नहीं आया'],
  ['late', 'order ek ghanta late aaya'],
  ['crash', 'update ke baad app khulta hi nahi'],
  ['wrong_item', 'maine red mangaya tha aur pink bhej diya'],
  ['request', 'please add a dark mode'],
])('%s: %s', async (type, text) => expect((await find(text))[0].type).toBe(type));

test.each(['bahut badhiya app hai', 'ekdum bekaar', '🙂', 'Le colis est arrivé très en retard et personne ne répond'])(
  'no problem is named in "%s"',
  async (text) => expect(await find(text)).toEqual([]),
);

test('each problem has its own clause as evidence, on the original text', async () => {
  const text = '😡 Delivery bahut late thi. Customer care ne koi jawab nahi diya.';
  const found = await find(text);
  expect(Object.fromEntries(found.map(({ type, evidence }) => [type, evidence.text]))).toEqual({
    late: expect.stringMatching(/Delivery bahut late thi\.?$/),
    support: expect.stringMatching(/^Customer care ne koi jawab nahi diya/),
  });
  for (const { evidence } of found) expect(text.slice(evidence.start, evidence.end)).toBe(evidence.text);
});

test('a problem at the end of a long review is found', async () => {
  const text = `${'Khana accha tha aur packing bhi theek thi. '.repeat(40)}Par mera refund abhi tak nahi aaya.`;
  expect(await find(text)).toMatchObject([{ type: 'refund', evidence: { text: expect.stringContaining('refund') } }]);
});
