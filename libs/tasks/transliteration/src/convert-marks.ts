import { normalize, SCRIPTS, tokens } from '@bolchal/text';
import { rewrite } from './pieces';

const NATIVE_MARK = /[\u0600-\u06ff\u0964-\u0d7f]/g;
const PLAIN_MARKS: Readonly<Record<string, string>> = { '।': '.', '॥': '.', '۔': '.', '،': ',', '؟': '?', '؛': ';' };
const SCRIPTS_WITH_DANDA = new Set(['Deva', 'Beng', 'Guru', 'Orya']);
const PATTERNS = new Map<string, RegExp>(SCRIPTS.map((code) => [code, new RegExp(`\\p{scx=${code}}`, 'u')]));

function belongsTo(mark: string, script: string): boolean {
  return /[।॥]/.test(mark) ? SCRIPTS_WITH_DANDA.has(script) : (PATTERNS.get(script)?.test(mark) ?? false);
}

/** Writes in ASCII the digits and sentence marks that `to` lacks, but not those inside a link or a hashtag. */
export function convertMarks(text: string, to: string, from?: string): string {
  if (text.search(NATIVE_MARK) < 0) return text;
  const convert = (mark: string): string =>
    belongsTo(mark, to) || (from && !belongsTo(mark, from))
      ? mark
      : (PLAIN_MARKS[mark] ?? normalize(mark, { digits: true }));
  const marks = tokens(text).filter(({ kind }) => kind === 'number' || kind === 'punctuation');
  const written = marks.map((token) => token.text.replace(NATIVE_MARK, convert));
  return rewrite(text, marks, written, (rest) => rest);
}
