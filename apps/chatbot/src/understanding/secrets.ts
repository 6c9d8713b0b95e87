import { findDates, findMoney, findSecrets, isNumberWord, maskPii, maskSecrets } from '@bolchal/values';
import type { PiiRange } from '@bolchal/values';
import { wordKeys, Message, type Phrases } from './message';

/** What earlier messages leave open: the secrets that they named, and the words that the next one may continue. */
export type Lead = { readonly labels: string[]; readonly messagesLeft: number; readonly lastWords: string };

export type SecretContext = {
  readonly lead?: Lead;
  readonly now: Date;
  readonly trainNumbers: ReadonlySet<string>;
};

const MESSAGES_TO_WATCH = 3;
const CHARACTERS_READ = 120;
const MASK = /^\[[A-Z_]+\]/;

/** The lead once `text`, whose own secrets are hidden already, has been said. */
export function nextLead(text: string, known: Phrases<string>, before?: Lead): Lead {
  const { words } = new Message(text);
  const named = words.flatMap((_, at) => known.from(words, at)?.value ?? []);
  const messagesLeft = named.length ? MESSAGES_TO_WATCH : Math.max(0, (before?.messagesLeft ?? 0) - 1);
  const labels = messagesLeft ? [...new Set([...named, ...(before?.labels ?? [])])] : [];
  return { labels, messagesLeft, lastWords: text.slice(-CHARACTERS_READ) };
}

/** Where a value may begin: at the first of each run of words that hold a digit or a sign, or that spell a number. */
function valueStarts(text: string): number[] {
  const words = [...text.matchAll(/\S+/g)];
  const isValue = words.map(([word]) => !MASK.test(word) && (/[\p{Nd}@#$*_]/u.test(word) || isNumberWord(word)));
  const continuesRun = (at: number): boolean => !!isValue[at - 1] && !/[,;]$/.test(words[at - 1]![0]);
  return words.filter((_, at) => isValue[at] && !continuesRun(at)).map(({ index }) => index);
}

/** The secrets that `text` holds from `at` up to `end`, when `words` stand before that. */
function secretsAfter(words: string, text: string, at: number, end?: number): PiiRange[] {
  const shift = at - words.length - 1;
  return findSecrets(`${words} ${text.slice(at, end)}`)
    .filter(({ end }) => end > words.length + 1)
    .map(({ type, start, end }) => ({ type, start: Math.max(at, start + shift), end: end + shift }));
}

/**
 * A message as it may be kept. A value is also hidden if an earlier message named it, unless it is a sum, a day, a
 * train's number, or ten digits as a PNR and a telephone number are.
 */
export function hideSecrets(typed: string, { lead, now, trainNumbers }: SecretContext): string {
  const text = maskSecrets(typed);
  if (!lead) return text;
  const starts = lead.labels.length ? valueStarts(text) : [];
  const found = [
    ...secretsAfter(lead.lastWords, text, 0),
    ...starts.flatMap((at, index) => lead.labels.flatMap((label) => secretsAfter(label, text, at, starts[index + 1]))),
  ];
  if (!found.length) return text;

  const days = findDates(text, { now }).filter(({ value }) => /^\d{4}-\d\d-\d\d$/.test(value?.date ?? ''));
  const explained = [...findMoney(text), ...days];
  function isNeeded({ type, start, end }: PiiRange): boolean {
    const value = wordKeys(text.slice(start, end)).join('');
    const isExplained = type !== 'expiry' && explained.some((other) => other.start <= start && end <= other.end);
    return isExplained || /^\d{10}$/.test(value) || trainNumbers.has(value);
  }
  return maskPii(
    text,
    found.filter((secret) => !isNeeded(secret)),
  );
}
