import { SecretFilter } from './stored-segments';

function stored(...turns) {
  const filter = new SecretFilter();
  const segments = turns.map((turn, start) => {
    const [text, channel] = [turn].flat();
    const words = text
      .split(' ')
      .map((word, at) => ({ text: word, start: start + at / 50, end: start + (at + 1) / 50 }));
    return { text, start, end: start + 1, channel, words };
  });
  return [...segments.flatMap((segment) => filter.add(segment)), ...filter.end()];
}
const FILLER = Array(9).fill('aaj subah se bahut baarish ho rahi hai');

test.each([
  ['nothing', FILLER, FILLER],
  ['a card', ['card 4111 1111 1111 1111 hai'], ['card [CARD] hai']],
  [
    'a card over a pause',
    [...FILLER, '4111 1111', '1111 1111 hai', ...FILLER],
    [...FILLER, '[CARD]', '[CARD] hai', ...FILLER],
  ],
  [
    'a card that the other side interrupts',
    [
      ['4111 1111', 1],
      ['haan', 2],
      ['1111 1111', 1],
    ],
    ['[CARD]', 'haan', '[CARD]'],
  ],
  ['an OTP in words, named before a pause', ['मेरा ओटीपी है', 'चार आठ दो नौ एक तीन'], ['मेरा ओटीपी है', '[OTP]']],
  ['an OTP that is named after a pause', ['482913', 'mera OTP hai'], ['[OTP]', 'mera OTP hai']],
])('a stored transcript hides %s', (_, turns, expected) => {
  const segments = stored(...turns);
  expect(segments.map(({ text }) => text)).toEqual(expected);
  expect(segments.flatMap(({ words }) => words.map(({ text }) => text)).join(' ')).toBe(expected.join(' '));
});

test('a hidden secret lasts as long as its words, and a segment with no words is hidden too', () => {
  expect(stored('card 4111 1111 1111 1111')[0].words[1]).toEqual({ text: '[CARD]', start: 0.02, end: 0.1 });
  const filter = new SecretFilter();
  filter.add({ text: 'it is 4111 1111 1111 1111, yes', start: 0, end: 4 });
  expect(filter.end()).toEqual([{ text: 'it is [CARD], yes', start: 0, end: 4 }]);
});
