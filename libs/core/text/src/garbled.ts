/* eslint-disable no-control-regex -- control codes are what a broken font map gives */
const LEAST_WORDS = 20;
/** A word that starts with a vowel sign, has two in a row, or has a Latin letter or a stray sign among Indic ones. */
const BROKEN_INDIC = /^\p{M}|[\u093e-\u094c]{2}|[\u0900-\u0963][A-Za-z+=\\]|[A-Za-z_\\][\u0900-\u0963]/u;
/** What Kruti Dev and its kin look like without their font: "U;k;ky;", "fnuk afdr", "vihykFkhZ". */
const LEGACY_FONT = /[a-z][;\][{}~|][A-Za-z]|^[;,][a-z]|[a-z][A-Z](?:[a-z]?$|[hk])|kk|^[b-df-hj-np-tv-z]{2,4}$/;
const UNMAPPED = /[\ufffd\p{Co}\0-\x08]/u;
const MOST_BROKEN = { indic: 0.12, legacy: 0.35, unmapped: 0.2 };

/** Whether a text was taken from a font that does not map its shapes to their letters. */
export function isGarbled(text: string): boolean {
  const words = text.split(/\s+/).filter((word) => /[\p{L}\p{M}\p{Co}\ufffd\0-\x08]/u.test(word));
  const share = (pattern: RegExp): number => words.filter((word) => pattern.test(word)).length / words.length;
  if (words.length < LEAST_WORDS) return false;
  return (
    share(BROKEN_INDIC) > MOST_BROKEN.indic ||
    share(UNMAPPED) > MOST_BROKEN.unmapped ||
    // Hurried Hinglish drops its vowels too, but has no semicolons inside words.
    (share(LEGACY_FONT) > MOST_BROKEN.legacy && share(/[A-Za-z][;\]]|;[a-z]/) > 0.03)
  );
}
