/** What the rules of this library know about one language. Every entry is in lower case. */
export type LanguageTables = {
  /** Never words of negation or contrast, which change what a sentence says. */
  readonly stopWords: readonly string[];
  /** The first rule that matches a word rewrites it to its stem. */
  readonly stemRules: readonly (readonly [ending: RegExp, replacement: string])[];
  /** Common words in Latin letters, as they are best spelt, the commoner first. */
  readonly spellings: readonly string[];
  /** Abbreviations that never end a sentence. */
  readonly titles: readonly string[];
  /** Abbreviations that end a sentence only before one of `sentenceStarters`. */
  readonly abbreviations: readonly string[];
  /** Words that are abbreviations only before a number: "No. 2". */
  readonly abbreviationsBeforeNumbers: readonly string[];
  readonly sentenceStarters: readonly string[];
  /** Words that hardly ever end a sentence. */
  readonly neverLast: readonly string[];
};

export function list(entries: string): string[] {
  return entries.normalize().trim().split(/\s+/);
}
