import { findMatches, isStopWord, MappedText, type Range, type Span } from '@bolchal/text';
import { tokenize, type Tokens } from '../tokens';
import {
  ADDRESS_WORDS,
  AFTER_OTHER_NUMBER,
  COPULAS,
  COUNT_UNITS,
  NEGATIONS,
  POSTAL_WORDS,
  type LabelKind,
} from '../words/labels';
import { isLink, type Label } from './labels';
import { DATE_OR_TIME } from './numbers';
import { DIGIT_RUN, SHAPES, type Shape } from './shapes';
import type { PiiRange } from './types';

/** How a label and a value are tied, from the surest to the least sure. */
const TIES = ['label first', 'value first', 'apart'] as const;
type Tie = (typeof TIES)[number];

/** How many characters may lie between a label and its value. */
const REACH_FORWARD = 80;
const REACH_BACK = 40;
// After a label this leads to its value ("aadhaar ka number"). After a number it makes that the owner ("12951 ka OTP").
const GENITIVE = /^ (?:k[ai]|क[ाी])(?= \D)/i;
const BLANK = '\0';

const blankOut = ({ start, end }: Range): Span => ({ start, end, text: BLANK.repeat(end - start) });

/** The text without its labels and counts ("3 baar"), so that no value takes one in. Offsets stay as they are. */
function withoutLabelsAndCounts(text: string, tokens: Tokens, labels: readonly Label[]): string {
  const counts = tokens.filter(
    (token, at) =>
      token.kind === 'numeral' &&
      /^\d\d?$|00$/.test(token.text) &&
      COUNT_UNITS.has(tokens, at + 1) &&
      !/^\d$/.test(tokens[at - 1]?.text ?? ''),
  );
  // A short label that is joined to digits may begin a code, as V does in the passport V1234567.
  const apart = labels.filter(({ kind, end }) => kind !== 'other' || !/\w/.test(text[end] ?? ''));
  return MappedText.of(MappedText.of(text).splice(apart.map(blankOut)).text).splice(counts.map(blankOut)).text;
}

/** Leaves out a word of the sentence that a code's pattern took for its first letters, as in "is 1234567". */
function withoutLeadingWord(value: Span): Span {
  const word = /^([A-Za-z][a-z]+)[ -](?=\d)/.exec(value.text);
  if (!word || !(isStopWord(word[1]!) || isLink(tokenize(word[1]!), 0))) return value;
  return { text: value.text.slice(word[0].length), start: value.start + word[0].length, end: value.end };
}

function onlyLinks(gap: string): boolean {
  const tokens = tokenize(gap);
  // An Indic ending may be joined to a label in Latin letters: OTPটা.
  return tokens.every((token, at) => isLink(tokens, at) || (token.start === 0 && token.key >= '\u0900'));
}

/** "Delhi, PIN 110001" and "pin code 110001" are postal codes. */
function isPostalCode(text: string, label: Label, value: Span): boolean {
  if (label.kind !== 'postal_pin' || !/^[1-8]\d\d ?\d{3}$/.test(value.text)) return false;
  const around = tokenize(text.slice(Math.max(0, label.start - REACH_FORWARD), label.end + REACH_FORWARD));
  const isCode = /^.{3,5}[ -]?(?:code|कोड|কোড|ਕੋਡ|કોડ|କୋଡ|கோடு|కోడ్|ಕೋಡ್|കോഡ്)/i.test(
    text.slice(label.start, label.end + 8),
  );
  return isCode || around.some((_, at) => ADDRESS_WORDS.has(around, at) || POSTAL_WORDS.has(around, at));
}

/** Other things expire too. With a card in the text any month and year count, and without one only the card's 08/27. */
function isOtherExpiry(label: Label, value: Span, kinds: ReadonlySet<LabelKind>): boolean {
  return (
    label.kind === 'expiry' &&
    !kinds.has('card') &&
    !kinds.has('cvv') &&
    !/^\d\d? ?[/-] ?(?:20)?[2-4]\d$/.test(value.text)
  );
}

