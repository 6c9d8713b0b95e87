import type { PiiRange } from './types';
import { MAIL_HOSTS, UPI_HANDLES } from '../words/personal';

// Each pattern can start only where a word starts, which keeps it linear on a long word with no @.
const ADDRESS = /(?<![\p{L}\p{M}\d._%+-])([\p{L}\p{M}\d._%+-]+)[@＠]([\p{L}\p{M}\d-]+)((?:\.[\p{L}\p{M}\d-]+){0,8})/gu;
const SPELLED_OUT = new RegExp(
  String.raw`(?<![\w.%+-])\w[\w.%+-]*(?: ?@ ?| at the rate | at | ?[[(]at[\])] ?)(?:${MAIL_HOSTS.join('|')})` +
    String.raw`(?:(?: ?\. ?| dot | ?[[(]dot[\])] ?)(?:com|co|in)\b){1,2}`,
  'gi',
);
const HANDLES = new Set(UPI_HANDLES);

function readAddress(text: string, match: RegExpExecArray): PiiRange | undefined {
  const [whole, name = '', host = '', ending = ''] = match;
  const start = match.index + name.search(/[^.-]|$/);
  const end = match.index + whole.length;
  const isHandle = HANDLES.has(host.toLowerCase());
  // In "ravi@ybl.Thanks" the full stop ends a sentence.
  if (isHandle && !/^\.(?:com|co|in|org|net|bank)\b/i.test(ending))
    return { type: 'upi', start, end: end - ending.length };
  if (/\.\p{L}[\p{L}\p{M}]/u.test(ending) || MAIL_HOSTS.includes(host.toLowerCase()))
    return { type: 'email', start, end };

  const isCued = /upi|vpa|g ?pay|phone ?pe|paytm|bhim|यूपीआई/i.test(text.slice(Math.max(0, start - 32), end + 24));
  return /^[a-z]{2,}$/i.test(host) && (isCued || /^[6-9]\d{9}$/.test(name)) ? { type: 'upi', start, end } : undefined;
}

/** E-mail addresses and UPI ids. */
export function findHandles(text: string): PiiRange[] {
  const plain = /[@＠]/.test(text)
    ? [...text.matchAll(ADDRESS)].flatMap((match) => readAddress(text, match) ?? [])
    : [];
  const spelled = /mail|yahoo|outlook|icloud/i.test(text) ? [...text.matchAll(SPELLED_OUT)] : [];
  return [
    ...plain,
    ...spelled.map(({ 0: whole, index }): PiiRange => ({ type: 'email', start: index, end: index + whole.length })),
  ];
}
