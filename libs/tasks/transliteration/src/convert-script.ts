import Sanscript from '@indic-transliteration/sanscript';
import { INDIC_SCRIPTS, SCHOLARLY_SCHEMES, type Mend, type ScriptTable } from './script-tables';

export type Scheme = keyof typeof INDIC_SCRIPTS | keyof typeof SCHOLARLY_SCHEMES;
export const SCHEMES: Readonly<Record<Scheme, ScriptTable>> = { ...INDIC_SCRIPTS, ...SCHOLARLY_SCHEMES };

// Sanscript knows a letter with a nukta only as one code point, which NFC takes apart.
const PRECOMPOSED = new Map(
  [...'\u0958\u0959\u095a\u095b\u095c\u095d\u095e\u095f'].map((one) => [one.normalize(), one]),
);

function mend(text: string, mends: readonly Mend[] = []): string {
  return mends.reduce((rest, [wrong, right]) => rest.replace(wrong, right), text);
}

function read(word: string, { sanscript, beforeReading, afterReading }: ScriptTable): string {
  if (sanscript === 'devanagari') return word;
  return mend(Sanscript.t(mend(word, beforeReading), sanscript, 'devanagari'), afterReading).normalize();
}

function write(devanagari: string, to: Scheme): string {
  const { sanscript, beforeWriting, afterWriting } = SCHEMES[to];
  if (sanscript === 'devanagari') return devanagari;
  const writable = mend(devanagari, beforeWriting).replace(/.\u093c/g, (letter) => {
    const one = PRECOMPOSED.get(letter) ?? letter;
    if (to in INDIC_SCRIPTS) return letter;
    return /[\u0900-\u097f]/.test(Sanscript.t(one, 'devanagari', sanscript)) ? letter[0]! : one;
  });
  return mend(Sanscript.t(writable, 'devanagari', sanscript), afterWriting).normalize();
}

/** Rewrites one normalized word letter for letter, between Indic scripts and scholarly romanizations. */
export function convertScript(word: string, from: Scheme, to: Scheme): string {
  if (from === to) return word;
  return write(read(word.replace(/[\u200c\u200d]/g, ''), SCHEMES[from]), to);
}
