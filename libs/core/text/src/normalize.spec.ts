import fc from 'fast-check';
import { normalize, normalizeMapped } from './normalize';

test.each([
  ['a precomposed nukta', '\u095bरूर', 'ज\u093cरूर'],
  ['a vowel built from two', 'अ\u093eप', 'आप'],
  ['a vowel built from three', 'अ\u093e\u0947र', 'ओर'],
  ['a reph for ई', 'कोर्इ', 'कोई'],
  ['signs out of order', 'ह\u0902\u0948', 'हैं'],
  ['a doubled sign', 'मे\u0947रा', 'मेरा'],
  ['invisible characters', '\ufeffनम\u200bस्ते\u200d', 'नमस्ते'],
  ['pipes', 'हो गया | चलो ||', 'हो गया । चलो ॥'],
  ['mojibake', 'à¤¨à¤¯à¤¾ â€¦', 'नया …'],
  ['Bengali', 'অ\u09beমি', 'আমি'],
  ['Gurmukhi', '\u0a72\u0a3fਹ', 'ਇਹ'],
  ['Gujarati', 'અ\u0ac7ક', 'એક'],
  ['Odia', 'ଅ\u0b3eମ', 'ଆମ'],
  ['Tamil', 'ப\u0bc7\u0bbe', 'ப\u0bcb'],
  ['Telugu', 'ఒ\u0c4cను', 'ఔను'],
  ['Kannada', 'ಕ\u0cc6\u0cd5', 'ಕ\u0cc7'],
  ['a Malayalam chillu', 'അവന\u0d4d\u200d', 'അവൻ'],
  ['Urdu from an Arabic keyboard', '\u0643\u064aا ہے', '\u06a9\u06ccا ہے'],
])('repairs %s', (_, text, expected) => {
  expect(normalize(text)).toBe(expected);
});

test.each([
  'हिंदी में ₹१०० 👨‍👩‍👧 🏳️‍🌈',
  'दर्\u200dया क्\u200cष র\u200d্যাব',
  'cat a | grep b',
  '| नाम | पता |',
  'كيف حالك',
  'Achhaaa café, हँस, हिन्दी',
])('leaves %s alone', (text) => {
  expect(normalize(text)).toBe(text);
});

test.each([
  [{ digits: true }, '१२ ৩ ௪ ۵ ٦', '12 3 4 5 6'],
  [{ nasals: true }, 'हिन्दी हूँ कम्पनी अन्य', 'हिंदी हूं कंपनी अन्य'],
  [{ nuktas: true }, '\u095bरूर ऩ', 'जरूर न'],
  [{ spelling: true }, 'Bohot acha 10000 @achaaa http://a.in/achaa', 'bahut accha 10000 @achaaa http://a.in/achaa'],
])('folds %j', (options, text, expected) => {
  expect(normalize(text, options)).toBe(expected);
});

const awkwardText = fc.string({
  unit: fc.constantFrom(...'अआएरइकनदशािेैंँ़्ॅ\u200d\u200c\u200b |১অাേെന്يكہـ१aehnouy😀'),
  maxLength: 24,
});
const anyOptions = fc.record({
  spelling: fc.boolean(),
  digits: fc.boolean(),
  nasals: fc.boolean(),
  nuktas: fc.boolean(),
});

test('a second normalization changes nothing', () => {
  const property = fc.property(awkwardText, anyOptions, (text, options) => {
    const once = normalize(text, options);
    expect(normalize(once, options)).toBe(once);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a range maps back to what was typed', () => {
  const typed = '\ufeffअ\u093eप नम\u200bस्ते';
  const { start, end } = normalizeMapped(typed).original({ start: 3, end: 9 });
  expect(typed.slice(start, end)).toBe('नम\u200bस्ते');
});
