import type { MappedText } from './mapped-text';

const INDIC_DIGIT = /(?=[\u0660-\u06f9\u0966-\u0d6f])\p{Nd}/gu;
const NUKTA = /[\u093c\u09bc\u0a3c\u0abc\u0b3c\u0c3c\u0cbc]|[ऩऱऴ]/g;

// The Indic blocks share one layout, so a letter is its block's start plus an offset.
const BLOCKS_WITH_ANUSVARA = [0x900, 0x980, 0xa00, 0xa80, 0xb00, 0xc00, 0xc80, 0xd00];
const CANDRABINDU = 0x01;
const ANUSVARA = 0x02;
const VIRAMA = 0x4d;
const CLASS_NASALS = [
  { nasal: 0x19, first: 0x15 },
  { nasal: 0x1e, first: 0x1a },
  { nasal: 0x23, first: 0x1f },
  { nasal: 0x28, first: 0x24 },
  { nasal: 0x2e, first: 0x2a },
];

const NASAL = new RegExp(
  BLOCKS_WITH_ANUSVARA.flatMap((block) => {
    const letter = (offset: number): string => String.fromCharCode(block + offset);
    const clusters = CLASS_NASALS.map(
      ({ nasal, first }) => `${letter(nasal)}${letter(VIRAMA)}(?=[${letter(first)}-${letter(first + 3)}])`,
    );
    return [letter(CANDRABINDU), ...clusters];
  }).join('|'),
  'g',
);

export function foldDigits(text: MappedText): MappedText {
  return text.replace(INDIC_DIGIT, ([digit]) => {
    const code = digit.charCodeAt(0);
    return String((code % 16) - (code < 0x900 ? 0 : 6));
  });
}

export function foldNuktas(text: MappedText): MappedText {
  return text.replace(NUKTA, ([letter]) => letter.normalize('NFD').slice(0, -1));
}

export function foldNasals(text: MappedText): MappedText {
  return text.replace(NASAL, ([nasal]) => String.fromCharCode((nasal.charCodeAt(0) & ~0x7f) + ANUSVARA));
}
