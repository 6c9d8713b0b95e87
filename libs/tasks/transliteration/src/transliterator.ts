import { join } from 'node:path';
import { loadLanguageIdentifier, type LanguageIdentifier } from '@bolchal/language';
import { newPace, shippedModels, type Pace } from '@bolchal/runtime';
import { BolchalError, normalize, oneOf, scriptOf, SCRIPTS, unstyle } from '@bolchal/text';
import { chooseInContext, MOST_CANDIDATES } from './context';
import { convertMarks } from './convert-marks';
import { convertScript, SCHEMES, type Scheme } from './convert-script';
import type { LanguageModel } from './language-model';
import { ENGLISH, ModelShelf } from './model-shelf';
import { splitPieces, rewrite, type Piece } from './pieces';
import { SCHOLARLY_SCHEMES } from './script-tables';
import { spellLatin, spellNative } from './spell-word';
import { nearWords } from './suggest';
import { latinForm, nativeForm } from './word-forms';
import type { Candidate } from './word-ranker';

/** What `to` and `from` may be, in any letter case: an ISO 15924 script, or a scholarly romanization. */
export const TARGETS: readonly string[] = [...SCRIPTS, ...Object.keys(SCHOLARLY_SCHEMES)];

export type TransliterateOptions = {
  /** One of `TARGETS`. `Latn` is the Latin that people type. */
  readonly to: string;
  /** The language of the text. By default it is the likeliest one for the script. */
  readonly language?: string;
  /** Rewrite only this script; needed to read Latin letters as `iso`, `iast` or `itrans`. */
  readonly from?: string;
  /** Leave English words in Latin letters. */
  readonly keepEnglish?: boolean;
};

export type WordOptions = { readonly language?: string; readonly count?: number };

const DEFAULT_COUNT = 5;
const LONGEST_CLAUSE = 500;

const isScheme = (name: string): name is Scheme => Object.hasOwn(SCHEMES, name);

function targetNamed(name: string): string {
  return oneOf('script', TARGETS.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name, TARGETS);
}

function checkedCount(count = DEFAULT_COUNT): number {
  if (Number.isInteger(count) && count > 0) return count;
  throw new BolchalError('invalid_input', `The count of spellings is ${count}. Give a whole number from 1 up.`);
}

/** A word's best few spellings in the other script. */
async function bestSpellings(
  word: string,
  model: LanguageModel,
  spell: typeof spellNative,
  pace: Pace,
): Promise<readonly Candidate[]> {
  return model.recent.get(word) ?? model.recent.keep(word, (await spell(word, model, pace)).slice(0, MOST_CANDIDATES));
}

/** Moves text between Latin letters and the Indic scripts, and among those scripts. */
export class Transliterator {
  private identifier: LanguageIdentifier | undefined;

  constructor(
    private readonly shelf: ModelShelf,
    private readonly modelsFolder: string,
  ) {}

  get languages(): readonly string[] {
    return this.shelf.languages;
  }

  /** The ISO 15924 code of the script that a language is written in. */
  scriptOf(language: string): string {
    return this.shelf.scriptOf(this.shelf.check(language));
  }

  async transliterate(styled: string, options: TransliterateOptions): Promise<string> {
    const text = unstyle(styled);
    const to = targetNamed(options.to);
    const from = options.from === undefined ? undefined : targetNamed(options.from);
    const { language, keepEnglish } = options;
    if (language !== undefined) this.shelf.check(language);
    if (from && from in SCHOLARLY_SCHEMES) return this.fromScholarly(text, from as Scheme, to, language);

    const pace = newPace();
    const isWanted = ({ script }: Piece): boolean =>
      script !== to && TARGETS.includes(script) && (!from || script === from);
    const all = splitPieces(text).filter(isWanted);
    const typedLanguage = language ?? this.shelf.languageForScript(to) ?? this.languages[0]!;
    // Latin letters beside a scholarly romanization are already as Latin as they can be.
    const readsLatin = from === 'Latn' || !(to in SCHOLARLY_SCHEMES) || all.every(({ script }) => script === 'Latn');
    const english = keepEnglish ? await this.englishStarts(text, typedLanguage) : new Set();
    const typed = readsLatin ? all.filter(({ script, start }) => script === 'Latn' && !english.has(start)) : [];
    const spelt = await this.fromLatin(typed, typedLanguage, !/[a-z]/.test(text) && typed.length > 1, pace);
    const natives = new Map(typed.map((piece, index) => [piece, spelt[index]!]));

    const written: string[] = [];
    const converted = new Map<string, string>();
    for (const piece of all) {
      const word = natives.get(piece) ?? piece.text;
      if (!converted.has(word)) converted.set(word, await this.fromNative(word, to, language, pace));
      written.push(converted.get(word)!);
    }
    return rewrite(text, all, written, (gap) => convertMarks(gap, to, from));
  }

