import { MappedText } from './mapped-text';
import { spanOf, type Span } from './span';
import { unstyleMapped } from './styled-letters';

/** The source of a pattern, for the `u` flag, that matches a plain run of letters and digits with their marks and joiners. */
export const WORD_PATTERN = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N}\u200c\u200d]*`;

const LETTERS = String.raw`[\p{L}\p{M}\p{N}\u00ad\u200b-\u200d]`;
const PICTURE = String.raw`\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}\u{e0020}-\u{e007f}]*`;

// The first kind that fits wins. A repeat that can fail is bounded, which keeps time linear.
const PATTERNS = {
  link: [
    String.raw`(?:[Hh]ttps?://|HTTPS?://|[Ww]ww\.)[^\s<>"।॥]*[^\s<>"।॥.,;:!?'’”)\]]`,
    String.raw`[A-Za-z\d][\w.+-]{0,63}@[A-Za-z\d]+(?:[.-][A-Za-z\d]+)*`,
    String.raw`(?:[A-Za-z\d][A-Za-z\d-]{1,40}\.){1,3}(?:com|org|net|in|io|edu|gov|ly)(?!${LETTERS})(?:/[\w/?=&#%-]*)?`,
  ].join('|'),
  handle: String.raw`@\w+(?:\.\w+)*`,
  hashtag: String.raw`#[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*`,
  emoji: String.raw`\p{RI}{2}|[\d#*]\ufe0f?\u20e3|${PICTURE}(?:\u200d${PICTURE})*`,
  number: String.raw`(?:\p{Sc} ?|(?:[Rr][Ss]\.?|INR|रु\.?) ?)?\p{Nd}+(?:[.,:/-]\p{Nd}+)*(?:%|/-|${LETTERS}*)`,
  word: String.raw`(?:[A-Za-z]\.){2,}(?:[A-Z](?!${LETTERS}))?|\p{L}${LETTERS}*(?:['’](?=\p{L})${LETTERS}+)*`,
  punctuation: String.raw`\.{2,}|[^\s\p{Cc}\p{Cf}]\p{M}*`,
};

export type TokenKind = keyof typeof PATTERNS;
export type Token = Span & { readonly kind: TokenKind };

const KINDS = Object.keys(PATTERNS) as TokenKind[];
export const TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind]})`).join('|'), 'gu');

export function kindOfToken(match: RegExpExecArray): TokenKind {
  return KINDS.find((_, index) => match[index + 1] !== undefined)!;
}

/** All that is visible in a text, in order. A link, address, handle, hashtag, emoji or amount is one token. */
export function tokens(text: string): Token[] {
  const plain = unstyleMapped(MappedText.of(text));
  return Array.from(plain.text.matchAll(TOKEN), (match) => {
    const { start, end } = plain.original({ start: match.index, end: match.index + match[0].length });
    return { text: text.slice(start, end), start, end, kind: kindOfToken(match) };
  });
}

/** The tokens that are not punctuation. */
export function words(text: string): Span[] {
  return tokens(text)
    .filter(({ kind }) => kind !== 'punctuation')
    .map(({ start, end }) => spanOf(text, start, end));
}
