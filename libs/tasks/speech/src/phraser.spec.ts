import { findPii } from '@bolchal/values';
import { Phraser } from './phraser';

const timed = (text, from = 0) =>
  text
    .split(' ')
    .map((word, index) => ({ text: word, start: from + index / 4, end: from + (index + 1) / 4, confidence: 1 }));
const newPhraser = (options) => new Phraser({ ...options, findPersonal: async (text) => findPii(text) });
const texts = async (segments) => (await segments).map(({ text }) => text);
const written = async (options, text) => (await texts(newPhraser(options).add(timed(text), Infinity))).join(' ');

test.each([
  ['दो हज़ार पाँच सौ रुपये भेज दो', '2500 रुपये भेज दो'],
  ['डेढ़ लाख का एक लोन', '150000 का एक लोन'],
  ['पाँच रुपये कटे', '5 रुपये कटे'],
  ['नंबर नौ आठ डबल सात शून्य पाँच चौवन बत्तीस है', 'नंबर 9877055432 है'],
  ['ट्रेन वन टू नाइन फाइव वन', 'ट्रेन 12951'],
  ['दो तीन दिन में', 'दो तीन दिन में'],
  ['call nine eight seven six five, for twenty five rupees.', 'call 98765, for 25 rupees.'],
])('writes digits: %s', async (said, expected) => expect(await written({ digits: true }, said)).toBe(expected));

test.each([
  ['मेरा नंबर नौ आठ सात छह पाँच चार तीन दो एक शून्य है', 'मेरा नंबर [PHONE] है'],
  ['ओटीपी चार आठ दो नौ है और पाँच सौ रुपये', 'ओटीपी [OTP] है और पाँच सौ रुपये'],
  ['नौ आठ सात छह पाँच यार तीन दो एक शून्य', '[NUMBER] यार [NUMBER]'],
  ['नौ आठ सात यार पाँच चार तीन दो एक शून्य', '[NUMBER] यार [NUMBER]'],
  ['पैन है ए बी सी पी के एक दो तीन चार के', 'पैन है [PAN]'],
  ['जी एबीसी डी ई सात दो तीन चार एफ़ लिख लीजिए', '[NUMBER] लिख लीजिए'],
  ['पासपोर्ट नंबर एम आठ दो तीन चार पाँच छह सात है', 'पासपोर्ट नंबर [PASSPORT] है'],
  ['मेरा पासवर्ड तुलसी वन टू थ्री है', 'मेरा पासवर्ड [PASSWORD] है'],
  ['पीएनआर चार पाँच दो एक के लिए', 'पीएनआर [NUMBER] के लिए'],
  ['card 4111 1111 1111 1112, mail ravi@example.com.', 'card [CARD], mail [EMAIL].'],
])('masks: %s', async (said, expected) => expect(await written({ mask: true }, said)).toBe(expected));

test('a number that goes on after a pause is masked whole, and no draft shows its start', async () => {
  const phraser = newPhraser({ mask: true });
  expect(await texts(phraser.add(timed('लिखिए नौ आठ सात'), 2))).toEqual(['लिखिए']);
  expect(await phraser.draft(timed('छह', 3))).toEqual([]);
  const [segment] = await phraser.add(timed('छह पाँच चार तीन दो एक शून्य ठीक', 3), 6);
  expect(segment.words[0]).toEqual({ text: '[PHONE]', start: 0.25, end: 4.75, confidence: 1 });
});

test('a secret is hidden when it was asked for before a pause, or by the other side', async () => {
  const phraser = newPhraser({ mask: true });
  await phraser.add(timed('मेरा एटीएम पिन है'), 2);
  expect(await texts(phraser.add(timed('चौवन बत्तीस', 3), Infinity))).toEqual(['[PIN]']);
  const answer = newPhraser({ mask: true }).add(timed('चौवन बत्तीस'), Infinity, 'अपना ओटीपी बताइए');
  expect(await texts(answer)).toEqual(['[OTP]']);
});

test('segments end at pauses and fit a subtitle', async () => {
  const words = [...timed('हाँ जी'), ...timed(Array(60).fill('शब्द').join(' '), 2)];
  const segments = await newPhraser({}).add(words, Infinity);
  expect(segments[0].text).toBe('हाँ जी');
  expect(segments.flatMap((segment) => segment.words)).toEqual(words);
  expect(Math.max(...segments.map(({ start, end }) => end - start))).toBeLessThanOrEqual(7);
});

test('a segment is in one language, and a stretch that Whisper read has no word times', async () => {
  const english = ['Hold', 'on.'].map((text) => ({ text, start: 0.5, end: 2, language: 'en' }));
  const segments = await newPhraser({}).add([...timed('हाँ जी'), ...english, ...timed('ठीक है', 2)], Infinity);
  expect(segments.map(({ text }) => text)).toEqual(['हाँ जी', 'Hold on.', 'ठीक है']);
  expect(segments[1]).toEqual({ text: 'Hold on.', start: 0.5, end: 2, language: 'en' });
});
