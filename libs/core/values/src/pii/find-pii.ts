import { spanOf } from '@bolchal/text';
import { readableText } from '../digits';
import { tokenize } from '../tokens';
import { findCodes } from './codes';
import { findHandles } from './handles';
import { findLabelledValues } from './labelled-values';
import { findLabels } from './labels';
import { findNamesAndAddresses } from './names-and-addresses';
import { findPersonalNumbers } from './numbers';
import { findPasswords } from './passwords';
import { findSpeltDigits } from './spelt-digits';
import { SECRET_TYPES, type PiiRange, type PiiSpan } from './types';

const isSecret = ({ type }: PiiRange): boolean => SECRET_TYPES.includes(type);

/**
 * The ranges as spans in text order. Those that overlap become one, so that no part of either is left out.
 * It takes the first one's type, unless only a later one is a secret.
 */
export function mergePii(text: string, ranges: readonly PiiRange[]): PiiSpan[] {
  const merged: PiiRange[] = [];
  for (const range of ranges.toSorted((left, right) => left.start - right.start || right.end - left.end)) {
    const last = merged.at(-1);
    if (last && range.start < last.end) {
      const { type } = isSecret(range) && !isSecret(last) ? range : last;
      merged[merged.length - 1] = { type, start: last.start, end: Math.max(last.end, range.end) };
    } else merged.push(range);
  }
  return merged.map(({ start, end, type }) => ({ ...spanOf(text, start, end), type }));
}

/** Finds personal data, in the digits of any script or spelt out. The spans are in order and never overlap. */
export function findPii(text: string): PiiSpan[] {
  const spelt = readableText(text);
  const speltTokens = tokenize(spelt.text);
  const readable = spelt.splice(findSpeltDigits(speltTokens));
  const tokens = readable === spelt ? speltTokens : tokenize(readable.text);
  const labels = findLabels(tokens);
  const withDigits = /\d/.test(readable.text)
    ? [
        ...findLabelledValues(readable.text, tokens, labels),
        ...findCodes(readable.text),
        ...findPersonalNumbers(readable.text),
      ]
    : [];
  const found = [
    ...withDigits,
    ...findPasswords(readable.text, labels),
    ...findHandles(readable.text),
    ...findNamesAndAddresses(tokens, labels),
  ];
  return mergePii(
    text,
    found.map((range) => ({ ...readable.original(range), type: range.type })),
  );
}

/** Replaces each span with its type, as in `call [PHONE]`. */
export function maskPii(text: string, spans: readonly PiiRange[]): string {
  let masked = '';
  let copied = 0;
  for (const { start, end, type } of mergePii(text, spans)) {
    masked += `${text.slice(copied, start)}[${type.toUpperCase()}]`;
    copied = end;
  }
  return masked + text.slice(copied);
}

/** The personal data that no service may store. */
export function findSecrets(text: string): PiiSpan[] {
  return findPii(text).filter(isSecret);
}

/** The text as a service may keep it. */
export function maskSecrets(text: string): string {
  return maskPii(text, findSecrets(text));
}
