import { normalizeMapped, WORD_PATTERN, type Range } from '@bolchal/text';

/** A word as the models read it, with its place in the caller's text. `shape` keeps the case that `form` loses. */
export type EncoderWord = Range & { readonly form: string; readonly shape: number };

/** A word's shape is the first of these that it fits: no case, lower, Title, UPPER, miXed. */
const SHAPES = [/^[^\p{Ll}\p{Lu}]*$/u, /^\P{Lu}*$/u, /^\p{Lu}\P{Lu}*$/u, /^\P{Ll}*$/u, /(?:)/];

const WORD = new RegExp(
  [
    String.raw`(?<link>(?:https?://|www\.)\S+)`,
    String.raw`(?<=\p{L})['’](?:s|t|d|m|re|ve|ll)(?![\p{L}\p{N}])`,
    String.raw`${WORD_PATTERN}(?:(?<=\d)[.,]\d+)*`,
    String.raw`\.{2,}`,
    String.raw`[^\s\p{M}\p{Cc}\p{Cf}\p{Emoji_Modifier}]`,
  ].join('|'),
  'giu',
);
const MOST_REPEATED_SYMBOLS = 3;

function modelForm(word: string): string {
  if (word.startsWith('..')) return '...';
  // Normalizing a long run of marks takes quadratic time.
  return word
    .replace(/(\p{M}{30})\p{M}+/gu, '$1')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\u200c\u200d\ufe0f]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/([\p{L}\p{M}])\1{2,}/gu, '$1$1');
}

/**
 * What every model sees of a text: lower-case words, and punctuation and emoji one by one, so that spacing never
 * changes an answer. A stretched letter stays doubled, and a link is one word. The trunk is frozen on this view.
 */
export function encoderWords(text: string): EncoderWord[] {
  const normal = normalizeMapped(text);
  const words: EncoderWord[] = [];
  let repeats = 0;
  for (const match of normal.text.matchAll(WORD)) {
    const form = match.groups?.link ? 'http' : modelForm(match[0]);
    repeats = form === words.at(-1)?.form && !/[\p{L}\p{N}]/u.test(form) ? repeats + 1 : 0;
    if (!form || repeats >= MOST_REPEATED_SYMBOLS) continue;
    const shape = SHAPES.findIndex((pattern) => pattern.test(match[0]));
    words.push({ form, shape, ...normal.original({ start: match.index, end: match.index + match[0].length }) });
  }
  return words;
}
