import { findMatches, type Span } from '@bolchal/text';
import { tokenize } from '../tokens';
import { COPULAS, COUNT_UNITS, POSSESSIVES } from '../words/labels';
import { isLink, isOrdinaryWord, type Label } from './labels';
import type { PiiRange } from './types';

/** How many characters on each side of the label are read, and how many words after it. */
const REACH = 200;
const MOST_WORDS_BETWEEN = 7;

// A word without the quotes, separators and sentence marks around it. An exclamation mark may be part of a password.
const WORD = /[^\s"'“”‘’(:=,.>-](?:\S*[^\s"'“”‘’),.?;:।])?/g;
const SPACED_DIGITS = /^\d+(?: \d+)+/;
const NO_PASSWORD =
  /^\[[A-Z_]+\]|^(?:https?:|www\.)|@[a-z]+\.[a-z]{2}|^\d+(?:st|nd|rd|th|x7|\/7|-\d\d?|[:.]\d\d)$|^(?:rs\.?|₹)\d/i;

/** Whether a word has what ordinary words lack: digits, symbols or a capital inside. */
function looksSecret(word: string): boolean {
  if (word.length < 4 || NO_PASSWORD.test(word) || (/^\d{1,3}\p{L}/u.test(word) && COUNT_UNITS.has(tokenize(word), 1)))
    return false;
  return /\d|[\p{L}\p{M}][@#$%^&*_]|[@#$%^&*_!]\p{L}|^[A-Z]?[a-z]{2,}[A-Z][a-z]/u.test(word);
}

function isUnusual(word: string): boolean {
  const tokens = tokenize(word);
  return word.length >= 4 && tokens[0]!.kind === 'word' && !isOrdinaryWord(tokens, 0);
}

const isLinkWord = ({ text }: Span): boolean => {
  const tokens = tokenize(text);
  return tokens.every((_, at) => isLink(tokens, at));
};
const isCopula = (word: Span | undefined): boolean => word !== undefined && COPULAS.has(tokenize(word.text), 0);

/** The password in `after`, the text that follows its label. `isOwned` says that "my" or the like came before. */
function readAfter(after: string, isOwned: boolean): Span | undefined {
  const words = findMatches(after, WORD).slice(0, MOST_WORDS_BETWEEN + 2);
  const at = words.findIndex((word) => !isLinkWord(word));
  const first = words[at];
  if (!first) return undefined;
  const digits = SPACED_DIGITS.exec(after.slice(first.start))?.[0];
  if (digits && digits.length > 4) return { text: digits, start: first.start, end: first.start + digits.length };
  if (looksSecret(first.text)) return first;

  // A plain word is the password only where the sentence gives it as one.
  const lead = after.slice(0, first.start);
  const isQuoted = /["'“‘]$/.test(lead) && /^["'”’]/.test(after.slice(first.end));
  const isClosed = /^(?:\s*(?:$|[,.;।\n])| (?:and|aur|और|but|please|pls) )/.test(after.slice(first.end));
  const isGiven = /[:=]/.test(lead) || (words.slice(0, at).some(isCopula) && (isClosed || isOwned));
  // Hindi ends with its verb; in "password system is slow" the word is a noun.
  const isVerbLast = isCopula(words[at + 1]) && !/^(?:is|was)$/i.test(words[at + 1]!.text);
  const isStated = isVerbLast || (isOwned && isClosed);
  if (isQuoted || ((isGiven || isStated) && !/[,.]/.test(lead) && isUnusual(first.text))) return first;

  return words
    .slice(at + 1, MOST_WORDS_BETWEEN + 1)
    .find(
      ({ text }) =>
        text.length >= 6 && looksSecret(text) && /\d|[@#$]/.test(text) && !/^\d{10,}$|\.\d|\d[/-]\d/.test(text),
    );
}

/** The password at the end of `before`, as in "Rohan@1234 is my password". */
function readBefore(before: string, after: string): Span | undefined {
  const words = findMatches(before, WORD);
  const at = words.findLastIndex((word) => !isLinkWord(word));
  const word = words[at];
  if (!word || /[.?।]/.test(before.slice(word.end))) return undefined;
  const links = words.slice(at + 1);
  const [next, ...rest] = findMatches(after, WORD);
  const isStated = links.some(isCopula) || isCopula(next);
  if (looksSecret(word.text)) return isStated || (word.text.length >= 6 && /\p{L}/u.test(word.text)) ? word : undefined;
  const isOwned = links.some(({ text }) => POSSESSIVES.has(tokenize(text), 0));
  const isWhole = rest.length === 0 && (!next || isCopula(next));
  return isStated && isOwned && isWhole && isUnusual(word.text) ? word : undefined;
}

/** Passwords, which have no shape, and so are known only by their label. */
export function findPasswords(text: string, labels: readonly Label[]): PiiRange[] {
  return labels.flatMap(({ kind, start, end }): PiiRange[] => {
    if (kind !== 'password') return [];
    const from = Math.max(0, start - REACH);
    // The separator of "pw:" is part of that label.
    const to = /[:=]/.test(text[end - 1]!) ? end - 1 : end;
    const before = text.slice(from, start);
    const after = text.slice(to, to + REACH);
    const owner = tokenize(before.slice(-24)).slice(-3);
    const following = readAfter(
      after,
      owner.some((_, at) => POSSESSIVES.has(owner, at)),
    );
    if (following) {
      // A key or a token may be longer than what was read.
      const rest = following.end === REACH ? /^\S*/.exec(text.slice(to + REACH, to + 20 * REACH))![0].length : 0;
      return [{ type: 'password', start: to + following.start, end: to + following.end + rest }];
    }
    const preceding = readBefore(before, after);
    return preceding ? [{ type: 'password', start: from + preceding.start, end: from + preceding.end }] : [];
  });
}
