import { LANGUAGES } from './languages';
import { spanOf, type Span } from './span';
import { tokens, type Token } from './words';

const tables = Object.values(LANGUAGES);
const TITLES = new Set(tables.flatMap(({ titles }) => titles));
const ABBREVIATIONS = new Set(tables.flatMap(({ abbreviations }) => abbreviations));
const BEFORE_NUMBERS = new Set(tables.flatMap(({ abbreviationsBeforeNumbers }) => abbreviationsBeforeNumbers));
const NEVER_LAST = new Set(tables.flatMap(({ neverLast }) => neverLast));
const STARTERS = new Set(tables.flatMap(({ sentenceStarters }) => sentenceStarters));

const TERMINAL = /^(?:[.!?।॥۔؟…。|]|\.{2,})$/;
const CLOSER = /^[)\]"'”’»]$/;
const INITIALS = /^(?:[A-Z]|(?:[A-Za-z]\.)+[A-Z]?)$/;
const LIST_LABEL = /^(?:\p{Nd}{1,3}(?:\.\p{Nd}{1,2})*|[ivx]{1,4}|[IVX]{1,4}|[a-zA-Z])$/u;
const LIST_ITEM = /^(?:[•*▪-]|\p{Nd}{1,2}[.)]) /u;
const startsLower = (token: Token): boolean => /^\p{Ll}/u.test(token.text);
const startsUpper = (token: Token): boolean => /^\p{Lu}/u.test(token.text);
const isTerminal = ({ text, kind }: Token): boolean => TERMINAL.test(text) || (kind === 'word' && text.endsWith('.'));
const opensSentence = (token: Token): boolean => !startsLower(token) && STARTERS.has(token.text.toLowerCase());

/** A mark that may end a sentence, the word before it, and what follows it and any closing quotes. */
type Stop = {
  readonly mark: Token;
  readonly before?: Token;
  readonly next: Token;
  readonly isQuoted: boolean;
  readonly isSpaced: boolean;
  /** Whether `before` stands where a list's label would: first in its sentence or line, or after a colon. */
  readonly mayBeLabel: boolean;
};

function fullStopEnds({ before, next, isSpaced, mayBeLabel }: Stop): boolean {
  if (!before) return false;
  const word = before.text.toLowerCase();
  if (TITLES.has(word) || (mayBeLabel && LIST_LABEL.test(before.text))) return false;
  if (
    BEFORE_NUMBERS.has(word) &&
    (next.kind === 'number' || /^(?:[([:-]|[IVXLC]+$|[A-Z]{1,3}\d*$(?<!^[AI]))/.test(next.text))
  )
    return false;
  if (ABBREVIATIONS.has(word) || INITIALS.test(before.text)) return opensSentence(next);
  // Scanned pages are full of stray dots.
  if (NEVER_LAST.has(word) && startsLower(next)) return false;
  // People leave out the space, but so do file names and "B.Tech".
  return isSpaced || (before.kind === 'word' && word.length > 2 && /^(?:\p{Lu}\p{Ll}|\p{Lo})/u.test(next.text));
}

function ends(stop: Stop): boolean {
  const { mark, before, next, isQuoted, isSpaced } = stop;
  if (/^[,;:]$/.test(next.text) || (isQuoted && startsLower(next))) return false;
  if (mark.kind === 'word') return opensSentence(next);
  if (mark.text === '.') return fullStopEnds(stop);
  if (mark.text === '|') return /[\u0900-\u0b7f]$/.test(before?.text ?? '');
  if (mark.text === '…' || mark.text.startsWith('..')) return before !== undefined && isSpaced && startsUpper(next);
  return true;
}

/** Abbreviations that lead on to more, even across a blank line: "vs.", "M/s.", "W/o.", "s. 499". */
function leadsOn(text: string, before: Token | undefined, next: Token): boolean {
  const word = before?.text.toLowerCase() ?? '';
  if (word === 'vs' || word === 'versus' || (word === 'v' && next.text.length > 1)) return true;
  if (/^[os]$/.test(word) && /\b[mswdrcu]\/$/i.test(text.slice(Math.max(0, before!.start - 3), before!.start)))
    return true;
  return /^(?:ss?|secs?|arts?)$/.test(word) && next.kind === 'number';
}

function opensItem(text: string, earlier?: Token, label?: Token): boolean {
  return !!earlier && !!label && /[:;\n]|^- /.test(text.slice(earlier.start, label.start));
}

/**
 * A list item starts a sentence, and so does a blank line after a heading or a stop. A lone line break does not, nor
 * a blank line in a sentence that `isWrapped` already: that is a page break.
 */
function layoutBreaks(text: string, last: Token, next: Token, isWrapped: boolean): boolean {
  const breaks = text.slice(last.end, next.start).split('\n').length - 1;
  if (breaks > 1) return !startsLower(next) && last.text !== ',' && (!isWrapped || isTerminal(last));
  if (breaks === 0 || BEFORE_NUMBERS.has(last.text.toLowerCase()) || last.text === '.') return false;
  return LIST_ITEM.test(text.slice(next.start, next.start + 4));
}

/** The index of the last token that trails the mark at `index`: more marks, closing quotes and emoji. */
function endOfTrail(all: readonly Token[], index: number): number {
  for (let next = all[index + 1]; next; next = all[++index + 1]) {
    const gap = next.start - all[index]!.end;
    const trails = TERMINAL.test(next.text) || next.kind === 'emoji' ? gap < 2 : gap === 0 && CLOSER.test(next.text);
    if (!trails) break;
  }
  return index;
}

/** Splits a text into sentences, reading through initials, abbreviations, amounts and links. */
export function sentences(text: string): Span[] {
  const all = tokens(text);
  const found: Span[] = [];
  let first = 0;
  let isWrapped = false;
  for (let index = 0; index < all.length; index++) {
    const markIndex = index;
    const mark = all[index]!;
    if (isTerminal(mark)) index = endOfTrail(all, index);
    const last = all[index]!;
    const next = all[index + 1];
    isWrapped = markIndex > first && (isWrapped || text.slice(all[markIndex - 1]!.end, mark.start).includes('\n'));
    if (next && last.text === '.' && leadsOn(text, all[markIndex - 1], next)) continue;
    if (next && !layoutBreaks(text, last, next, isWrapped)) {
      if (!isTerminal(mark)) continue;
      const stop: Stop = {
        mark: all.slice(markIndex, index + 1).findLast((token) => /^[!?।॥۔]$/.test(token.text)) ?? mark,
        before: markIndex > first ? all[markIndex - 1] : undefined,
        next,
        isQuoted: CLOSER.test(last.text),
        isSpaced: next.start > last.end,
        mayBeLabel: markIndex === first + 1 || opensItem(text, all[markIndex - 2], all[markIndex - 1]),
      };
      if (!ends(stop)) continue;
    }
    found.push(spanOf(text, all[first]!.start, last.end));
    first = index + 1;
  }
  return found;
}
