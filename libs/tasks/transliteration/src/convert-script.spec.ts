import { convertScript, SCHEMES, type Scheme } from './convert-script';

test.each<[string, Scheme, Scheme, string]>([
  ['ज़रूर', 'Deva', 'Beng', 'জরূর'],
  ['लड़का', 'Deva', 'Beng', 'লড়কা'],
  ['डॉक्टर', 'Deva', 'Gujr', 'ડૉક્ટર'],
  ['पक्का', 'Deva', 'Guru', 'ਪੱਕਾ'],
  ['गंगा', 'Deva', 'Taml', 'கங்கா'],
  ['ਪੱਕਾ', 'Guru', 'Deva', 'पक्का'],
  ['ਸ਼ੇਰ', 'Guru', 'Deva', 'शेर'],
  ['বাংলা', 'Beng', 'Deva', 'बांला'],
  ['হঠাৎ', 'Beng', 'Deva', 'हठात्'],
  ['கடல்', 'Taml', 'Deva', 'कटल्'],
  ['അവൻ', 'Mlym', 'Knda', 'ಅವನ್'],
  ['ज़रूर', 'Deva', 'iso', 'zarūra'],
  ['लड़का', 'Deva', 'itrans', 'la.DakA'],
  ['हूँ', 'Deva', 'iast', 'hūm̐'],
  ['bhārata', 'iso', 'Telu', 'భారత'],
])('%s from %s to %s', (word, from, to, expected) => {
  expect(convertScript(word.normalize(), from, to)).toBe(expected.normalize());
});

const INDIC = /[\u0900-\u0963\u0980-\u0d7f]/g;
const WORDS = 'ज़रूर फ़ोन क़लम पढ़ना डॉक्टर ऑफ़िस बॅट हूँ ऋषि कृपा दुःख ॐ बाळ दऱ्या वय़ ऽ'.normalize().split(' ');
const NAMES = Object.keys(SCHEMES) as Scheme[];

test.each(NAMES)('no letter of another script leaks into %s', (to) => {
  const own = /^[A-Z]/.test(to) ? new RegExp(`\\p{sc=${to}}`, 'u') : /[a-z]/;
  const letters = NAMES.flatMap((through) =>
    WORDS.flatMap((word) => convertScript(convertScript(word, 'Deva', through), through, to).match(INDIC) ?? []),
  );
  expect([...new Set(letters)].filter((letter) => !own.test(letter))).toEqual([]);
});