  /** The spellings of one word in the other script, best first: native for Latin letters, Latin for native ones. */
  async candidates(styled: string, { language = this.languages[0]!, count }: WordOptions = {}): Promise<string[]> {
    const word = unstyle(styled);
    const most = checkedCount(count);
    const model = await this.shelf.model(language);
    const pieces = splitPieces(word);
    const last = pieces.at(-1);
    if (!last || (last.script !== 'Latn' && last.script !== model.settings.script)) return word.trim() ? [word] : [];
    const isTyped = last.script === 'Latn';
    const head = await this.transliterate(word.slice(0, last.start), {
      to: isTyped ? model.settings.script : 'Latn',
      language,
    });
    const ranked = await (isTyped ? spellNative : spellLatin)(last.text, model, newPace());
    return ranked.slice(0, most).map(({ text }) => head + text + word.slice(last.end));
  }

  /** Known words that a misspelt one may stand for, best first. A Latin word is English only with `language: 'en'`. */
  async suggestions(styled: string, { language, count }: WordOptions = {}): Promise<string[]> {
    const word = unstyle(styled);
    const most = checkedCount(count);
    if (language === ENGLISH) return nearWords(latinForm(word), await this.shelf.english()).slice(0, most);
    const model = await this.shelf.model(
      language ?? this.shelf.languageForScript(scriptOf(word)) ?? this.languages[0]!,
    );
    if (scriptOf(word) !== 'Latn') return nearWords(nativeForm(word), model.vocabulary).slice(0, most);
    const pace = newPace();
    const meant = (await spellNative(word, model, pace)).filter(({ text }) => model.vocabulary.numberOf(text) >= 0);
    const usual = new Set<string>();
    for (const { text } of meant) if (usual.size < most) usual.add((await spellLatin(text, model, pace))[0]!.text);
    return [...usual];
  }

  /** The share of running text that a word makes up, or 0. A Latin word counts as English or as typed Hindi. */
  async frequency(word: string): Promise<number> {
    const language = this.shelf.languageForScript(scriptOf(word));
    const { vocabulary, typed } = await this.shelf.model(language ?? this.languages[0]!);
    if (language) return vocabulary.probabilityOf(nativeForm(word));
    return Math.max(...[await this.shelf.english(), typed].map((each) => each?.probabilityOf(latinForm(word)) ?? 0));
  }

  private async englishStarts(text: string, language: string): Promise<Set<number>> {
    this.identifier ??= await loadLanguageIdentifier(this.modelsFolder);
    const words = this.identifier.words(text, language);
    return new Set(words.filter((word) => word.language === ENGLISH).map(({ start }) => start));
  }

  /** The native spelling of each typed word. In a text that is all capitals, they do not mark acronyms. */
  private async fromLatin(
    typed: readonly Piece[],
    language: string,
    isShouted: boolean,
    pace: Pace,
  ): Promise<string[]> {
    if (!typed.length) return [];
    const model = await this.shelf.model(language);
    const clauses: (readonly Candidate[])[][] = [];
    for (const { text, followsWord } of typed) {
      const word = isShouted || !/^[A-Z.]+$/.test(text) ? text.toLowerCase() : text;
      if (!followsWord || (clauses.at(-1)?.length ?? Infinity) >= LONGEST_CLAUSE) clauses.push([]);
      clauses.at(-1)!.push(await bestSpellings(word, model, spellNative, pace));
    }
    const chosen: string[] = [];
    for (const clause of clauses) {
      await pace();
      chosen.push(...(model.context ? chooseInContext(clause, model.context) : clause.map(([best]) => best!.text)));
    }
    return chosen;
  }

  private async fromNative(word: string, to: string, preferred: string | undefined, pace: Pace): Promise<string> {
    const script = scriptOf(word);
    if (script === to || script === 'Latn') return word;
    await pace();
    if (isScheme(script) && isScheme(to)) return convertScript(normalize(word), script, to);
    const language = this.shelf.languageForScript(script, preferred);
    if (!language) return word;
    const [latin] = await bestSpellings(word, await this.shelf.model(language), spellLatin, pace);
    if (to === 'Latn') return latin!.text;
    // Urdu leaves out vowels, so no table joins it to the Indic scripts: the way leads through the sounds.
    const model = await this.shelf.model(this.shelf.languageForScript(to) ?? this.languages[0]!);
    const [native] = await spellNative(latin!.text, model, pace);
    return scriptOf(native!.text) === model.settings.script ? this.fromNative(native!.text, to, undefined, pace) : word;
  }

  /** These schemes write letters with punctuation (ITRANS: hU.N), so only spaces part their words. */
  private async fromScholarly(text: string, from: Scheme, to: string, language?: string): Promise<string> {
    const pace = newPace();
    const parts = text.normalize().split(/(\s+)/);
    for (const [index, part] of parts.entries()) {
      await pace();
      if (/^[@#]|@|##|:\/\/|^www\./.test(part)) continue;
      const readable = from === 'itrans' ? part : part.toLowerCase();
      parts[index] = readable.replace(/\D+/g, (letters) => convertScript(letters, from, isScheme(to) ? to : 'Deva'));
    }
    return isScheme(to) ? parts.join('') : this.transliterate(parts.join(''), { to, language, from: 'Deva' });
  }
}

export async function loadTransliterator(modelsFolder: string = shippedModels): Promise<Transliterator> {
  return new Transliterator(await ModelShelf.open(join(modelsFolder, 'transliteration')), modelsFolder);
}
