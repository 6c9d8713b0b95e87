import { findMatches } from '@bolchal/text';
import { STATE_CODES } from '../words/personal';
import type { PiiRange, PiiType } from './types';

// A GST number is a PAN between a state's two digits and three more characters.
const PAN = /(?<![a-z])[a-z]{5}[ -]?\d{4}[ -]?[a-z](?:(?![a-z\d])|(?=\dz[a-z\d]\b))/gi;

/** PANs. The fourth letter is the kind of holder; "worth 2000 k" has the shape too, so a spaced one needs more. */
function findPans(text: string): PiiRange[] {
  return [...text.matchAll(PAN)].flatMap(({ 0: pan, index: start }): PiiRange[] => {
    const isCued = /\bpan\b|पैन/i.test(text.slice(Math.max(0, start - 32), start + 32));
    const isPlain = /^...[abcfghjlpt]/i.test(pan) && (pan.length === 10 || /^[A-Z]{3}P[^a-z]+$/.test(pan));
    return isCued || isPlain ? [{ type: 'pan', start, end: start + pan.length }] : [];
  });
}

const STATE = `(?:${STATE_CODES.join('|')})`;
const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;

/** Shapes that little else has, and so need no label. */
const SHAPES: readonly (readonly [PiiType, RegExp])[] = [
  ['licence', new RegExp(String.raw`\b${STATE}[ -]?\d\d[ /-]?(?:19|20)\d\d[ /-]?\d{7}\b`, 'gi')],
  [
    'vehicle',
    new RegExp(
      String.raw`\b(?:${STATE}[ -]?\d\d?[ -]?[A-Z]{1,3}(?<!RS|PM|AM)[ -]?\d{4}|2\d ?BH ?\d{4} ?[A-Z]{1,2})\b`,
      'g',
    ),
  ],
  ['vehicle', new RegExp(String.raw`\b${STATE}\d\d?[a-z]{1,3}\d{4}\b`, 'gi')],
  // The version of an app has four parts too, but seldom a first one of three digits.
  ['ip', new RegExp(String.raw`(?<![\w.]|version:? )(?=\d{3})${OCTET}(?:\.${OCTET}){3}(?!\w|\.\d)`, 'gi')],
];

/** Codes that are known by their shape alone. */
export function findCodes(text: string): PiiRange[] {
  const shaped = SHAPES.flatMap(([type, pattern]) =>
    findMatches(text, pattern).map(({ start, end }) => ({ type, start, end })),
  );
  return [...findPans(text), ...shaped];
}
