import type { Document } from './document';

/** Among a page's lines, it ends the paragraph whatever the lines look like. */
export const PARAGRAPH_BREAK = '';

const SHORT_LINE = 0.55;
const NUMBERED = /^(?:\p{Nd}{1,3}\.(?!\p{Nd})|\((?:[a-z]|[ivx]{1,4}|\d{1,2})\))\s/u;
const SIGNATURE_LINE = /^[.…_]{6}/;
const ENDS_CLAUSE = /[.।?!:;–-]["”’)]?$/;

const isHeading = (line: string): boolean => /\p{Lu}{3}/u.test(line) && !/\p{Ll}{3}/u.test(line);

/** Joins the pages' lines into paragraphs. One that runs over the end of a page stays whole. */
export function asParagraphs(pages: readonly (readonly string[])[]): Document {
  const widths = pages.flat().map(({ length }) => length);
  const width = widths.sort((left, right) => left - right)[Math.floor(widths.length * 0.75)] ?? 0;
  const starts: number[] = [];
  let text = '';
  let last = PARAGRAPH_BREAK;
  for (const lines of pages) {
    starts.push(text.length);
    for (const line of lines) {
      const isShort = last.length < width * SHORT_LINE && !/^\p{Ll}/u.test(line);
      const isNew =
        last === PARAGRAPH_BREAK ||
        isShort ||
        SIGNATURE_LINE.test(line) ||
        (isHeading(last) && isHeading(line)) ||
        (NUMBERED.test(line) && ENDS_CLAUSE.test(last));
      if (line !== PARAGRAPH_BREAK) text += (!text ? '' : isNew ? '\n\n' : /\p{L}-$/u.test(last) ? '' : ' ') + line;
      last = line;
    }
  }
  return { text, pages: starts };
}
