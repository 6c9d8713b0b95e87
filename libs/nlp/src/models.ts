import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Moderator } from '@bolchal/abuse';
import { AspectModel, Categorizer, categoriesSchema, DEFAULT_CATEGORIES, type Categories } from '@bolchal/aspects';
import { ZeroShot } from '@bolchal/classification';
import { classifierSettings, Embedder, Encoder, TextClassifier } from '@bolchal/encoder';
import { blendTaggers, openBilstmTagger, openTransformerTagger, type Tagger, type TaggerName } from '@bolchal/entities';
import { loadLanguageIdentifier, type LanguageIdentifier } from '@bolchal/language';
import { lazily, openModelFolder, shippedModels, type Inference } from '@bolchal/runtime';
import { SentimentModel } from '@bolchal/sentiment';
import { BertSum } from '@bolchal/summarization';
import { BolchalError } from '@bolchal/text';
import { loadTransliterator, type TransliterateOptions, type Transliterator } from '@bolchal/transliteration';
import { z } from 'zod';

const MODEL_NAMES = [
  'trunk',
  'sentiment',
  'aspects',
  'entities',
  'entities-bilstm',
  'embeddings',
  'moderation',
  'summaries',
  'railway-intents',
  'language',
  'transliteration',
  'speech-hi',
];

/** The models of one instance. Those that the user's folder holds replace the shipped ones. */
export class Models {
  readonly identifier: () => Promise<LanguageIdentifier>;
  readonly transliterator: () => Promise<Transliterator>;
  readonly encoder = lazily(() => Encoder.open(this.pathOf('trunk'), this.inference));
  readonly sentiment = lazily(async () =>
    SentimentModel.open(this.pathOf('sentiment'), await this.encoder(), await this.identifier()),
  );
  readonly aspects = lazily(async () =>
    AspectModel.open(this.pathOf('aspects'), {
      encoder: await this.encoder(),
      identifier: await this.identifier(),
      sentiment: await this.sentiment(),
    }),
  );
  readonly embedder = lazily(async () => Embedder.open(this.pathOf('embeddings'), await this.encoder()));
  readonly moderator = lazily(async () =>
    Moderator.open(this.pathOf('moderation'), await this.encoder(), await this.identifier()),
  );
  readonly bertSum = lazily(() => BertSum.open(this.pathOf('summaries'), this.encoder, this.inference));
  readonly railwayIntents = lazily(async () =>
    TextClassifier.open(
      await openModelFolder(this.pathOf('railway-intents'), classifierSettings),
      await this.encoder(),
    ),
  );
  readonly taggers: Record<TaggerName, () => Promise<Tagger>> = {
    both: lazily(async () => blendTaggers(await this.taggers.transformer(), await this.taggers.bilstm())),
    transformer: lazily(async () => openTransformerTagger(this.pathOf('entities'), await this.encoder())),
    bilstm: lazily(() => openBilstmTagger(this.pathOf('entities-bilstm'), this.inference)),
  };
  readonly embed = async (text: string): Promise<number[]> => (await this.embedder()).embed(text);
  readonly frequency = async (word: string): Promise<number> => (await this.transliterator()).frequency(word);
  readonly transliterate = async (text: string, options: TransliterateOptions): Promise<string> =>
    (await this.transliterator()).transliterate(text, options);
  readonly zeroShot = new ZeroShot(this);
  private readonly categorizers = new WeakMap<Categories, Categorizer>();
  private readonly folder: string;

  /** The models that need no inference process are taken from `sibling`, if there is one. */
  constructor(
    readonly inference: Inference,
    folder = shippedModels,
    sibling?: Models,
  ) {
    this.identifier = sibling?.identifier ?? lazily(() => loadLanguageIdentifier(this.homeOf('language')));
    this.transliterator = sibling?.transliterator ?? lazily(() => loadTransliterator(this.homeOf('transliteration')));
    this.folder = resolve(folder);
    if (!MODEL_NAMES.some((name) => existsSync(join(this.folder, name)))) {
      const remedy = `Give the folder that holds one or more of: ${MODEL_NAMES.join(', ')}.`;
      throw new BolchalError('bad_model', `There are no models in "${folder}". ${remedy}`);
    }
  }

  categorizer(categories = DEFAULT_CATEGORIES): Categorizer {
    if (!this.categorizers.has(categories)) {
      const { data, error } = categoriesSchema.safeParse(categories);
      if (error) throw new BolchalError('invalid_input', `The categories have a mistake. ${z.prettifyError(error)}`);
      this.categorizers.set(categories, new Categorizer(data, this));
    }
    return this.categorizers.get(categories)!;
  }

  private homeOf(name: string): string {
    return existsSync(join(this.folder, name)) ? this.folder : shippedModels;
  }

  pathOf(name: string): string {
    return join(this.homeOf(name), name);
  }
}
