import { normalize } from '@bolchal/text';

/** A typed word as the models read it: plain lower-case letters, a stretched one only doubled. */
export function latinForm(word: string): string {
  return word
    .replace(/\P{ASCII}/gu, (letter) => letter.normalize('NFKD'))
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’.]/gu, '')
    .replace(/(.)\1{2,}/g, '$1$1');
}

/** A native word as the models read it: repaired, without joiners or the optional vowel marks of Urdu. */
export function nativeForm(word: string): string {
  return normalize(word)
    .replace(/[\u200c\u200d\u064b-\u0652'’]/g, '')
    .replace(/[\u064a\u0649]/g, '\u06cc')
    .replace(/\u0643/g, '\u06a9');
}
