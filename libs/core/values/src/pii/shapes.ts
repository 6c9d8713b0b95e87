import { tokenize } from '../tokens';
import { MONTHS } from '../words/calendar';
import type { LabelKind } from '../words/labels';
import { MOBILE } from './numbers';
import type { PiiType } from './types';

/** What a labelled value looks like. */
export type Shape = {
  readonly type: PiiType;
  /** Finds all that could be such a value. */
  readonly pattern: RegExp;
  /** Whether it can be one when the label is right beside it. Typing mistakes are allowed for. */
  readonly fits: (value: string) => boolean;
  /** What it must be, without its spacing, when other words come between. */
  readonly exact?: RegExp;
};

// Every repeat is bounded, or cannot fail, which keeps time linear.
export const DIGIT_RUN = /(?<!\d)\d+(?:(?: ?[-._*] ?(?=\d)|[ \t]{1,3}|(?<!\d\d), ?(?=\d(?!\d)))\d+)*/g;
const CODE =
  /(?<![a-z\d])(?:(?:[a-z]{1,5}[ /-]?|(?:[a-z] ){2,5})?\d+(?:[ /-]?[a-z]{1,3}[ /-]?\d+|[ /-]\d+){0,16}(?:[a-z]{1,2}\b| [a-z]\b)?)/gi;
const PLATE =
  /(?<![a-z\d])(?:[a-z]{2}[ -]?\d\d?[ -]?(?:[a-z]{1,3}[ -]?)?\d{3,4}|\d\d ?bh ?\d{4} ?[a-z]{1,2})(?![a-z\d])/gi;
const IP = /(?<![\w.:])(?:\d{1,3}(?:\.\d{1,3}){3}|[a-f\d]{1,4}(?::[a-f\d]{0,4}){2,7})(?!\w)/gi;

const WORD = String.raw`(?<![\p{L}\p{M}])[\p{L}\p{M}]{2,12}`;
const YEAR = String.raw`(?:(?:19|20)\d\d|\d\d)(?!\d)`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const MONTH_AND_YEAR = new RegExp(
  String.raw`(?<![\d/.-])(?:0?[1-9]|1[0-2]|0 \d) ?[/. -]? ?(?:${YEAR}|\d \d\b)(?![/.-]\d)|(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[ ,'/-]{0,2}${YEAR}`,
  'giu',
);
const DATE = new RegExp(
  [
    String.raw`(?<!\d)(?:\d{4}[/.-]\d\d?[/.-]\d\d?|\d\d? ?[/. -] ?\d\d? ?[/. -] ?${YEAR}|\d{8}|\d{6})(?!\d)`,
    String.raw`(?<!\d)${DAY}[ /-]?(?:of )?${WORD}(?:[ ,/-]{1,2}${YEAR})?`,
    String.raw`${WORD} ${DAY},? (?:19|20)\d\d`,
  ].join('|'),
  'giu',
);

const countDigits = (value: string): number => value.replace(/\D/g, '').length;

function hasDigits(fewest: number, most: number): Shape['fits'] {
  return (value) => countDigits(value) >= fewest && countDigits(value) <= most;
}

/** An OTP is sent to a phone and an Aadhaar is linked to one, so a phone's number often stands beside their labels. */
const isPhone = (value: string): boolean =>
  /^(?:0|91[ -])?\d{5}[ -]?\d{5}$/.test(value) && MOBILE.test(value.replace(/\D/g, ''));

/** A short secret may have others straight after it, as in "PIN and CVV 4821 123". */
function shortSecret(type: PiiType, fewest: number, most: number, exact: RegExp): Shape {
  const fitsOne = hasDigits(fewest, most);
  const fits = (value: string): boolean => fitsOne(value) || (!isPhone(value) && fitsOne(value.split(' ', 1)[0]!));
  return { type, pattern: DIGIT_RUN, fits, exact };
}

function identity(type: PiiType, pattern: RegExp, fewest: number, exact: RegExp): Shape {
  return { type, pattern, fits: (value) => countDigits(value) >= fewest && !isPhone(value), exact };
}

function isDate(value: string): boolean {
  const tokens = tokenize(value);
  return !/\p{L}/u.test(value) || tokens.some((_, at) => MONTHS.has(tokens, at));
}

const PIN = shortSecret('pin', 4, 8, /^(?:\d{4}|\d{6})$/);

export const SHAPES: Partial<Record<LabelKind, Shape>> = {
  otp: shortSecret('otp', 4, 8, /^(?:\d{4}|\d{6})$/),
  pin: PIN,
  postal_pin: PIN,
  cvv: shortSecret('cvv', 3, 4, /^\d{3}$/),
  expiry: {
    type: 'expiry',
    pattern: MONTH_AND_YEAR,
    fits: (value) => /\D|^\d{4}/.test(value) && !/^(?:19|20)\d\d$/.test(value),
  },
  aadhaar: identity('aadhaar', DIGIT_RUN, 8, /^(?:\d{12}|\d{16})$/),
  card: identity('card', DIGIT_RUN, 12, /^\d{15,16}$/),
  account: { type: 'account', pattern: DIGIT_RUN, fits: (value) => hasDigits(9, 18)(value) && !isPhone(value) },
  pan: {
    type: 'pan',
    pattern: CODE,
    fits: (value) => /^[A-Za-z]{3,5}\d{3,5}[A-Za-z]$|^[A-Z]{4,5}\d{4,5}$/.test(value.replace(/[ -]/g, '')),
    exact: /^[a-z]{5}\d{4}[a-z]$/i,
  },
  passport: identity('passport', CODE, 6, /^[a-z]{1,2}\d{6,7}$/i),
  voter_id: identity('voter_id', CODE, 6, /^[a-z]{3}\d{7}$/i),
  licence: identity('licence', CODE, 7, /^[a-z]{2}\d{11,14}$/i),
  government_id: identity('government_id', CODE, 8, /^(?:\d{12}|\d{14})$/),
  dob: { type: 'dob', pattern: DATE, fits: isDate, exact: /(?:19\d|20[01])\d$/ },
  vehicle: { type: 'vehicle', pattern: PLATE, fits: () => true },
  ip: { type: 'ip', pattern: IP, fits: (value) => !/^\d\d?:\d\d:\d\d$/.test(value), exact: /^\d+$/ },
};