/** Whether the words beside a number, or its roundness, say that it is a sum, a year or the number of something else. */
function isOtherNumber(text: string, value: Span, previous: Label | undefined): boolean {
  if (
    previous?.kind === 'other' &&
    value.start - previous.end < REACH_BACK &&
    onlyLinks(text.slice(previous.end, value.start))
  )
    return true;
  if (/^(?:(?:19|20)\d\d|\d{1,2}(?:00|99)|\d{1,3}000)$/.test(value.text)) return true;
  if (/^\d/.test(value.text) && /[A-Za-z]$|\d[,.]$/.test(text.slice(Math.max(0, value.start - 2), value.start)))
    return true;
  const after = tokenize(text.slice(value.end, value.end + 16));
  return (
    value.text.length < 10 && (AFTER_OTHER_NUMBER.has(after, 0) || (after[0]?.start === 0 && after[0].kind === 'word'))
  );
}

function findTie(text: string, label: Label, value: Span, shape: Shape, previous: Label | undefined): Tie | undefined {
  const isLabelFirst = label.end <= value.start;
  const gap = isLabelFirst ? text.slice(label.end, value.start) : text.slice(value.end, label.start);
  const isBeside = onlyLinks(gap);
  if (isLabelFirst && (isBeside || onlyLinks(gap.replace(GENITIVE, '')))) return 'label first';

  const following = tokenize(text.slice(label.end, label.end + 16));
  const gapTokens = tokenize(gap);
  // "2000 is my PIN" and "2000 mera PIN hai" say so outright.
  const isStated = isBeside && (COPULAS.has(gapTokens, 0) || (gapTokens.length > 0 && COPULAS.has(following, 0)));
  if (isStated) return 'value first';
  if (isOtherNumber(text, value, previous)) return undefined;
  const isExact = shape.exact?.test(value.text.replace(/[ /.-]/g, '')) ?? false;
  if (isLabelFirst) return isExact ? 'apart' : undefined;
  // "12951 OTP nahi aaya" speaks of an OTP that the writer does not have.
  if (NEGATIONS.has(following, 0) && !(isExact && value.text.length >= 6)) return undefined;
  if (isBeside) return 'value first';
  return isExact && value.text.length >= 6 ? 'apart' : undefined;
}

/** Numbers, codes and dates that a label before or after them names, whatever their checksum. */
export function findLabelledValues(text: string, tokens: Tokens, labels: readonly Label[]): PiiRange[] {
  const kinds = new Set(labels.map(({ kind }) => kind));
  const shaped = [...kinds].filter((kind) => SHAPES[kind]);
  if (shaped.length === 0) return [];
  const blanked = withoutLabelsAndCounts(text, tokens, labels);
  const undated = blanked.replace(DATE_OR_TIME, (date) => BLANK.repeat(date.length));

  const found: (PiiRange & { tie: Tie })[] = [];
  for (const kind of shaped) {
    const shape = SHAPES[kind]!;
    let next = 0;
    for (const match of findMatches(shape.pattern === DIGIT_RUN ? undated : blanked, shape.pattern)) {
      const value = kind === 'vehicle' ? match : withoutLeadingWord(match);
      while (next < labels.length && labels[next]!.end <= value.start) next++;
      if (!shape.fits(value.text)) continue;
      for (const label of nearestLabels(labels, next, value, kind)) {
        if (isPostalCode(text, label, value) || isOtherExpiry(label, value, kinds)) continue;
        const tie = findTie(text, label, value, shape, labels[next - 1]);
        if (tie) found.push({ type: shape.type, start: value.start, end: value.end, tie });
      }
    }
  }
  // Where two labels claim one value, the first listed gives its type.
  return found.sort((left, right) => TIES.indexOf(left.tie) - TIES.indexOf(right.tie));
}

/** The nearest label of a kind on each side of a value, within reach. `next` is the index of the first label after it. */
function nearestLabels(labels: readonly Label[], next: number, value: Span, kind: LabelKind): Label[] {
  const before = labels
    .slice(Math.max(0, next - 8), next)
    .findLast((label) => label.kind === kind && value.start - label.end <= REACH_FORWARD);
  const after = labels
    .slice(next, next + 8)
    .find((label) => label.kind === kind && label.start >= value.end && label.start - value.end <= REACH_BACK);
  return [before, after].filter((label) => label !== undefined);
}
