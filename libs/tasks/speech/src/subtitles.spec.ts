import fc from 'fast-check';
import { subtitles } from './subtitles';

const cuesIn = (text) => text.split('\n\n').flatMap((cue) => (cue ? [cue.split('\n').slice(2)] : []));

test('subtitles keep their text as text', () => {
  const segments = [{ text: 'a <b> & c', start: 1.5, end: 3661.007, channel: 2 }];
  expect(subtitles(segments, 'srt')).toBe('1\n00:00:01,500 --> 01:01:01,007\n2: a ‹b› & c\n\n');
  expect(subtitles(segments, 'vtt')).toBe('WEBVTT\n\n1\n00:00:01.500 --> 01:01:01.007\n2: a &lt;b&gt; &amp; c\n\n');
});

test('lines and cues break after marks, and not before a postposition', () => {
  const text =
    'मैंने कल शाम को आपके दफ्तर में फोन किया था, लेकिन किसी ने नहीं उठाया। अब मुझे बताइए कि मेरे पुराने खाते का पैसा कब तक वापस आएगा?';
  expect(cuesIn(subtitles([{ text, start: 0, end: 9 }], 'srt'))).toEqual([
    ['मैंने कल शाम को आपके दफ्तर में', 'फोन किया था, लेकिन किसी ने नहीं उठाया।'],
    ['अब मुझे बताइए कि मेरे पुराने', 'खाते का पैसा कब तक वापस आएगा?'],
  ]);
});

test('any text is kept whole and in order, in at most two lines of 42 characters', () => {
  const word = fc.string({ unit: fc.constantFrom('क', 'ि', 'a', ',', '🙏'), minLength: 1, maxLength: 60, size: 'max' });
  const segment = fc.record({ words: fc.array(word, { minLength: 1 }), channel: fc.constantFrom(undefined, 2) });
  fc.assert(
    fc.property(segment, ({ words, channel }) => {
      const cues = cuesIn(subtitles([{ text: words.join(' '), start: 1, end: 8, channel }], 'vtt').slice(8));
      expect(cues.filter((lines) => lines.length > 2 || lines.some(({ length }) => length > 42))).toEqual([]);
      expect(cues.flat().join('').replace(/2:| /g, '')).toBe(words.join(''));
    }),
    { seed: 1 },
  );
});
