import type { Tokens } from '../tokens';
import { ADDRESS_WORDS, COPULAS, COUNT_UNITS, DWELLINGS, LABELS, NEGATIONS } from '../words/labels';
import { isLink, isOrdinaryWord, isSentenceWord, type Label } from './labels';
import type { PiiRange } from './types';

const MOST_LINKS = 5;
const MOST_NAME_WORDS = 4;
const MOST_ADDRESS_TOKENS = 40;

const isCapitalized = (tokens: Tokens, at: number): boolean => /^\p{Lu}/u.test(tokens[at]!.text);

function skipLinks(tokens: Tokens, from: number): number {
  let at = from;
  while (at < from + MOST_LINKS && isLink(tokens, at) && !/^[.,]|^[A-Z]$/.test(tokens[at]!.text)) at++;
  return at;
}

/** The index after the name that begins at `first`. */
function endOfName(tokens: Tokens, first: number): number {
  let end = first;
  for (let at = first, words = 0; words < MOST_NAME_WORDS && tokens[at]?.kind === 'word'; words++) {
    const isInitial = /^(?:[A-HJ-Z]|Mrs?|Ms|Dr|Md)$/.test(tokens[at]!.text);
    if (!isInitial && (isSentenceWord(tokens, at) || LABELS.has(tokens, at))) break;
    // After a capital, a small letter goes on with the sentence.
    const isSmall = /^\p{Ll}/u.test(tokens[at]!.text);
    if (isSmall && !COPULAS.has(tokens, at + 1) && (isCapitalized(tokens, first) || isOrdinaryWord(tokens, at))) break;
    end = at + 1;
    at = isInitial && tokens[end]?.text === '.' ? end + 1 : end;
  }
  return end;
}

function readName(tokens: Tokens, label: Label): [first: number, end: number] | undefined {
  const first = skipLinks(tokens, label.next);
  const end = endOfName(tokens, first);
  if (end === first) return undefined;
  // "Mera naam register nahi hua" gives no name: a name is announced, closed or capitalized.
  const isAnnounced = first > label.next || tokens[first - 1]!.kind === 'symbol';
  const isClosed = tokens[end]?.kind !== 'word' || COPULAS.has(tokens, end) || /^(?:aur|and|और)$/.test(tokens[end].key);
  return isAnnounced || isClosed || isCapitalized(tokens, first) ? [first, end] : undefined;
}

function endsAddress(tokens: Tokens, at: number): boolean {
  const { kind, text, key } = tokens[at]!;
  // A full stop after a short word closes an abbreviation: H. No. 12, M.G. Road.
  if (kind === 'symbol') return text === '.' ? tokens[at - 1]!.text.length > 4 : !',-/#()&:\n'.includes(text);
  if (kind === 'numeral') return /^\d{10}/.test(text) || COUNT_UNITS.has(tokens, at + 1);
  if (ADDRESS_WORDS.has(tokens, at) || key.length === 1 || /^(?:no|number|pin|नंबर|पिन|ke|के|the|of)$/.test(key))
    return false;
  return (
    COPULAS.has(tokens, at) ||
    NEGATIONS.has(tokens, at) ||
    isSentenceWord(tokens, at) ||
    (LABELS.has(tokens, at) && !isCapitalized(tokens, at))
  );
}

function readAddress(tokens: Tokens, first: number): [first: number, end: number] | undefined {
  let end = first;
  let places = 0;
  let numbers = 0;
  let commas = 0;
  for (let at = first; at < first + MOST_ADDRESS_TOKENS && tokens[at] && !endsAddress(tokens, at); at++) {
    if (tokens[at]!.kind !== 'symbol') end = at + 1;
    if (tokens[at]!.kind === 'numeral') numbers++;
    if (tokens[at - 1]?.text === ',' && !isOrdinaryWord(tokens, at)) commas++;
    if (ADDRESS_WORDS.has(tokens, at) || DWELLINGS.has(tokens, at)) places++;
  }
  const signs = Math.min(numbers, 1) + Math.min(places, 2) + Math.min(commas, 1);
  return tokens[first]?.kind !== 'symbol' && signs >= 2 ? [first, end] : undefined;
}

/** Names and addresses that a label announces, such as "mera naam" or "house no". A model finds the others. */
export function findNamesAndAddresses(tokens: Tokens, labels: readonly Label[]): PiiRange[] {
  const found: PiiRange[] = [];
  const add = (type: 'name' | 'address', reading: [first: number, end: number] | undefined): void => {
    if (reading) found.push({ type, start: tokens[reading[0]]!.start, end: tokens[reading[1] - 1]!.end });
  };
  for (const label of labels) {
    if (label.kind === 'name') add('name', readName(tokens, label));
    if (label.kind === 'address') add('address', readAddress(tokens, skipLinks(tokens, label.next)));
  }
  for (let at = 0; at < tokens.length; at++) {
    if (DWELLINGS.has(tokens, at)) add('address', readAddress(tokens, at));
  }
  return found;
}
