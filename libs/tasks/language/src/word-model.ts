import { join } from 'node:path';
import { openModelFolder } from '@bolchal/runtime';
import { normalize, scriptOf, tokens, WordMemory, type Token } from '@bolchal/text';
import { OTHER, settingsSchema, type ScriptSettings, type Settings } from './settings';
import { formOf, softmax, visitFeatures } from './word-features';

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

  /** Reads one normalized word. */
  read(word: string): ReadWord {
    return this.remembered.get(word) ?? this.remembered.keep(word, this.readAnew(word));
  }

  private readAnew(word: string): ReadWord {
    // Social media's bold and italic letters are symbols with Latin compatibility forms.
    const plain = word.replace(/[\u{1d400}-\u{1d7ff}\uff21-\uff5a]/gu, (letter) => letter.normalize('NFKC'));
    const form = formOf(plain);
    const script = scriptOf(form);
    const fits = new Float64Array(this.codes.length);
    const weights = this.weights.get(script);
    const columnCodes = this.columnCodes.get(script) ?? [this.codes.indexOf(OTHER)];
    const byClass = weights ? classify(form, this.settings.scripts[script]!, weights) : [1];
    columnCodes.forEach((code, column) => (fits[code]! += byClass[column]!));
    const weight = UNSPACED_SCRIPTS.has(script) ? Math.ceil(form.length / LETTERS_IN_UNSPACED_WORD) : 1;
    return { form, script, fits, weight, isCapitalized: /^[A-Z]/.test(plain) };
  }

  readText(text: string): ReadWord[] {
    return tokens(normalize(text))
      .filter(hasLanguage)
      .map((token) => this.read(token.text));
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
