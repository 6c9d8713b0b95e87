import { shippedModels } from '@bolchal/runtime';
import { foldSpelling, normalize, oneOf, stem, TEXT_LANGUAGES, WordMemory, type Span, type Token } from '@bolchal/text';
import { wordLanguages } from './code-mixing';
import { readTaggerWeights, Tagger, type PartOfSpeech, type WordScores } from './part-of-speech';
import { OTHER } from './settings';
import { textProbabilities } from './text-probabilities';
import { hasLanguage, readWordModel, wordTokens, type ReadWord, type WordModel } from './word-model';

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
  /** Whether a model of these languages should answer for the text. A tag such as `mr-Deva` holds for one script. */
  mayBeIn(tags: readonly string[]): boolean;
  identify(): LanguageResult;
  words(): Word[];
};

/** A text's language, and that of each of its words. */
type Judgement = { readonly code: string; readonly score: number; readonly languages: readonly string[] };

const UNDETERMINED = 'und';
const MOST_DESCRIBED_WORDS = 10_000;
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

/** All that is known of a word of one language, wherever it stands. */
type Described = Pick<Word, 'text' | 'language' | 'normal' | 'stem'> & { readonly scores: WordScores };

function describeWord(text: string, language: string, tagger: Tagger): Described {
  const repaired = normalize(text);
  const isHinglish = language === 'hi' && /^[a-z]+$/i.test(repaired);
  const normal = isHinglish ? foldSpelling(repaired) : language === UNDETERMINED ? repaired : repaired.toLowerCase();
  const hasStems = TEXT_LANGUAGES.some((code) => code === language);
  return { text, language, normal, stem: hasStems ? stem(normal, language) : normal, scores: tagger.score(normal) };
}

// Short, misspelt reviews look like many languages, so a text is refused only when it is clearly in another.
const LEAST_COVERED_PROBABILITY = 0.1;
const ARABIC_LETTER = /\p{sc=Arab}/u;

/** Names the language of whole texts and of each word, in native scripts and in Latin letters. */
export class LanguageIdentifier {
  /** The codes that `identify` can give, besides `und`. */
  readonly languages: readonly string[];
  private readonly described = new Map<string, WordMemory<Described>>();

  constructor(
    private readonly model: WordModel,
    private readonly tagger: Tagger,
  ) {
    this.languages = model.codes.filter((code) => code !== OTHER);
  }

  read(text: string): TextLanguage {
    const all = wordTokens(text);
    const words = this.model.readTokens(all);
    const probabilities = textProbabilities(words, this.model);
    let judgement: Judgement | undefined;
    const judged = (): Judgement => (judgement ??= this.judge(words, probabilities));
    const probability = (code: string): number => probabilities[this.model.codes.indexOf(code)] ?? 0;
    return {
      mayBeIn(tags) {
        const codes = tags.flatMap((tag) => {
          const [code, script] = tag.split('-');
          return !script || words.some((word) => word.script === script) ? code! : [];
        });
        // In Latin letters, Urdu and Hindi are one language.
        const languages = new Set(ARABIC_LETTER.test(text) || !codes.includes('hi') ? codes : [...codes, 'ur']);
        return [...languages].reduce((total, code) => total + probability(code), 0) >= LEAST_COVERED_PROBABILITY;
      },
      identify: () => this.describe(words, judged()),
      words: () => this.describeWords(all, judged().languages),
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

  private describe(words: readonly ReadWord[], { code, score, languages }: Judgement): LanguageResult {
    const shares = weightShares(words, languages);
    const own = words.filter((_, index) => languages[index] === code);
    const mixed = Object.values(shares).filter((share) => share >= LEAST_MIXED_SHARE);
    return { code, script: mainScript(own.length ? own : words), score, codeMixed: mixed.length > 1, shares };
  }

  /** Each word with its language and forms. A caller who knows which language is mixed with English may name it. */
  words(text: string, language?: string): Word[] {
    if (language !== undefined) oneOf('language', language, this.languages);
    if (!language || language === 'en') return this.read(text).words();
    const all = wordTokens(text);
    return this.describeWords(all, this.label(this.model.readTokens(all), language));
  }

  /** `languages` has one code for each token that has a language. */
  private describeWords(all: readonly Token[], languages: readonly string[]): Word[] {
    let next = 0;
    const words = all.map((token) =>
      this.describeWord(token.text, hasLanguage(token) ? languages[next++]! : UNDETERMINED),
    );
    const tags = this.tagger.tag(words);
    return all.map(({ text, start, end }, index) => {
      const { language, normal, stem } = words[index]!;
      return { text, start, end, language, normal, stem, pos: tags[index]! };
    });
  }

  private describeWord(text: string, language: string): Described {
    if (!this.described.has(language)) this.described.set(language, new WordMemory(MOST_DESCRIBED_WORDS));
    return this.described.get(language)!.recall(text, (word) => describeWord(word, language, this.tagger));
  }

  private judge(words: readonly ReadWord[], probabilities: ArrayLike<number>): Judgement {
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
  return new LanguageIdentifier(await readWordModel(modelsFolder), new Tagger(await readTaggerWeights(modelsFolder)));
}
