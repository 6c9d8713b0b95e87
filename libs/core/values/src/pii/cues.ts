import { normalize } from '@bolchal/text';
import { CUE_FILLERS, NUMBER_CUES } from '../words/personal';

export type Cue = keyof typeof NUMBER_CUES;

/** `named` is said of this very number; `nearby` are all the cues around it. */
export type Cues = { readonly named?: Cue; readonly nearby: ReadonlySet<Cue | undefined> };

/** How many characters on each side are read. */
const REACH = 48;

const CUES = new Map(
  Object.entries(NUMBER_CUES).flatMap(([cue, words]) => words.map((word) => [normalize(word), cue as Cue] as const)),
);
const FILLERS = new Set(CUE_FILLERS);

const splitWords = (text: string): string[] => text.toLowerCase().match(/a\/c|[\p{L}\p{M}]+|\d+|[₹$]/gu) ?? [];

/** What the words around a number say that it is. */
export function cuesAround(text: string, start: number, end: number): Cues {
  const before = splitWords(text.slice(Math.max(0, start - REACH), start));
  const after = splitWords(text.slice(end, end + REACH)).slice(0, 4);
  const nearby = new Set([...before, ...after].map((word) => CUES.get(word)));

  const at = before.findLastIndex((word) => !FILLERS.has(word));
  let named = CUES.get(before[at] ?? '');
  if (named === 'card' && CUES.get(before[at - 1] ?? '') === 'aadhaar') named = 'aadhaar';
  // "To order: 98765..." gives a phone, and in "paid 500 rs 98765..." the sum is already complete.
  if (named === 'id' && at === before.length - 1 && /^(?:to|for)$/.test(before[at - 1] ?? '')) named = undefined;
  if (named === 'money' && (at < before.length - 1 || /^\d/.test(before[at - 1] ?? ''))) named = undefined;

  // After a number, most cues start a new thought ("98765... order nahi aaya"), so only these two count.
  const next = after.findIndex((word) => !FILLERS.has(word));
  if (next === 0 && CUES.get(after[0]!) === 'money' && !/^\d/.test(after[1] ?? '')) named ??= 'money';
  if (/^(?:pnr|पीएनआर)$/.test(after[next] ?? '') && !after.some((word) => /^\d/.test(word))) named ??= 'id';
  return { named, nearby };
}
