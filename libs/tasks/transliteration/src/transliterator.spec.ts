import fc from 'fast-check';
import { loadTransliterator, TARGETS } from './transliterator';

const transliterator = await loadTransliterator();

test.each([
  ['bahut accha product hai', 'बहुत अच्छा प्रोडक्ट है'],
  ['usne kaha ki ram ki kitab do', 'उसने कहा कि राम की किताब दो'],
  ['mujhe nhi pta', 'मुझे नहीं पता'],
  ['ladka padh raha hai', 'लड़का पढ़ रहा है'],
  ['Bhai kya kr rha h, bahuttt der', 'भाई क्या कर रहा है, बहुत देर'],
  ['IPL ka match TV pe dekho', 'आईपीएल का मैच टीवी पे देखो'],
  ['KYA HAAL HAI', 'क्या हाल है'],
  [
    'https://example.com/a1 par @ravi ko ₹25  bhejo #sale B12 👍',
    'https://example.com/a1 पर @ravi को ₹25  भेजो #sale B12 👍',
  ],
  ['ये sab हिंदी hai।', 'ये सब हिंदी है।'],
  ['', ''],
])('to Devanagari: %s', async (text, expected) => {
  expect(await transliterator.transliterate(text, { to: 'Deva' })).toBe(expected);
});

test.each([
  ['जिसका', 'jiska'],
  ['मध्य', 'madhya'],
  ['बदल और बदला', 'badal aur badla'],
  ['लड़का स्टेशन पर है।', 'ladka station par hai.'],
  ['मैं घर में हूँ', 'main ghar mein hun'],
  ['१२ train #भारत', '12 train #भारत'],
  ['আমি', 'ami'],
  ['پاکستان', 'pakistan'],
])('to Latin: %s', async (text, expected) => {
  expect(await transliterator.transliterate(text, { to: 'Latn' })).toBe(expected);
});

test.each([
  ['bn', 'tomake', 'তোমাকে'],
  ['gu', 'gujarat', 'ગુજરાત'],
  ['kn', 'kannada', 'ಕನ್ನಡ'],
  ['ml', 'keralam', 'കേരളം'],
  ['mr', 'shala', 'शाळा'],
  ['or', 'jagannath', 'ଜଗନ୍ନାଥ'],
  ['pa', 'punjab', 'ਪੰਜਾਬ'],
  ['ta', 'vanakkam', 'வணக்கம்'],
  ['te', 'telugu', 'తెలుగు'],
  ['ur', 'kitab', 'کتاب'],
])('%s: %s', async (language, word, expected) => {
  expect(await transliterator.transliterate(word, { to: transliterator.scriptOf(language), language })).toBe(expected);
});

test.each([
  ['भारत १२।', { to: 'gujr' }, 'ભારત 12.'],
  ['भारत', { to: 'Arab' }, 'بھارت'],
  ['کتاب', { to: 'Deva' }, 'किताब'],
  ['कृष्ण ok', { to: 'IAST' }, 'kṛṣṇa ok'],
  ['Kṛṣṇa 12', { from: 'iast', to: 'Deva' }, 'कृष्ण 12'],
  ['hU.N', { from: 'itrans', to: 'Deva' }, 'हूँ'],
  ['ঘর घर ghar', { from: 'Beng', to: 'Deva' }, 'घर घर ghar'],
  ['delivery late thi but product sahi hai', { to: 'Deva', keepEnglish: true }, 'delivery late थी but product सही है'],
])('%s with %j', async (text, options, expected) => {
  expect(await transliterator.transliterate(text, options)).toBe(expected);
});

test('candidates are ranked, distinct and counted', async () => {
  const candidates = await transliterator.candidates('kam', { language: 'hi', count: 4 });
  expect(new Set(candidates).size).toBe(4);
  expect(candidates.slice(0, 2).sort()).toEqual(['कम', 'काम']);
  expect(await transliterator.candidates('namaste')).toHaveLength(5);
  expect(await transliterator.candidates('@ravi')).toEqual(['@ravi']);
});

test.each([
  ['आशिर्वाद', undefined, 'आशीर्वाद'],
  ['recieve', 'en', 'receive'],
  ['khrb', 'hi', 'kharab'],
])('suggests a spelling for %s', async (word, language, expected) => {
  expect((await transliterator.suggestions(word, { language }))[0]).toBe(expected);
});

test.each([
  [{ to: 'Klingon' }, /Unknown script "Klingon". Choose from: Latn, Deva/],
  [{ to: 'Deva', language: 'fr' }, /Choose from: hi, bn/],
])('%j fails with the known values', async (options, message) => {
  await expect(transliterator.transliterate('ghar', options)).rejects.toThrow(message);
});

test('a bad count and a missing model folder are refused', async () => {
  await expect(transliterator.candidates('ghar', { count: 0 })).rejects.toMatchObject({ code: 'invalid_input' });
  await expect(loadTransliterator('no-such-folder')).rejects.toMatchObject({ code: 'bad_model' });
});

test('a very long word is written whole, and other work runs meanwhile', async () => {
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  const written = await transliterator.transliterate('namaste'.repeat(700), { to: 'Deva' });
  clearInterval(timer);
  expect(written).toMatch(/^\p{sc=Deva}{3500,}$/u);
  expect(turns).toBeGreaterThan(0);
});

test('any text keeps its spaces, numbers and emoji', async () => {
  const unit = fc.constantFrom(...'abqéßकि़्ंॐঅৰகൻکٔ\u200d', ' ', ' 7 ', '😀');
  const kept = (text: string): string => text.replace(/[^ 7😀]/gu, '');
  const property = fc.asyncProperty(
    fc.string({ unit, maxLength: 10 }),
    fc.constantFrom(...TARGETS),
    async (text, to) => {
      expect(kept(await transliterator.transliterate(text, { to }))).toBe(kept(text));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
