import { Phraser } from './phraser';
import { subtitles } from './subtitles';

const timed = (text, from = 0) =>
  text
    .split(' ')
    .map((word, index) => ({ text: word, start: from + index / 4, end: from + (index + 1) / 4, confidence: 1 }));
const written = (options, text) =>
  new Phraser(options, true)
    .add(timed(text), Infinity)
    .map((segment) => segment.text)
    .join(' ');

test.each([
  ['दो हज़ार पाँच सौ रुपये भेज दो', '2500 रुपये भेज दो'],
  ['डेढ़ लाख का एक लोन', '150000 का एक लोन'],
  ['पाँच रुपये कटे', '5 रुपये कटे'],
  ['नंबर नौ आठ डबल सात शून्य पाँच चौवन बत्तीस है', 'नंबर 9877055432 है'],
  ['ट्रेन वन टू नाइन फाइव वन', 'ट्रेन 12951'],
  ['दो तीन दिन में', 'दो तीन दिन में'],
  ['call nine eight seven six five, for twenty five rupees.', 'call 98765, for 25 rupees.'],
])('writes digits: %s', (said, expected) => expect(written({ digits: true }, said)).toBe(expected));

test.each([
  ['मेरा नंबर नौ आठ सात छह पाँच चार तीन दो एक शून्य है', 'मेरा नंबर [PHONE] है'],
  ['ओटीपी चार आठ दो नौ है और पाँच सौ रुपये', 'ओटीपी [NUMBER] है और पाँच सौ रुपये'],
  ['नौ आठ सात छह पाँच यार तीन दो एक शून्य', '[NUMBER] यार [NUMBER]'],
  ['नौ आठ सात यार पाँच चार तीन दो एक शून्य', '[NUMBER] यार [NUMBER]'],
  ['card 4111 1111 1111 1112, mail ravi@example.com.', 'card [NUMBER], mail [EMAIL].'],
])('masks: %s', (said, expected) => expect(written({ mask: true }, said)).toBe(expected));

test('a number that goes on after a pause is masked whole, and no draft shows its start', () => {
  const phraser = new Phraser({ mask: true }, true);
  expect(phraser.add(timed('लिखिए नौ आठ सात'), 2).map(({ text }) => text)).toEqual(['लिखिए']);
  expect(phraser.draft(timed('छह', 3))).toEqual([]);
  const [segment] = phraser.add(timed('छह पाँच चार तीन दो एक शून्य ठीक', 3), 6);
  expect(segment.words[0]).toEqual({ text: '[PHONE]', start: 0.25, end: 4.75, confidence: 1 });
});

test('segments end at pauses and fit a subtitle', () => {
  const words = [...timed('हाँ जी'), ...timed(Array(60).fill('शब्द').join(' '), 2)];
  const segments = new Phraser({}, true).add(words, Infinity);
  expect(segments[0].text).toBe('हाँ जी');
  expect(segments.flatMap((segment) => segment.words)).toEqual(words);
  expect(Math.max(...segments.map(({ start, end }) => end - start))).toBeLessThanOrEqual(7);
});

test('subtitles keep their text as text', () => {
  const segments = [{ text: 'a <b> & c', start: 1.5, end: 3661.007, channel: 2 }];
  expect(subtitles(segments, 'srt')).toBe('1\n00:00:01,500 --> 01:01:01,007\n2: a ‹b› & c\n\n');
  expect(subtitles(segments, 'vtt')).toBe('WEBVTT\n\n1\n00:00:01.500 --> 01:01:01.007\n2: a &lt;b&gt; &amp; c\n\n');
});
