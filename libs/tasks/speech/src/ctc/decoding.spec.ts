import fc from 'fast-check';
import { placeWords } from './align';
import { framesOf, greedyWords } from './frames';
import { SOUND_ALONE, withHotWords } from './hot-words';
import { searchWords } from './prefix-search';

const alphabet = { tokens: ['', ' ', ...'abdnp'], blank: 0 };
const wordsIn = (...args) => searchWords(...args).words;
const textOf = (words) => words.map((word) => word.map((token) => alphabet.tokens[token]).join('')).join(' ');

/** A frame is a sure token, with `-` for the blank, or the probabilities of several. */
function frames(path) {
  const rows = [...path].map((frame) => (typeof frame === 'string' ? { [frame]: 1 } : frame));
  const logits = rows.flatMap((row) => alphabet.tokens.map((token) => Math.log(row[token || '-'] ?? 1e-6)));
  return framesOf(Float32Array.from(logits), alphabet.tokens.length);
}

test('on a sure path both decoders give its words, and the alignment gives their frames', () =>
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'-- abn'), maxLength: 30 }), (path) => {
      const spans = [...path.matchAll(/[a-z](?:[a-z-]*[a-z])?/g)];
      const words = wordsIn(frames(path), alphabet, SOUND_ALONE);
      expect(textOf(words)).toBe(spans.map(([word]) => word.replace(/(.)\1+/g, '$1').replaceAll('-', '')).join(' '));
      expect(greedyWords(frames(path), alphabet)).toEqual(words);
      const placed = placeWords(frames(path), words, alphabet).map(({ start, end }) => [start, end]);
      expect(placed).toEqual(spans.map(({ 0: word, index }) => [index, index + word.length]));
    }),
    { seed: 1 },
  ));

test('the search adds up the paths of a word, where the likeliest single path has none', () => {
  const doubtful = frames([
    { a: 0.4, '-': 0.6 },
    { a: 0.4, '-': 0.6 },
  ]);
  expect(greedyWords(doubtful, alphabet)).toEqual([]);
  expect(textOf(wordsIn(doubtful, alphabet, SOUND_ALONE))).toBe('a');
});

test('a hot word wins a close call, at the confidence of its sound, and loses a clear one', () => {
  const favouring = withHotWords(SOUND_ALONE, ['Banda']);
  const close = frames([{ p: 0.7, b: 0.3 }, ...'anda']);
  expect(textOf(wordsIn(close, alphabet, SOUND_ALONE))).toBe('panda');
  const words = wordsIn(close, alphabet, favouring);
  expect(favouring.written(textOf(words))).toBe('Banda');
  expect(placeWords(close, words, alphabet)[0].confidence).toBeCloseTo(0.86);
  expect(textOf(wordsIn(frames('panda'), alphabet, favouring))).toBe('panda');
});
