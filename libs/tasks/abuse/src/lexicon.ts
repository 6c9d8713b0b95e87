import { normalize, WORD_PATTERN, type Range } from '@bolchal/text';

const WORD = new RegExp(String.raw`${WORD_PATTERN}|\p{Extended_Pictographic}`, 'gu');

const comparable = (word: string): string =>
  /^[a-z]+$/i.test(word)
    ? word.toLowerCase()
    : normalize(word, { nuktas: true, nasals: true })
        .toLowerCase()
        .replace(/[\u200c\u200d]/g, '');
export const comparableForms = (text: string): string[] => (normalize(text).match(WORD) ?? []).map(comparable);
const squeezed = (form: string): string => form.replace(/(.)\1+/gu, '$1');

/** One place in a disguised word: a letter among some, or from one to `mostLetters` of any. */
export type Blank = { readonly oneOf: string } | { readonly mostLetters: number };

function fills(word: string, blanks: readonly Blank[], at = 0, next = 0): boolean {
  const blank = blanks[next];
  if (!blank || word.length - at < blanks.length - next) return !blank && at === word.length;
  if ('oneOf' in blank) return blank.oneOf.includes(word[at]!) && fills(word, blanks, at + 1, next + 1);
  for (let letters = 1; letters <= blank.mostLetters; letters++)
    if (fills(word, blanks, at + letters, next + 1)) return true;
  return false;
}

/** Words and phrases that match only as whole words, so that "Harshit" holds none of them. */
export class Lexicon {
  private readonly phrases = new Map<string, string[][]>();
  /** The entries' words, but for the short ones of phrases, by their letters without repeats. */
  private readonly singles = new Map<string, string>();

  /** Every beginning of a key of `singles`. */
  private readonly beginnings = new Set<string>();
  private readonly singlesByInitial = new Map<string, string[]>();

  constructor(entries: readonly string[]) {
    for (const forms of entries.map(comparableForms)) {
      this.phrases.set(forms[0]!, [...(this.phrases.get(forms[0]!) ?? []), forms]);
      for (const form of forms.filter(({ length }) => forms.length === 1 || length > 3)) {
        this.addSingle(form);
      }
    }
  }

  private addSingle(form: string): void {
    const key = squeezed(form);
    if (this.singles.has(key)) return;
    this.singles.set(key, form);
    for (let length = 1; length <= key.length; length++) this.beginnings.add(key.slice(0, length));
    if (!this.singlesByInitial.has(form[0]!)) this.singlesByInitial.set(form[0]!, []);
    this.singlesByInitial.get(form[0]!)!.push(form);
  }

  find(text: string): Range[] {
    if (!this.phrases.size) return [];
    const words = [...text.matchAll(WORD)];
    const forms = words.map(([word]) => comparable(word));
    return forms.flatMap((form, at) => {
      const fitting = this.phrases.get(form)?.filter((phrase) => phrase.every((own, next) => own === forms[at + next]));
      if (!fitting?.length) return [];
      const last = words[at + Math.max(...fitting.map(({ length }) => length)) - 1]!;
      return { start: words[at]!.index, end: last.index + last[0].length };
    });
  }

  /** The entry that a word is, however often its letters repeat. Only for words that are plainly disguised. */
  stretchedAs(word: string): string | undefined {
    return this.singles.get(squeezed(comparable(word)));
  }

  /** The entry that the most of `letters` in a row spell, if they are at least `shortest` characters long. */
  longestAmong(letters: readonly string[], shortest: number): (Range & { entry: string }) | undefined {
    const forms = letters.map(comparable);
    let best: (Range & { entry: string }) | undefined;
    for (let start = 0; start < forms.length; start++) {
      let key = '';
      let length = 0;
      for (let end = start + 1; end <= forms.length; end++) {
        for (const letter of forms[end - 1]!) if (!key.endsWith(letter)) key += letter;
        if (!this.beginnings.has(key)) break;
        length += letters[end - 1]!.length;
        const entry = length >= shortest && this.singles.get(key);
        if (entry && end - start > (best ? best.end - best.start : 1)) best = { start, end, entry };
      }
    }
    return best;
  }

  /** The first entry that fills the blanks. A word never begins with a wildcard. */
  fitting(blanks: readonly Blank[]): string | undefined {
    const initials = blanks[0] && 'oneOf' in blanks[0] ? [...blanks[0].oneOf] : [];
    return initials.flatMap(
      (initial) => this.singlesByInitial.get(initial)?.find((word) => fills(word, blanks)) ?? [],
    )[0];
  }
}
