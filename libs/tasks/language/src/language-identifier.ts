import { shippedModels } from '@bolchal/runtime';
import { foldSpelling, normalize, oneOf, stem, TEXT_LANGUAGES, tokens, type Span } from '@bolchal/text';
import { wordLanguages } from './code-mixing';
import { readTaggerWeights, tagWords, type PartOfSpeech, type TaggerWeights } from './part-of-speech';
import { OTHER } from './settings';
import { textProbabilities } from './text-probabilities';
import { hasLanguage, readWordModel, type ReadWord, type WordModel } from './word-model';

export type LanguageResult = {
  /** ISO 639; `und` when there are no words, when no language is likely enough, or for any other language. */
  readonly code: string;
  /** ISO 15924: the script of most of that language's words; `Zyyy` when there are no words. */
  readonly script: string;
  /** The probability of `code`; 0 for `und`. */
  readonly score: number;
  readonly codeMixed: boolean;
  /** The fraction of the words that is in each language. */
  readonly shares: Readonly<Record<string, number>>;
};

export type Word = Span & {
  readonly language: string;
  readonly normal: string;
  readonly stem: string;
  readonly pos: PartOfSpeech;
};

/** What is known of one text's language. Its words are read once, for all of these. */
export type TextLanguage = {
  /** Whether a model of these languages should answer for the text. */
  mayBeIn(codes: readonly string[]): boolean;
  identify(): LanguageResult;
  words(): Word[];
};

const UNDETERMINED = 'und';
const LEAST_SCORE = 0.4;
// Below this share, a second language is a name or a loanword rather than mixing.
const LEAST_MIXED_SHARE = 0.1;

function weightShares(words: readonly ReadWord[], keys: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  words.forEach((word, index) => counts.set(keys[index]!, (counts.get(keys[index]!) ?? 0) + word.weight));
  const total = words.reduce((sum, word) => sum + word.weight, 0);
  const largestFirst = [...counts].sort((left, right) => right[1] - left[1]);
  return Object.fromEntries(largestFirst.map(([key, count]) => [key, count / total]));
}

function mainScript(words: readonly ReadWord[]): string {
  const scripts = words.map(({ script }) => script);
  return Object.keys(weightShares(words, scripts))[0] ?? 'Zyyy';
}

function describeWord({ text, start, end }: Span, language: string): Omit<Word, 'pos'> {
  const repaired = normalize(text);
  const isHinglish = language === 'hi' && /^[a-z]+$/i.test(repaired);
  const normal = isHinglish ? foldSpelling(repaired) : language === UNDETERMINED ? repaired : repaired.toLowerCase();
  const hasStems = TEXT_LANGUAGES.some((code) => code === language);
  return { text, start, end, language, normal, stem: hasStems ? stem(normal, language) : normal };
}

// Short, misspelt reviews look like many languages, so a text is refused only when it is clearly in another.
const LEAST_COVERED_PROBABILITY = 0.1;
const ARABIC_LETTER = /\p{sc=Arab}/u;

/** Names the language of whole texts and of each word, in native scripts and in Latin letters. */
export class LanguageIdentifier {
  /** The codes that `identify` can give, besides `und`. */
  readonly languages: readonly string[];

  constructor(
    private readonly model: WordModel,
    private readonly tagger: TaggerWeights,
  ) {
    this.languages = model.codes.filter((code) => code !== OTHER);
  }

  read(text: string): TextLanguage {
    const words = this.model.readText(text);
    const probabilities = textProbabilities(words, this.model);
    const probability = (code: string): number => probabilities[this.model.codes.indexOf(code)] ?? 0;
    return {
      mayBeIn(codes) {
        // In Latin letters, Urdu and Hindi are one language.
        const languages = new Set(ARABIC_LETTER.test(text) || !codes.includes('hi') ? codes : [...codes, 'ur']);
        return [...languages].reduce((total, code) => total + probability(code), 0) >= LEAST_COVERED_PROBABILITY;
      },
      identify: () => this.describe(words, probabilities),
      words: () => this.words(text),
    };
  }

  /** The probability of each known language and of `other`. A text with no words gets the priors. */
  probabilities(text: string): Record<string, number> {
    const probabilities = textProbabilities(this.model.readText(text), this.model);
    return Object.fromEntries(this.model.codes.map((code, index) => [code, probabilities[index]!]));
  }

  identify(text: string): LanguageResult {
    return this.read(text).identify();
  }

  private describe(words: readonly ReadWord[], probabilities: ArrayLike<number>): LanguageResult {
    const { code, score, languages } = this.judge(words, probabilities);
    const shares = weightShares(words, languages);
    const own = words.filter((_, index) => languages[index] === code);
    const mixed = Object.values(shares).filter((share) => share >= LEAST_MIXED_SHARE);
    return { code, script: mainScript(own.length ? own : words), score, codeMixed: mixed.length > 1, shares };
  }

  /** Each word with its language and forms. A caller who knows which language is mixed with English may name it. */
  words(text: string, language?: string): Word[] {
    if (language !== undefined) oneOf('language', language, this.languages);
    const all = tokens(text).filter(({ kind }) => kind !== 'punctuation');
    const read = all.filter(hasLanguage).map((token) => this.model.read(normalize(token.text)));
    const languages = language && language !== 'en' ? this.label(read, language) : this.judge(read).languages;
    let next = 0;
    const words = all.map((token) => describeWord(token, hasLanguage(token) ? languages[next++]! : UNDETERMINED));
    const tags = tagWords(words, this.tagger);
    return words.map((word, index) => ({ ...word, pos: tags[index]! }));
  }

  private judge(
    words: readonly ReadWord[],
    probabilities: ArrayLike<number> = textProbabilities(words, this.model),
  ): { code: string; score: number; languages: string[] } {
    const { codes } = this.model;
    const ranked = codes
      .map((code, index) => ({ code, score: probabilities[index]! }))
      .sort((left, right) => right.score - left.score);
    const best = ranked[0]!;
    if (!words.length || best.code === OTHER) {
      return { code: UNDETERMINED, score: 0, languages: words.map(() => UNDETERMINED) };
    }
    // A stray word in an English text says little about its language, so the prior counts once more.
    const { priors } = this.model.settings;
    const plausibility = ({ code, score }: typeof best): number => score * (best.code === 'en' ? priors[code]! : 1);
    const host = ranked
      .filter(({ code }) => code !== 'en' && code !== OTHER)
      .reduce((left, right) => (plausibility(right) > plausibility(left) ? right : left));
    const languages = this.label(words, host.code);
    return best.score < LEAST_SCORE ? { code: UNDETERMINED, score: 0, languages } : { ...best, languages };
  }

  private label(words: readonly ReadWord[], language: string): string[] {
    return wordLanguages(words, language, this.model).map((code) => (code === OTHER ? UNDETERMINED : code));
  }
}

export async function loadLanguageIdentifier(modelsFolder: string = shippedModels): Promise<LanguageIdentifier> {
  return new LanguageIdentifier(await readWordModel(modelsFolder), await readTaggerWeights(modelsFolder));
}
