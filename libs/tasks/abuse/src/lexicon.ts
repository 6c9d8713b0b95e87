import { normalize, type Range } from '@bolchal/text';

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*|\p{Extended_Pictographic}/gu;

const formOf = (word: string): string =>
  /^[a-z]+$/i.test(word) ? word.toLowerCase() : normalize(word, { nuktas: true, nasals: true }).toLowerCase();
export const formsOf = (text: string): string[] => (normalize(text).match(WORD) ?? []).map(formOf);
const squeezed = (form: string): string => form.replace(/(.)\1+/gu, '$1');

/** Words and phrases that match only as whole words, so that "Harshit" holds none of them. */
export class Lexicon {
  private readonly phrases = new Map<string, string[][]>();
  /** The entries' words, but for the short ones of phrases, by their letters without repeats. */
  private readonly singles = new Map<string, string>();

  constructor(entries: readonly string[]) {
    for (const forms of entries.map(formsOf)) {
      this.phrases.set(forms[0]!, [...(this.phrases.get(forms[0]!) ?? []), forms]);
      for (const form of forms.filter(({ length }) => forms.length === 1 || length > 3)) {
        if (!this.singles.has(squeezed(form))) this.singles.set(squeezed(form), form);
      }
    }
  }

  find(text: string): Range[] {
    if (!this.phrases.size) return [];
    const words = [...text.matchAll(WORD)];
    const forms = words.map(([word]) => formOf(word));
    return forms.flatMap((form, at) => {
      const fitting = this.phrases.get(form)?.filter((phrase) => phrase.every((own, next) => own === forms[at + next]));
      if (!fitting?.length) return [];
      const last = words[at + Math.max(...fitting.map(({ length }) => length)) - 1]!;
      return { start: words[at]!.index, end: last.index + last[0].length };
    });
  }

  /** The entry that a word is, however often its letters repeat. Only for words that are plainly disguised. */
  stretchedAs(word: string): string | undefined {
    return this.singles.get(squeezed(formOf(word)));
  }

  fitting(pattern: RegExp): string | undefined {
    for (const word of this.singles.values()) if (pattern.test(word)) return word;
    return undefined;
  }
}
