import fc from 'fast-check';
import { loadLanguageIdentifier } from './language-identifier';

const identifier = await loadLanguageIdentifier();

test.each([
  ['hi', 'Latn', 'mujhe kal subah jaldi uthna hai'],
  ['hi', 'Latn', 'mast hai'],
  ['hi', 'Latn', 'bakwas app'],
  ['en', 'Latn', 'the main door is to be kept shut'],
  ['en', 'Latn', 'gud app'],
  ['en', 'Latn', 'nice 👍'],
  ['en', 'Latn', 'We met Rahul Sharma in Varanasi'],
  ['en', 'Latn', '𝐯𝐞𝐫𝐲 𝐠𝐨𝐨𝐝'],
  ['hi', 'Deva', 'बढ़िया फोन'],
  ['hi', 'Deva', 'Boot time बहुत तेज है'],
  ['mr', 'Deva', 'मला उद्या सकाळी लवकर उठायचे आहे'],
  ['ne', 'Deva', 'मैले भोलि बिहान चाँडै उठ्नुपर्छ'],
  ['bn', 'Beng', 'আমাদের স্কুল কাল বন্ধ থাকবে'],
  ['as', 'Beng', 'আমাৰ বিদ্যালয় বন্ধ থাকিব'],
  ['gu', 'Gujr', 'નમસ્તે'],
  ['ta', 'Taml', 'வணக்கம்'],
  ['ur', 'Arab', 'مجھے کل صبح جلدی اٹھنا ہے'],
  ['bn', 'Latn', 'ami kal sokale taratari uthbo'],
  ['ta', 'Latn', 'naan naalaikku kaalaila seekiram varen'],
  ['und', 'Latn', 'me gusta mucho este producto'],
  ['und', 'Latn', 'barang bagus sekali'],
  ['und', 'Latn', 'asdfgh jkl'],
  ['und', 'Arab', 'هذا جيد جدا'],
  ['und', 'Hani', '这个很好'],
  ['und', 'Zyyy', '12345 👍 https://example.com'],
  ['und', 'Zyyy', ''],
])('%s in %s: %s', (code, script, text) => {
  expect(identifier.identify(text)).toMatchObject({ code, script });
});

test('a mixed text has a language for each word, and their shares', () => {
  const text = 'delivery late thi but products bohot sahi hai 👍';
  expect(identifier.identify(text)).toMatchObject({ code: 'hi', codeMixed: true, shares: { hi: 0.5, en: 0.5 } });
  const words = identifier.words(text);
  expect(words.map(({ language }) => language).join(' ')).toBe('en en hi en en hi hi hi und');
  expect(words.slice(4, 6)).toMatchObject([{ stem: 'product' }, { normal: 'bahut' }]);
});

test.each([
  ['wo log kal aaye the', 'hi'],
  ['please open the door', 'en'],
])('context decides the language of "the": %s', (text, language) => {
  expect(identifier.words(text).find((word) => word.text === 'the')).toMatchObject({ language });
});

test.each([
  ['वह बड़े शहर में रहता है', 'PRON ADJ NOUN ADP VERB VERB'],
  ['mera phone ghar par hai', 'PRON NOUN NOUN ADP VERB'],
  ['she bought 2 new phones 👍', 'PRON VERB NUM ADJ NOUN SYM'],
  ['வணக்கம் @ravi', 'X X'],
])('parts of speech: %s', (text, tags) => {
  expect(identifier.words(text).map(({ pos }) => pos)).toEqual(tags.split(' '));
});

test('a very long text and a very long word get an answer', () => {
  expect(identifier.identify('ye phone accha hai '.repeat(2500)).code).toBe('hi');
  expect(identifier.words('ab'.repeat(25_000))).toHaveLength(1);
});

test('probabilities add up to 1, and words cut their own text', () => {
  const property = fc.property(fc.string({ unit: 'grapheme', maxLength: 30 }), fc.lorem(), (noise, latin) => {
    const text = `${noise} ${latin}`;
    expect(Object.values(identifier.probabilities(text)).reduce((sum, value) => sum + value)).toBeCloseTo(1);
    for (const word of identifier.words(text)) expect(text.slice(word.start, word.end)).toBe(word.text);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('an unknown language fails with the known ones', () => {
  expect(() => identifier.words('ok', 'xx')).toThrow(/Choose from: as, bn/);
});
