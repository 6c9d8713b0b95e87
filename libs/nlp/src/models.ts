import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Categorizer, categoriesSchema, DEFAULT_CATEGORIES, type Categories } from '@bolchal/aspects';
import { LabelCheck, ZeroShot } from '@bolchal/classification';
import { Reader } from '@bolchal/commands';
import { Embedder, Encoder, openTextClassifier, type TextClassifier } from '@bolchal/encoder';
import { loadLanguageIdentifier, type LanguageIdentifier } from '@bolchal/language';
import { lazily, shippedModels, type Inference } from '@bolchal/runtime';
import { AnswerCheck } from '@bolchal/search';
import { BolchalError, oneOf } from '@bolchal/text';
import { loadTransliterator, type TransliterateOptions, type Transliterator } from '@bolchal/transliteration';
import { z } from 'zod';

export const RAILWAY_INTENTS = 'railway-intents';

/** The models of one instance, each opened on first use. Those that the user's folder holds replace the shipped ones. */
export class Models {
  readonly identifier: () => Promise<LanguageIdentifier>;
  readonly transliterator: () => Promise<Transliterator>;
  readonly encoder = (): Promise<Encoder> => this.open('trunk', (path) => Encoder.open(path, this.inference));
  readonly embedder = (): Promise<Embedder> => this.onTrunk('embeddings', Embedder.open);
  readonly reader = (): Promise<Reader> => this.onTrunk('reader', Reader.open);
  readonly embed = async (text: string): Promise<number[]> => (await this.embedder()).embed(text);
  readonly frequency = async (word: string): Promise<number> => (await this.transliterator()).frequency(word);
  readonly transliterate = async (text: string, options: TransliterateOptions): Promise<string> =>
    (await this.transliterator()).transliterate(text, options);
  readonly labelCheck = (): Promise<LabelCheck> => this.open('label-check', LabelCheck.open);
  readonly answerCheck = (): Promise<AnswerCheck> =>
    this.onTrunk('answers', async (path, encoder) =>
      AnswerCheck.open(path, { encoder, embedder: await this.embedder(), transliterate: this.transliterate }),
    );
  readonly zeroShot = new ZeroShot(this);
  private readonly openers = new Map<string, () => Promise<unknown>>();
  private readonly categorizers = new WeakMap<Categories, Categorizer>();
  private readonly folder: string;

  /** The models that need no inference process are taken from `sibling`, if there is one. */
  constructor(
    readonly inference: Inference,
    folder = shippedModels,
    sibling?: Models,
  ) {
    this.identifier = sibling?.identifier ?? lazily(() => loadLanguageIdentifier(this.holder('language')));
    this.transliterator = sibling?.transliterator ?? lazily(() => loadTransliterator(this.holder('transliteration')));
    this.folder = resolve(folder);
    const names = [...readdirSync(shippedModels), RAILWAY_INTENTS];
    if (!names.some((name) => existsSync(join(this.folder, name)))) {
      const remedy = `Give the folder that holds one or more of: ${names.join(', ')}.`;
      throw new BolchalError('bad_model', `There are no models in "${folder}". ${remedy}`);
    }
  }

  /** Opens the model in the folder `name`, once. Each folder has one opener. */
  open<Model>(name: string, opener: (path: string) => Promise<Model>): Promise<Model> {
    return this.once(name, () => opener(this.path(name)));
  }

  /** The same, for a branch of the trunk. */
  onTrunk<Model>(name: string, opener: (path: string, trunk: Encoder) => Promise<Model>): Promise<Model> {
    return this.open(name, async (path) => opener(path, await this.encoder()));
  }

  /** Any branch that labels whole texts, by its folder's name. */
  classifier(name: string): Promise<TextClassifier> {
    return this.once(`classifier ${name}`, async () => {
      const names = new Set([this.folder, shippedModels].flatMap((folder) => readdirSync(folder)));
      return openTextClassifier(this.path(oneOf('model', name, [...names.add(RAILWAY_INTENTS)])), await this.encoder());
    });
  }

  categorizer(categories = DEFAULT_CATEGORIES): Categorizer {
    if (!this.categorizers.has(categories)) {
      const { data, error } = categoriesSchema.safeParse(categories);
      if (error) throw new BolchalError('invalid_input', `The categories have a mistake. ${z.prettifyError(error)}`);
      this.categorizers.set(categories, new Categorizer(data, this));
    }
    return this.categorizers.get(categories)!;
  }

  has(name: string): boolean {
    return existsSync(this.path(name));
  }

  path(name: string): string {
    return join(this.holder(name), name);
  }

  private once<Model>(key: string, open: () => Promise<Model>): Promise<Model> {
    if (!this.openers.has(key)) this.openers.set(key, lazily(open));
    return this.openers.get(key)!() as Promise<Model>;
  }

  private holder(name: string): string {
    return existsSync(join(this.folder, name)) ? this.folder : shippedModels;
  }
}
