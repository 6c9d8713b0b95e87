import { MappedText, normalizeMapped } from '@bolchal/text';

const DIGIT = /\p{Nd}/u;

/** Unicode lays out every set of digits as a block of ten, from zero to nine. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0)!;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** The text that the rules read: normalized, with ASCII digits and hyphens, and mapped back to the original. */
export function readableText(text: string): MappedText {
  if (!/[\u0080-\uffff]/.test(text)) return MappedText.of(text);
  return normalizeMapped(text)
    .replace(/[0-9]\ufe0f?\u20e3|(?![0-9])\p{Nd}/gu, ([digit]) => asciiDigit(digit))
    .replace(/[\u2010-\u2015\u2212]/g, '-');
}
