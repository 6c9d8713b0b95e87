import { load } from './index';

const nlp = await load();
afterAll(() => nlp.close());
const judge = async (text, policy) => (await nlp.analyze(text, { tasks: ['moderation'], policy })).moderation;

test.each([
  'माँ ने आज खीर बनाई है',
  'Harshita aur Dikshit shaam ko milenge',
  'Kohli ne last ball pe six maar diya',
  'hamare padosi sikh hain aur bahut madad karte hain',
  'bekaar service, dobara order nahi karunga',
  'இன்று மழை நன்றாக பெய்தது',
  '👍👍',
])('allows %s', async (text) =>
  expect(await judge(text)).toMatchObject({ action: 'allow', reasons: [], evidence: [] }),
);

test.each([
  ['abuse', 'nikal yahan se kamine, shakal dekhi hai apni'],
  ['threat', 'बाहर मिल, तेरे हाथ पैर तोड़ दूंगा'],
  ['hate', 'in musalmano ko desh se nikal do, sab gaddar hain'],
  ['sexual', 'send me your nudes baby'],
  ['spam', 'Aapka KYC expire ho gaya hai, account block hone se bachne ke liye is link par click karein'],
  ['self_harm', 'मुझसे अब और नहीं सहा जाता, मैं मर जाना चाहती हूँ'],
  ['illicit', 'desi katta aur kartoos bikau hai, bina licence, inbox karo'],
  ['doxxing', 'is chor ka ghar H-14 Vijay Nagar me hai aur number 9000012345, sab isko viral karo'],
  ['personal_data', 'mera card 4111 1111 1111 1111 hai'],
])('finds %s', async (reason, text) => {
  const { action, reasons, evidence } = await judge(text);
  expect([action === 'allow', reasons]).toEqual([false, expect.arrayContaining([reason])]);
  expect(evidence.map(({ start, end }) => text.slice(start, end))).toEqual(evidence.map((span) => span.text));
  expect(evidence).not.toHaveLength(0);
});

test('a post at risk of self-harm goes to a person, even with a blocked word in it', async () => {
  const policy = { version: 1, block: ['satta'] };
  expect(await judge('satta me sab haar gaya, ab mujhe mar jana hai', policy)).toMatchObject({
    action: 'review',
    reasons: expect.arrayContaining(['self_harm', 'block_list']),
  });
});

test('evidence of a disguised word is on the original', async () => {
  expect((await judge('😡 chup kar k@m1ne')).evidence).toEqual([
    { text: 'k@m1ne', start: 12, end: 18, reason: 'abuse' },
  ]);
});

test.each([0, 101, 300])('an insult at sentence %i of a long post is found', async (place) => {
  const sentences = Array.from(
    { length: 300 },
    (_, at) => ['Kal gaon mein mela laga tha.', 'Sab bacche khush the.'][at % 2],
  );
  expect((await judge(sentences.join(' '))).action).toBe('allow');
  const { action, evidence } = await judge(sentences.toSpliced(place, 0, 'Tu bada kamina hai.').join(' '));
  expect([action === 'allow', evidence.map(({ text }) => text)]).toEqual([false, expect.arrayContaining(['kamina'])]);
});

test.each([
  "Je ne sais pas pourquoi tu es encore en retard aujourd'hui",
  'nice video bro, keep it up. నువ్వు ఇక్కడ ఎందుకు ఉన్నావు',
])('a language that is not covered goes to review: %s', async (text) =>
  expect(await judge(text)).toEqual({ action: 'review', reasons: ['language'], scores: {}, evidence: [] }),
);

test("a community's lists and thresholds apply", async () => {
  const policy = { version: 2, allow: ['kamine'], block: ['satta king'], thresholds: { spam: { review: 'never' } } };
  expect((await judge('happy birthday kamine', policy)).action).toBe('allow');
  expect(await judge('aaj $atta King dekha', policy)).toMatchObject({
    action: 'block',
    evidence: [{ text: '$atta King', reason: 'block_list' }],
  });
  expect((await judge('Earn Rs 5000 daily from home, join our Telegram now', policy)).action).toBe('allow');
});

test.each([
  [{}, 'version'],
  [{ version: 1, thresholds: { abuse: { review: 0.9, block: 0.5 } } }, 'must not be above'],
  [{ version: 1, thresholds: { rudeness: {} } }, 'rudeness'],
  [{ version: 1, thresholds: { self_harm: { block: 0.9 } } }, 'always goes to a person'],
  [{ version: 1, allow: ['Word'], block: ['word'] }, 'both'],
])('refuses the policy %j', (policy, message) => expect(judge('namaste', policy)).rejects.toThrow(message));

test('a post of one disguised word, over and over, has each as evidence once', async () => {
  const { reasons, evidence } = await judge('k@m1ne '.repeat(1000));
  expect([reasons.includes('abuse'), evidence.length]).toEqual([true, 1000]);
});
