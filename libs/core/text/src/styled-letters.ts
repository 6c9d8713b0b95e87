import { MappedText } from './mapped-text';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
// Unicode has no small capital X. Style generators borrow ғ and ǫ for F and Q.
const SMALL_CAPITALS = new Map([...'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ'].map((letter, at) => [letter, ALPHABET[at]!] as const))
  .set('ғ', 'f')
  .set('ǫ', 'q');
const SMALL_CAPITAL = '[ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢ]';

/** Bold, italic, script, double-struck and the like, some of which Unicode keeps among the letterlike symbols. */
const MATHEMATICAL = String.raw`[\u{1d400}-\u{1d7ff}ℂℊ-ℎℐ-ℒℕℙ-ℝℤℨℬℭℯ-ℱℳℴ]`;
const FULL_WIDTH = String.raw`[\uff10-\uff19\uff21-\uff3a\uff41-\uff5a]`;
const ENCLOSED = String.raw`[\u249c-\u24e9\u{1f130}-\u{1f149}\u{1f150}-\u{1f169}\u{1f170}-\u{1f189}]`;
const FIRST_SQUARED = 0x1f130;
const ENCLOSED_ALPHABET_SIZE = 0x20;

const STYLED = new RegExp(
  [
    MATHEMATICAL,
    FULL_WIDTH,
    SMALL_CAPITAL,
    `[ғǫ](?:(?=${SMALL_CAPITAL})|(?<=${SMALL_CAPITAL}.))`,
    // Ⓜ, 🅰, 🅱, 🅾 and 🅿 are emoji too, and letters only beside another.
    String.raw`${ENCLOSED}(?:(?<!\p{Emoji})|(?=\ufe0f?${ENCLOSED})|(?<=${ENCLOSED}\ufe0f?.))\ufe0f?`,
  ].join('|'),
  'gu',
);

function plainLetter([styled]: RegExpExecArray): string {
  const code = styled.codePointAt(0)!;
  if (code >= FIRST_SQUARED) return ALPHABET[(code - FIRST_SQUARED) % ENCLOSED_ALPHABET_SIZE]!.toUpperCase();
  return SMALL_CAPITALS.get(styled) ?? styled.normalize('NFKC').replace(/[()\ufe0f]/g, '');
}

/** Writes the styled letters and digits of social media (𝗮𝗮𝗽, ᴀᴀᴘ, ⓐⓐⓟ, ａａｐ) as plain ones. */
export function unstyleMapped(text: MappedText): MappedText {
  return text.replace(STYLED, plainLetter);
}

export function unstyle(text: string): string {
  return unstyleMapped(MappedText.of(text)).text;
}
