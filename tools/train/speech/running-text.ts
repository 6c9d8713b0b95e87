import { punctuationToken, type Mark } from '@bolchal/speech';
import { normalize } from '@bolchal/text';
import { inTestFifth } from '../../eval/splits';
import { readDataLines } from '../language/corpora';

export const RUNNING_TEXT = 'language/hindi-running-text';
const FILES = ['mann-ki-baat', 'news-2020-covid', 'news-bbc'];
// The BBC's sentences end in a full stop, which elsewhere also follows initials and such short forms as "डॉ".
const SHORT_FORM = /^(?:डॉ|डा|प्रो|रु|मो|[एबसडईजकपटवय]ी|के|जे|ए|आई|आर|ए[फचलमनस]|यू|ओ|\p{sc=Latn})$/u;

/** A word as the punctuation model reads it, and the mark after it. */
export type Marked = { readonly token: string; readonly mark: Mark };

/** The lines of the test fifth are for measuring punctuation, and no model learns from them. */
export function runningText(data: string, split: 'train' | 'test'): string[] {
  const lines = FILES.flatMap((file) => readDataLines(data, `${RUNNING_TEXT}/${file}.txt.gz`));
  return lines.filter((line) => inTestFifth(line) === (split === 'test'));
}

function markIn(gap: string, word: string): Mark {
  if (gap.includes('?')) return '?';
  if (/[।॥|!]/.test(gap) || (/(?<!\.)\.(?!\.)/.test(gap) && !SHORT_FORM.test(word))) return '।';
  return gap.includes(',') ? ',' : '';
}

/** The words of a line's finished sentences. A headline, which ends in no mark, gives none. */
export function markedWords(line: string): Marked[] {
  const words = [
    ...normalize(line).matchAll(/(\d+(?:[.,:]\d+)+|[\p{L}\p{M}\p{N}\u200c\u200d]+)([^\p{L}\p{M}\p{N}]*)/gu),
  ];
  const marked = words.map(([, word, gap]) => ({ token: punctuationToken(word!), mark: markIn(gap!, word!) }));
  return marked.slice(0, marked.findLastIndex(({ mark }) => mark === '।' || mark === '?') + 1);
}
