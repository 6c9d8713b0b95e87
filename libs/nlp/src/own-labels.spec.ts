import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '@bolchal/runtime';
import { LanguageModel, load } from './index';

const nlp = await load();
const folder = mkdtempSync(join(tmpdir(), 'bolchal-'));
afterAll(() => (rmSync(folder, { recursive: true }), nlp.close()));

const lines = readFileSync(join(packageRoot, 'apps/cli/fixtures/tickets.csv'), 'utf8').trim().split('\n').slice(1);
const EXAMPLES = lines.map((line) => line.split(',')).map(([text, label]) => ({ text, label }));
const labelsOf = async (classifier, texts) => (await classifier.classify(texts)).map(({ label }) => label);

function fromOtherWeights(path) {
  const manifest = join(path, 'manifest.json');
  writeFileSync(manifest, readFileSync(manifest, 'utf8').replace(/"embeddings-\w+"/, '"earlier"'));
  return path;
}

test('learned in Hinglish, it answers in Hindi and English, and says when none fits', async () => {
  const classifier = await nlp.train(EXAMPLES);
  expect(classifier.settings.method).toBe('encoder');
  const asked = ['मेरे पैसे लौटा दो', 'where is my package?', 'I cannot log in', 'Sachin scored a century in Perth'];
  expect(await labelsOf(classifier, asked)).toEqual(['refund', 'delivery', 'login', 'none']);
});

test('what is near the examples but is another request gets none or a doubtful score', async () => {
  const bank = {
    card_block: [
      'mera card kho gaya',
      'card block kar do',
      'atm card chori ho gaya',
      'block my debit card',
      'card band karo turant',
      'कार्ड ब्लॉक करना है',
      'lost my card',
    ],
    loan_emi: [
      'loan ki emi kitni hai',
      'emi kab kategi',
      'agli kist kab hai',
      'when is my next EMI due',
      'loan ki kist bounce ho gayi',
      'लोन की किस्त कितनी है',
      'emi ki date badalni hai',
    ],
    balance: [
      'balance kitna hai',
      'khate me kitne paise hai',
      'check my balance',
      'account balance batao',
      'मेरा बैलेंस बताओ',
      'kitna paisa bacha hai',
      'show available balance',
    ],
    branch: [
      'branch kahan hai',
      'nearest branch',
      'bank kitne baje khulta hai',
      'शाखा का पता',
      'branch ki timing',
      'is the bank open today',
      'paas wali branch batao',
    ],
  };
  const classifier = await nlp.train(
    Object.entries(bank).flatMap(([label, texts]) => texts.map((text) => ({ text, label }))),
    { method: 'encoder' },
  );
  const [lost, rate, ...strays] = await classifier.classify([
    'card gum ho gaya hai block karo',
    'FD ka interest rate kya hai',
    'aaj match kaun jeeta',
    'ok bhai',
  ]);
  expect(lost).toMatchObject({ label: 'card_block', score: expect.closeTo(0.9, 0) });
  expect(strays.map(({ label }) => label)).toEqual(['none', 'none']);
  expect(rate.score).toBeLessThan(0.7);
  expect(classifier.settings.comparison.map(({ method }) => method)).toEqual(['encoder']);
});

test.each(['bayes', 'linear', 'attention', 'encoder', 'blend'])(
  '%s learns, and is the same once saved',
  async (method) => {
    const classifier = await nlp.train(EXAMPLES, { method, augment: method === 'linear' });
    const answer = await classifier.classify('पासवर्ड भूल गया हूँ');
    expect(answer.label).toBe('login');
    expect(answer.attention?.reduce((sum, { weight }) => sum + weight, 0)).toEqual(
      method === 'attention' ? expect.closeTo(1) : undefined,
    );
    await classifier.save(join(folder, method));
    expect(await (await nlp.openClassifier(join(folder, method))).classify(answer.text)).toEqual(answer);
    if (method !== 'linear') return;
    expect(await (await nlp.openClassifier(fromOtherWeights(join(folder, method)))).classify(answer.text)).toEqual(
      answer,
    );
  },
);

test.each([
  [EXAMPLES.slice(0, 3), 'only one label, "refund", in rows 1, 2, 3'],
  [EXAMPLES.slice(0, 6), '"delivery" has only one example, in row 6'],
  [[...EXAMPLES, { text: 'Mera paisa  wapas karo', label: 'login' }], '"refund" and "login" in rows 1, 16'],
  [[{ text: 'hello' }], 'Row 1 needs'],
])('refusal %# names its rows', (examples, message) => expect(nlp.train(examples)).rejects.toThrow(message));

test('the intent task needs only names', async () => {
  const labels = ['cancel_order', 'weather', 'play music'];
  const results = await nlp.analyze(['mujhe ye order radd karna hai', 'कल बारिश होगी क्या', 'koi gaana bajao'], {
    tasks: ['intent'],
    labels,
  });
  expect(results.map(({ intent }) => intent.label)).toEqual(labels);
  await expect(nlp.analyze('hello', { tasks: ['intent'] })).rejects.toThrow('"labels"');
});

