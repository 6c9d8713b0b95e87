import { endsSentence, WORDS_AHEAD, WORDS_BEHIND, type Mark, type PunctuationModel } from '@bolchal/speech';
import type { Marked } from '../train/speech/running-text';

const LINES_IN_PARAGRAPH = 8;
const MEASURES = {
  end: endsSentence,
  comma: (mark: Mark): boolean => mark === ',',
  question: (mark: Mark): boolean => mark === '?',
};

/** The F1 of each kind of mark, from the words alone. A paragraph's last mark is known, so it is not counted. */
export function scorePunctuation(
  model: PunctuationModel,
  lines: readonly (readonly Marked[])[],
): Record<keyof typeof MEASURES, number> {
  const pairs: { wanted: Mark; found: Mark }[] = [];
  for (let first = 0; first < lines.length; first += LINES_IN_PARAGRAPH) {
    const words = lines.slice(first, first + LINES_IN_PARAGRAPH).flat();
    const tokens = words.map(({ token }) => token);
    let start = 0;
    for (let next = 1; next < words.length; next++) {
      const sentence = tokens.slice(Math.max(start, next - WORDS_BEHIND), next);
      const found = model.markAfter(sentence, tokens.slice(next, next + WORDS_AHEAD));
      pairs.push({ wanted: words[next - 1]!.mark, found });
      if (endsSentence(found)) start = next;
    }
  }
  function f1(counts: (mark: Mark) => boolean): number {
    const wanted = pairs.filter((pair) => counts(pair.wanted));
    const found = pairs.filter((pair) => counts(pair.found));
    return (2 * found.filter((pair) => counts(pair.wanted)).length) / (wanted.length + found.length);
  }
  return { end: f1(MEASURES.end), comma: f1(MEASURES.comma), question: f1(MEASURES.question) };
}
