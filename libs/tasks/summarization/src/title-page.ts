import { isStopWord, sentences, spanOf, type Span } from '@bolchal/text';

const MOST_TITLE_CHARACTERS = 8000;
const LEAST_PROSE_STOP_WORDS = 3;

// Titles and names have their small words too, but few, or in capitals.
const isProse = (line: string): boolean =>
  line.split(/\s+/).filter((word) => !/\p{Lu}/u.test(word) && isStopWord(word)).length >= LEAST_PROSE_STOP_WORDS;

/** Where the first paragraph of running prose starts; 0 if none starts early. */
function bodyStart(text: string): number {
  const lines = [...text.slice(0, MOST_TITLE_CHARACTERS).matchAll(/\S.*/g)];
  const prose = lines.findIndex(([line]) => isProse(line));
  return lines.slice(0, prose + 1).findLast(([line]) => !/^\p{Ll}/u.test(line))?.index ?? 0;
}

/** The sentences of a judgment. Its title page has lines and no stops, so there each line stands alone. */
export function judgmentSentences(text: string): Span[] {
  const body = bodyStart(text);
  const lines = [...text.slice(0, body).matchAll(/.+/g)].map(({ 0: line, index }) => ({ text: line, start: index }));
  return [...lines, { text: text.slice(body), start: body }].flatMap((part) =>
    sentences(part.text).map(({ start, end }) => spanOf(text, part.start + start, part.start + end)),
  );
}
