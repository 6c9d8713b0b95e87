import fc from 'fast-check';
import { load, TAGGERS } from './index';

const nlp = await load();
afterAll(() => nlp.close());

describe.each(TAGGERS)('the %s tagger', (tagger) => {
  const entitiesOf = async (text, options = {}) =>
    (await nlp.analyze(text, { tasks: ['entities'], tagger, ...options })).entities;

  test.each([
    ['राहुल द्रविड़ ने भोपाल में भाषण दिया।', ['PER राहुल द्रविड़', 'LOC भोपाल']],
    ['amitabh bachchan bhi lucknow aaye the', ['PER amitabh bachchan', 'LOC lucknow']],
    ['Infosys opened an office in Hyderabad.', ['ORG Infosys', 'LOC Hyderabad']],
    ['🎉🎉 Samsung ka phone ₹9,999 mein mila', ['ORG Samsung', 'CUR ₹9,999']],
    ['chai thodi thandi thi', []],
  ])('%s', async (text, expected) => {
    const found = await entitiesOf(text);
    expect(found.map(({ type, start, end }) => `${type} ${text.slice(start, end)}`)).toEqual(expected);
  });

  test('finds a name wherever the windows meet', async () => {
    const text = 'राहुल द्रविड़ ने वहाँ लंबा भाषण दिया 🙏। '.repeat(120);
    expect((await entitiesOf(text)).map((entity) => entity.text)).toEqual(Array(120).fill('राहुल द्रविड़'));
  });

  test('spans are exact, in order and apart', async () => {
    const parts = fc.constantFrom(
      'Delhi',
      'मुंबई',
      'kal',
      '₹5',
      '👨‍👩‍👧',
      '\u200b',
      ' ',
      '\n',
      'ðŸ˜‚',
      'ﷺ',
      'क़',
      'x'.repeat(9) + 'qz'.repeat(150),
    );
    const property = fc.asyncProperty(fc.array(parts), async (some) => {
      const text = `Tata ${some.join('')}`;
      let previous = 0;
      for (const { text: own, start, end } of await entitiesOf(text)) {
        expect(text.slice(start, end)).toBe(own);
        expect(start).toBeGreaterThanOrEqual(previous);
        previous = end;
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

test("dates count from the caller's clock, in India unless it names a zone", async () => {
  const dateAt = async (now) =>
    (await nlp.analyze('aaj chutti hai', { tasks: ['entities'], now })).entities[0].value.date;
  expect(await dateAt('2026-03-09T20:00:00Z')).toBe('2026-03-10');
  expect(await dateAt('2026-03-09T20:00')).toBe('2026-03-09');
  expect(await dateAt('2026-03-09')).toBe('2026-03-09');
});

test("entities link to the caller's names across scripts", async () => {
  const names = [{ id: 'city-7', names: ['Bhopal'] }];
  const { entities } = await nlp.analyze('राहुल द्रविड़ ने भोपाल में भाषण दिया।', { tasks: ['entities'], names });
  expect(entities.map(({ id }) => id)).toEqual([undefined, 'city-7']);
});

test('by default, names that touch stay apart, and the last name of a long text is found', async () => {
  const text = `${'आज बाज़ार में बहुत भीड़ थी और गर्मी भी। '.repeat(90)}amitabh bachchan lucknow aaye the`;
  const { entities } = await nlp.analyze(text, { tasks: ['entities'] });
  expect(entities.filter(({ type }) => type !== 'DATE').map(({ text }) => text)).toEqual([
    'amitabh bachchan',
    'lucknow',
  ]);
});
