import { join } from 'node:path';
import { openModelFolder } from '@bolchal/runtime';
import { normalize, normalizeMapped, scriptOf, spanOf, tokens, WordMemory, type Token } from '@bolchal/text';
import { OTHER, settingsSchema, type ScriptSettings, type Settings } from './settings';
import { wordForm, softmax, visitFeatures } from './word-features';

/** A word, and how well its letters fit each language, in the order of `WordModel.codes`; the fits add up to 1. */
export type ReadWord = {
  readonly form: string;
  readonly script: string;
  readonly isCapitalized: boolean;
  /** How many words it counts for: more than one in a script without spaces. */
  readonly weight: number;
  readonly fits: Float64Array;
};

const UNSPACED_SCRIPTS = new Set(['Hani', 'Hira', 'Kana', 'Thai']);
const LETTERS_IN_UNSPACED_WORD = 2;

function classify(form: string, { classes, bits, scale }: ScriptSettings, weights: Int8Array): Float64Array {
  const width = classes.length;
  const scores = new Float64Array(width);
  visitFeatures(form, bits, (bucket) => {
    for (let column = 0, cell = bucket * width; column < width; column++, cell++) scores[column]! += weights[cell]!;
  });
  return softmax(scores, scale);
}

/** Links, handles, hashtags, numbers and emoji belong to no language. */
export const hasLanguage = (token: Token): boolean => token.kind === 'word';

/** The tokens that are not punctuation. They are found in the repaired text, and point into the caller's. */
export function wordTokens(text: string): Token[] {
  const repaired = normalizeMapped(text);
  const all = tokens(repaired.text).filter(({ kind }) => kind !== 'punctuation');
  if (repaired.text === text) return all;
  return all.map((token) => {
    const { start, end } = repaired.original(token);
    return { ...spanOf(text, start, end), kind: token.kind };
  });
}

/** A linear classifier of single words for each script, over hashed character n-grams. */
export class WordModel {
  readonly codes: readonly string[];
  private readonly remembered = new WordMemory<ReadWord>();
  private readonly columnCodes: ReadonlyMap<string, readonly number[]>;

  constructor(
    readonly settings: Settings,
    private readonly weights: ReadonlyMap<string, Int8Array>,
  ) {
    this.codes = Object.keys(settings.priors);
    this.columnCodes = new Map(
      Object.entries(settings.scripts).map(([script, { classes }]) => [
        script,
        classes.map((code) => this.codes.indexOf(code)),
      ]),
    );
  }

  read(word: string): ReadWord {
    return this.remembered.recall(word, (own) => this.readAnew(normalize(own)));
  }

  private readAnew(word: string): ReadWord {
    const form = wordForm(word);
    const script = scriptOf(form);
    const fits = new Float64Array(this.codes.length);
    const weights = this.weights.get(script);
    const columnCodes = this.columnCodes.get(script) ?? [this.codes.indexOf(OTHER)];
    const byClass = weights ? classify(form, this.settings.scripts[script]!, weights) : [1];
    columnCodes.forEach((code, column) => (fits[code]! += byClass[column]!));
    const weight = UNSPACED_SCRIPTS.has(script) ? Math.ceil(form.length / LETTERS_IN_UNSPACED_WORD) : 1;
    return { form, script, fits, weight, isCapitalized: /^[A-Z]/.test(word) };
  }

  readTokens(all: readonly Token[]): ReadWord[] {
    return all.filter(hasLanguage).map((token) => this.read(token.text));
  }

  readText(text: string): ReadWord[] {
    return this.readTokens(wordTokens(text));
  }
}

export async function readWordModel(modelsFolder: string): Promise<WordModel> {
  const folder = await openModelFolder(join(modelsFolder, 'language'), settingsSchema);
  const weights = new Map<string, Int8Array>();
  for (const [script, { classes }] of Object.entries(folder.settings.scripts)) {
    if (classes.length === 1) continue;
    const bytes = await folder.read(`${script}.bin`);
    weights.set(script, new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length));
  }
  return new WordModel(folder.settings, weights);
}
