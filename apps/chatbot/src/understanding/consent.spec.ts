import fc from 'fast-check';
import { readConfig } from '../config';
import { isPlainYes, readStance } from './consent';
import { OTHER_ANSWERS, PLAIN_YESES } from './consent.fixture';

const { consent } = (await readConfig()).vocabulary;
const flatten = (lists) => Object.entries(lists).flatMap(([change, texts]) => texts.map((text) => ({ change, text })));
const yeses = flatten(PLAIN_YESES);
const others = flatten(OTHER_ANSWERS);
const acts = ({ text, change }) => isPlainYes(text, change, consent);

test('none of 300 other answers is a plain yes', () => {
  expect(others).toHaveLength(300);
  expect(others.filter(acts)).toEqual([]);
});

test('at least 97 of 100 plain yeses are', () => {
  expect(yeses).toHaveLength(100);
  expect(yeses.filter(acts).length).toBeGreaterThanOrEqual(97);
});

test('a yes with any unknown word or sign beside it is none', () => {
  const stray = fc.oneof(fc.stringMatching(/^[a-z]{0,6}qx$/), fc.nat().map(String), fc.constantFrom('?', '🤔', 'ਨਹੀਂ'));
  fc.assert(
    fc.property(fc.constantFrom(...yeses), stray, fc.nat(), ({ text, change }, word, place) => {
      const words = text.split(' ');
      return !acts({ change, text: words.toSpliced(place % (words.length + 1), 0, word).join(' ') });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [
    'cancel',
    'asks',
    'ticket radd karni hai|cancel my ticket|ticket cancel|can you cancel my ticket?|मेरा टिकट रद्द कर दीजिए',
  ],
  ['cancel', 'asks', 'ab nahi jana, ticket cancel kar do|travel nahi karna hai ticket cancel karo|I need to cancel'],
  ['cancel', 'wonders', 'cancel karu to kitna milega|what if I cancel|कैंसिल करने पर क्या कटेगा|cancel karna hai?'],
  ['cancel', 'withdraws', "ticket cancel mat karna|I don't want to cancel|रद्द नहीं करना|cancel karna nahi hai|rehne do"],
  ['cancel', 'silent', 'cancellation|aapne ticket cancel kar diya|meri train cancel ho gayi|ok'],
  ['book', 'asks', 'kal ka ticket chahiye|book a tatkal ticket|टिकट बुक कर दीजिए'],
  ['book', 'wonders', 'tatkal kitne baje khulta hai|ticket nahi chahiye'],
  ['orderFood', 'asks', '2 chai|do samose bhej do|I want to order food|खाना मँगाना है'],
  ['orderFood', 'wonders', '2 chai kitne ki hai|is tea available?'],
])('on %s, it %s: %s', (change, stance, texts) => {
  expect(texts.split('|').filter((text) => readStance(text, change, consent) !== stance)).toEqual([]);
});
