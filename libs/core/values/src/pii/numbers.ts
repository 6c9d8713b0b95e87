import type { Range } from '@bolchal/text';
import { passesLuhn, passesVerhoeff } from './checksums';
import { cuesAround, type Cues } from './cues';
import type { PiiRange, PiiType } from './types';

type Group = Range & { readonly digits: string };

/** Digits that may be one number: some groups of a run, which a text may have set side by side with others. */
type Candidate = {
  readonly digits: string;
  readonly groups: readonly Group[];
  readonly hasPlus: boolean;
  readonly isWholeRun: boolean;
};

const FEWEST_DIGITS = 8;
const MOST_DIGITS = 19;

const SPACING = /^[\s.()_*/-]{1,4}$/;
export const DATE_OR_TIME =
  /(?<![\d./-])(?:\d\d?([./-])\d\d?\1(?:19|20)\d\d|(?:19|20)\d\d([./-])\d\d?\2\d\d?|\d\d?:\d\d)(?!\d|[./-]\d)/g;

export const MOBILE = /^(?:0|91|091|0091|910)?[6-9]\d{9}$/;
const LANDLINE = /^0[1-8]\d{9}$/;
const CARD = /^(?:4\d{12}|3[068]\d{12}|3[47]\d{13}|(?:[456]\d|2[2-7]|35|8[12])\d{14}|[456]\d{18})$/;

/** Groups of digits with only spacing between them. Dates and times belong to none. */
function findRuns(text: string): Group[][] {
  const runs: Group[][] = [];
  let previousEnd = -Infinity;
  for (const { 0: digits, index: start } of text
    .replace(DATE_OR_TIME, (date) => ','.repeat(date.length))
    .matchAll(/\d+/g)) {
    const group = { digits, start, end: start + digits.length };
    if (start - previousEnd <= 4 && SPACING.test(text.slice(previousEnd, start))) runs.at(-1)!.push(group);
    else runs.push([group]);
    previousEnd = group.end;
  }
  return runs;
}

function classify({ digits, groups, hasPlus, isWholeRun }: Candidate, { named, nearby }: Cues): PiiType | undefined {
  if (hasPlus && (digits.startsWith('91') ? digits.length === 12 : isWholeRun && digits.length <= 15)) return 'phone';
  // Ids are copied in one piece, but for a PNR's 3 and 7 digits.
  const isCopied = groups.length === 1 || (groups.length === 2 && groups[1]!.digits.length === 7);
  if (named === 'id' && isCopied && (isWholeRun || !MOBILE.test(digits))) return undefined;
  if (named === 'money' && isWholeRun && (digits.endsWith('00') || !MOBILE.test(digits))) return undefined;
  const fitsAccount = digits.length >= 9 && digits.length <= 18 && (isWholeRun || groups.length === 1);
  if (named === 'account' && fitsAccount) return 'account';

  const isMobile = MOBILE.test(digits);
  const fitsAadhaar = /^[2-9]\d{11}$/.test(digits) || (digits.length === 16 && named === 'aadhaar');
  if (fitsAadhaar && passesVerhoeff(digits)) {
    // One in ten of all numbers passes the check, a phone with 91 before it included.
    if (named === 'aadhaar' || !isMobile || groups.every((group) => group.digits.length === 4)) return 'aadhaar';
  }
  if ((CARD.test(digits) || (named === 'card' && digits.length >= 13)) && passesLuhn(digits)) return 'card';
  // Groups of four are how Aadhaar and card numbers are written, not phones.
  const inFours = groups.length === 3 && groups.every((group) => group.digits.length === 4);
  if ((isMobile || LANDLINE.test(digits)) && (!inFours || named === 'phone')) return 'phone';
  if (named === 'phone' && isWholeRun && digits.length <= 13 && !/^18[06]0/.test(digits) && !digits.endsWith('000')) {
    return 'phone';
  }
  return fitsAccount && isWholeRun && nearby.has('account') && named === undefined ? 'account' : undefined;
}

/** Whether a group is part of a code such as OD9876543210, or of a hash. A cue may be joined on: MOB9876543210. */
function isInCode(text: string, { start, end }: Group, cues: Cues): boolean {
  const before = text.slice(Math.max(0, start - 8), start);
  const isPrefixed = /(?:[A-Z]{2}|\d[a-f]+)$/.test(before) && !/NO$/.test(before) && (cues.named ?? 'id') === 'id';
  return isPrefixed || /^[a-f]{1,6}\d/i.test(text.slice(end, end + 8));
}

/** Cuts a run into numbers so that as many of its digits as possible are covered. */
function readRun(text: string, run: readonly Group[]): PiiRange[] {
  const cues = cuesAround(text, run[0]!.start, run.at(-1)!.end);
  const best: { covered: number; next: number; type?: PiiType }[] = Array.from(
    { length: run.length + 1 },
    (_, index) => ({
      covered: 0,
      next: index + 1,
    }),
  );
  for (let first = run.length - 1; first >= 0; first--) {
    best[first]!.covered = best[first + 1]!.covered;
    const hasPlus = first === 0 && /\+[ (]?$/.test(text.slice(Math.max(0, run[0]!.start - 2), run[0]!.start));
    let digits = '';
    for (let next = first + 1; next <= run.length; next++) {
      digits += run[next - 1]!.digits;
      if (digits.length > MOST_DIGITS) break;
      const covered = digits.length + best[next]!.covered;
      if (digits.length < FEWEST_DIGITS || covered < best[first]!.covered) continue;
      const groups = run.slice(first, next);
      const type = classify({ digits, groups, hasPlus, isWholeRun: groups.length === run.length }, cues);
      if (type && !(groups.length === 1 && isInCode(text, groups[0]!, cues))) best[first] = { covered, next, type };
    }
  }

  const found: PiiRange[] = [];
  for (let first = 0; first < run.length; first = best[first]!.next) {
    const { type, next } = best[first]!;
    if (type) found.push({ type, start: withPrefix(text, run[first]!), end: run[next - 1]!.end });
  }
  return found;
}

/** Takes in the + of a country code and the bracket of an area code. */
function withPrefix(text: string, { start, end }: Group): number {
  const prefix = (text[end] === ')' ? /\(?\+?$/ : /\+?$/).exec(text.slice(Math.max(0, start - 2), start))!;
  return start - prefix[0].length;
}

/** Phone, Aadhaar, card and bank account numbers, in a text whose digits are ASCII. */
export function findPersonalNumbers(text: string): PiiRange[] {
  return findRuns(text)
    .filter((run) => run.reduce((count, { digits }) => count + digits.length, 0) >= FEWEST_DIGITS)
    .flatMap((run) => readRun(text, run));
}
