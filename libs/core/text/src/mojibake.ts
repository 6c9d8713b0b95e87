import type { MappedText } from './mapped-text';

// What Windows-1252 shows for the bytes 0x80 to 0x9F.
const WINDOWS_GLYPHS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';
const TAIL = `[\u0080-\u00bf${WINDOWS_GLYPHS}]`;

// Only the lead bytes of Indic scripts, punctuation and emoji: other sequences can be honest accented text.
const MISREAD_CHARACTER = new RegExp(`(?:à[¤-µ]|â${TAIL}|ï[¸»]|ðŸ${TAIL}|ð\u009f${TAIL})${TAIL}`, 'g');

function toByte(glyph: string): number {
  const index = WINDOWS_GLYPHS.indexOf(glyph);
  return index < 0 ? glyph.charCodeAt(0) : 0x80 + index;
}

/** Restores UTF-8 that a spreadsheet or a scraper read as Windows-1252 or Latin-1 (`à¤¨` for `न`). */
export function repairMojibake(text: MappedText): MappedText {
  return text.replace(MISREAD_CHARACTER, ([misread]) => new TextDecoder().decode(Uint8Array.from(misread, toByte)));
}
