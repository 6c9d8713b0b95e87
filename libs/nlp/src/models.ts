import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { AspectModel, Categorizer, categoriesSchema, DEFAULT_CATEGORIES, type Categories } from '@bolchal/aspects';
import { classifierSettings, Encoder, openEmbedder, TextClassifier } from '@bolchal/encoder';
import { blendTaggers, openBilstmTagger, openTransformerTagger, type Tagger, type TaggerName } from '@bolchal/entities';
import { loadLanguageIdentifier } from '@bolchal/language';
import { lazily, openModelFolder, shippedModels, type Inference } from '@bolchal/runtime';
import { SentimentModel } from '@bolchal/sentiment';
import { BolchalError } from '@bolchal/text';
import { loadTransliterator } from '@bolchal/transliteration';
import { z } from 'zod';

const MODEL_NAMES = [
  'trunk',
  'sentiment',
  'aspects',
  'entities',
  'entities-bilstm',
  'embeddings',
  'railway-intents',
  'language',
  'transliteration',
  'speech-hi',
];

/** The models of one instance. Those that the user's folder holds replace the shipped ones. */
export class Models {
  readonly identifier = lazily(() => loadLanguageIdentifier(this.homeOf('language')));
  readonly transliterator = lazily(() => loadTransliterator(this.homeOf('transliteration')));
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
  readonly embedder = lazily(async () => openEmbedder(this.pathOf('embeddings'), await this.encoder()));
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
  private readonly categorizers = new WeakMap<Categories, Categorizer>();
  private readonly folder: string;

  constructor(
    private readonly inference: Inference,
    folder = shippedModels,
  ) {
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
      const categorizer = new Categorizer(data, {
        embed: async (text) => (await this.embedder())(text),
        frequency: async (word) => (await this.transliterator()).frequency(word),
        transliterate: async (text, options) => (await this.transliterator()).transliterate(text, options),
      });
      this.categorizers.set(categories, categorizer);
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
