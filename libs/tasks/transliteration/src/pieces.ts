import { scriptOf, tokens, type Span } from '@bolchal/text';

/** A stretch of a text in one script, and whether the word before it belongs to the same clause. */
export type Piece = Span & { readonly script: string; readonly followsWord: boolean };

const RUN_OF_ONE_BLOCK = new RegExp(
  [
    '0900-097f',
    '0980-09ff',
    '0a00-0a7f',
    '0a80-0aff',
    '0b00-0b7f',
    '0b80-0bff',
    '0c00-0c7f',
    '0c80-0cff',
    '0d00-0d7f',
    '0600-06ff',
  ]
    .map((range) => `[${range.replace(/\w{4}/g, '\\u$&')}][${range.replace(/\w{4}/g, '\\u$&')}\\p{Cf}]*`)
    .concat(String.raw`\p{sc=Latn}[\p{sc=Latn}\u0300-\u036f\p{Cf}\d.'’]*`)
    .join('|'),
  'gu',
);
const CLAUSE_END = /[.!?।॥۔|]/;

/** The words of a text, cut where the script changes (schoolों). Links, handles, numbers and codes (A1) are not words. */
export function splitPieces(text: string): Piece[] {
  const pieces: Piece[] = [];
  let followsWord = false;
  for (const token of tokens(text)) {
    if (token.kind !== 'word') {
      followsWord &&= token.kind === 'punctuation' && !CLAUSE_END.test(token.text);
      continue;
    }
    for (const { 0: run, index } of token.text.matchAll(RUN_OF_ONE_BLOCK)) {
      if (/\d/.test(run)) continue;
      const start = token.start + index;
      pieces.push({ text: run, start, end: start + run.length, script: scriptOf(run), followsWord });
      followsWord = true;
    }
  }
  return pieces;
}

/** Writes each piece anew; `between` rewrites the text around them. */
export function rewrite(
  text: string,
  pieces: readonly Span[],
  written: readonly string[],
  between: (gap: string) => string,
): string {
  const parts = pieces.map(
    ({ start }, index) => between(text.slice(pieces[index - 1]?.end ?? 0, start)) + written[index]!,
  );
  return parts.join('') + between(text.slice(pieces.at(-1)?.end ?? 0));
}
