import { spanOf, type Span } from '@bolchal/text';
import { readableText } from './digits';
import { findAddresses, findPans } from './pii-addresses';
import { findPersonalNumbers } from './pii-numbers';
import { SECRET_TYPES, type PiiRange, type PiiType } from './pii-types';

/** In text order. Overlapping ranges become one, of the first one's type, so that no part of either is left out. */
function merge(ranges: readonly PiiRange[]): PiiRange[] {
  const merged: PiiRange[] = [];
  for (const range of ranges.toSorted((left, right) => left.start - right.start || right.end - left.end)) {
    const last = merged.at(-1);
    if (last && range.start < last.end) merged[merged.length - 1] = { ...last, end: Math.max(last.end, range.end) };
    else merged.push(range);
  }
  return merged;
}

/** Finds personal data, in the digits of any script. The spans are in order and never overlap. */
export function findPii(text: string): (Span & { type: PiiType })[] {
  const readable = readableText(text);
  const withDigits = /\d/.test(readable.text)
    ? [...findPans(readable.text), ...findPersonalNumbers(readable.text)]
    : [];
  return merge([...findAddresses(readable.text), ...withDigits]).map((range) => {
    const { start, end } = readable.original(range);
    return { ...spanOf(text, start, end), type: range.type };
  });
}

/** Replaces each span with its type, as in `call [PHONE]`. */
export function maskPii(text: string, spans: readonly PiiRange[]): string {
  let masked = '';
  let copied = 0;
  for (const { start, end, type } of merge(spans)) {
    masked += `${text.slice(copied, start)}[${type.toUpperCase()}]`;
    copied = end;
  }
  return masked + text.slice(copied);
}

/** The text as a service may keep it. */
export function maskSecrets(text: string): string {
  return maskPii(
    text,
    findPii(text).filter(({ type }) => SECRET_TYPES.includes(type)),
  );
}