test('search crosses scripts and languages, also from a saved index', async () => {
  const passages = [
    'The pantry opens at six.',
    'बच्चों का किराया आधा लगता है।',
    'Pets travel in first class.',
    'The fare depends on the distance.',
  ];
  await (await nlp.index(passages)).save(join(folder, 'index'));
  const found = await (await nlp.openIndex(join(folder, 'index'))).search('kiraya', { top: 2 });
  expect(found.map(({ index }) => index)).toEqual([1, 3]);
  expect(await (await nlp.openIndex(fromOtherWeights(join(folder, 'index')))).search('kiraya', { top: 2 })).toEqual(
    found,
  );
});

test('an answer is a sentence of its passage, or nothing', async () => {
  const index = await nlp.index([
    { text: 'Can I bring my dog? We open at nine. Dogs are allowed in the garden.', file: 'faq' },
    'Parking is free.',
  ]);
  expect(await index.answer('kya kutte allowed hain')).toMatchObject({
    text: 'Dogs are allowed in the garden.',
    start: 37,
    passage: { file: 'faq' },
  });
  expect(await index.answer('who won the election')).toBeUndefined();
});

describe("a bank's FAQ", () => {
  const passages = [
    'What is the UPI limit? You can send ₹1 lakh a day by UPI.',
    'How much cash can I withdraw from an ATM? The ATM limit is ₹25,000 a day.',
    'Can I break a fixed deposit? You can close an FD early, for a penalty of 1%.',
    'I lost my card. Block it in the app at once.',
    'Can I prepay my home loan? Prepayment of a home loan is free.',
  ];
  test.each([
    ['NEFT limit kya hai', undefined],
    ['car loan ka interest rate', undefined],
    ['fixed deposit todna hai', 2],
    ['FD todni hai', 2],
    ['ek din me kitna cash nikal sakte hai', 1],
    ['यूपीआई की सीमा कितनी है', 0],
  ])('%s', async (question, place) => {
    expect((await (await nlp.index(passages)).answer(question))?.passage.index).toBe(place);
  });
});

test('an edited index searches as one that was made afresh, also once saved', async () => {
  const passage = (id, city, text) => ({ id, city, text });
  const [fare, pets] = [passage(1, 'Patna', 'The fare is ₹90.'), passage(2, 'Gaya', 'Pets pay half the fare.')];
  const [food, newFare] = [passage(3, 'Gaya', 'Food is served at six.'), passage(1, 'Patna', 'किराया अब ₹120 है।')];
  const results = async (index, options) => (await index.search('kiraya', options)).map(({ id, score }) => [id, score]);
  const index = await nlp.index([fare, pets, passage(4, 'Ara', 'The fare to Ara is ₹40.')]);
  await index.add([food]);
  expect([await index.replace({ id: 1 }, [newFare]), index.remove({ city: 'Ara' }), index.size]).toEqual([1, 1, 3]);
  await index.save(join(folder, 'edited'));
  const afresh = await results(await nlp.index([pets, food, newFare]));
  expect([await results(index), await results(await nlp.openIndex(join(folder, 'edited')))]).toEqual([afresh, afresh]);
  expect(await results(index, { where: { city: 'Gaya', id: ['1', '2'] } })).toEqual(afresh.filter(([id]) => id === 2));

  await expect(index.replace({ id: 1 }, [' '])).rejects.toThrow('empty');
  expect(() => index.remove({})).toThrow('Name a field');
  await expect(index.search('kiraya', { where: { id: { above: 1 } } })).rejects.toThrow('"where" must be');
  expect(index.remove({ id: [1, 2, 3] })).toBe(3);
  await index.save(join(folder, 'edited'));
  expect(await (await nlp.openIndex(join(folder, 'edited'))).answer('kiraya kitna hai')).toBeUndefined();
});

test.each([
  ['लड़कियों ने किताबें पढ़ीं और घर गईं', 'लड़की ने किताब पढ़ना और घर जाना'],
  ['उसने अच्छे कमरे दिखाए', 'वह अच्छा कमरा दिखाना'],
  ['hum kal milenge', 'hum kal milna'],
])('the lemmas of %s', async (text, lemmas) => {
  const { words } = await nlp.analyze(text, { tasks: ['words'] });
  expect(words.map(({ lemma }) => lemma).join(' ')).toBe(lemmas.normalize());
});

test('a language model prefers text like its own, and is the same once saved', () => {
  const model = LanguageModel.train(EXAMPLES.map(({ text }) => text));
  const [like, unlike] = ['mera paisa wapas karo', 'karo wapas paisa zebra'].map((text) => model.perplexity(text));
  expect([like.perplexity < unlike.perplexity / 3, like.unknown, unlike.unknown]).toEqual([true, 0, 0.25]);
  expect(LanguageModel.fromBytes(model.toBytes()).perplexity('mera paisa wapas karo')).toEqual(like);
  expect(() => LanguageModel.fromBytes(model.toBytes().subarray(0, -1))).toThrow('not a whole n-gram model');
});
