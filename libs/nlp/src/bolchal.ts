import { Classifier, type ClassifierModels, type Example, type TrainOptions } from '@bolchal/classification';
import type { Question, Reading } from '@bolchal/commands';
import { encoderWords, type Classification } from '@bolchal/encoder';
import { homeFolder, Inference } from '@bolchal/runtime';
import { KeywordCounter, mentionsIn, SearchIndex, type IndexModels, type Keyword, type Passage } from '@bolchal/search';
import type { LanguageModel } from '@bolchal/sequence';
import { Transcriber, type AudioLimits, type AudioSource, type Heard, type SpeechModel } from '@bolchal/speech';
import type { ListenOptions, TranscribeOptions, Transcript } from '@bolchal/speech';
import { BertSum, checkSummaryOptions, summarize, type Summary, type SummaryOptions } from '@bolchal/summarization';
import { BolchalError } from '@bolchal/text';
import type { WordOptions, TransliterateOptions } from '@bolchal/transliteration';
import type { Analysis, AnalyzeOptions, DefaultTask, Task } from './analysis';
import { analyzer } from './analyze-text';
import { checkText } from './check-text';
import { labelText } from './label-text';
import { Models } from './models';
import { Scheduler, type OneEach, type Scheduling, type Texts } from './scheduler';
import { openModerator } from './tasks/moderation';

export type LoadOptions = Partial<AudioLimits> & {
  /** A folder of your own models, as the training recipes write it. Models that it lacks are the shipped ones. */
  readonly models?: string;
  /** The most inference processes; by default one for each core, up to 16. */
  readonly workers?: number;
  /** The longest text; 50,000 by default. */
  readonly maxCharacters?: number;
  /** The longest text to summarize; 2 million by default. */
  readonly maxDocumentCharacters?: number;
  /** Your own Hindi words and phrases, for the speech decoder to mix with its own. */
  readonly languageModel?: LanguageModel;
  /** Refuses, with the code `busy`, a call that could not finish this soon behind the others. By default calls wait. */
  readonly deadlineSeconds?: number;
  /** Where downloaded models are; by default `BOLCHAL_HOME`, or the platform's data folder. */
  readonly home?: string;
  /** The program for audio formats that need it; by default `BOLCHAL_FFMPEG`, or `ffmpeg` on the path. */
  readonly ffmpeg?: string;
};

type Progress = { readonly onProgress?: (fraction: number) => void };

export const MAX_CHARACTERS = 50_000;
const MAX_DOCUMENT_CHARACTERS = 2_000_000;

export class Bolchal {
  private readonly models: Models;
  /** The same, in processes that give way to the others. */
  private readonly backgroundModels: Models;
  private readonly scheduler: Scheduler;
  private readonly transcriber: Transcriber;
  private readonly maxDocumentCharacters: number;

  constructor(options: LoadOptions) {
    const { models, workers, maxCharacters = MAX_CHARACTERS, deadlineSeconds = Infinity } = options;
    const {
      maxDocumentCharacters = MAX_DOCUMENT_CHARACTERS,
      languageModel,
      maxAudioBytes,
      maxAudioSeconds,
      home = homeFolder(),
      ffmpeg = process.env.BOLCHAL_FFMPEG || undefined,
    } = options;
    const speech = { workers, deadlineSeconds, maxAudioBytes, maxAudioSeconds };
    for (const [name, value] of Object.entries({ ...speech, maxCharacters, maxDocumentCharacters })) {
      if (value !== undefined && !(value > 0)) {
        throw new BolchalError('invalid_input', `"${name}" must be a number above 0, not ${value}.`);
      }
    }
    this.models = new Models(new Inference(workers), models);
    this.backgroundModels = new Models(new Inference(workers, { isBackground: true }), models, this.models);
    this.scheduler = new Scheduler(deadlineSeconds, maxCharacters);
    this.maxDocumentCharacters = maxDocumentCharacters;
    const { transliterator } = this.models;
    this.transcriber = new Transcriber({
      ...speech,
      home,
      ffmpeg,
      languageModel,
      transliterator,
      findPersonal: async (text) => (await analyzer({ tasks: ['pii'] }, this.models)(text)).pii!,
      builtIn: this.models.path('speech-hi'),
    });
  }

  /** A message's commands and spans, given the question just asked. It is static so that only the apps can reach it. */
  static readTurn(this: void, nlp: Bolchal, text: string, question: Question): Promise<Reading> {
    return nlp.map(text, {}, async (own, models) => (await models.reader()).read(own, question));
  }

  /** Runs tasks on a text, or on each text of an array. */
  async analyze<Input extends Texts, Asked extends Task = DefaultTask>(
    input: Input,
    options: AnalyzeOptions<Asked> = {},
  ): Promise<OneEach<Input, Analysis<Asked>>> {
    const analyze = analyzer(options, this.modelsFor(options));
    return this.map(input, options, (text) => analyze(text) as Promise<Analysis<Asked>>);
  }

  /** The category of an aspect's term. */
  categorize<Input extends Texts>(
    input: Input,
    options: Scheduling & Pick<AnalyzeOptions, 'categories'> = {},
  ): Promise<OneEach<Input, string>> {
    return this.map(input, options, (term, models) => models.categorizer(options.categories).categorize(term));
  }

  /** A text's meaning as a vector of length 1: the dot product of two is their similarity. */
  embed<Input extends Texts>(input: Input, options: Scheduling = {}): Promise<OneEach<Input, number[]>> {
    return this.map(input, options, (text, models) => models.embed(text));
  }

  /** How many subword pieces the models read a text as. */
  countPieces<Input extends Texts>(input: Input): Promise<OneEach<Input, number>> {
    return this.map(
      input,
      {},
      async (text, models) => (await (await models.encoder()).pieces(encoderWords(text))).ids.length,
    );
  }

  /** The sentences that matter most, each with its place in the text. */
  async summarize(text: string, options: SummaryOptions & Scheduling & Progress = {}): Promise<Summary> {
    checkText(text, this.maxDocumentCharacters, 'The document', 'maxDocumentCharacters');
    checkSummaryOptions(options);
    return this.scheduler.run(text.length, options, (done) => {
      let read = 0;
      function onRead(through: number): void {
        options.signal?.throwIfAborted();
        options.onProgress?.(through / text.length);
        done(through - read);
        read = through;
      }
      const models = this.modelsFor(options);
      const bertSum = (): Promise<BertSum> =>
        models.open('summaries', (path) => BertSum.open(path, models.encoder, models.inference));
      return summarize(text, options, { bertSum, onRead });
    });
  }

  /** Learns your own labels from examples. */
  async train(examples: readonly Example[], options: TrainOptions = {}): Promise<Classifier> {
    return Classifier.train(examples, options, await this.textModels());
  }

  /** `onProgress` follows one that must be fitted again, because the embeddings have changed. */
  async openClassifier(folder: string, { onProgress }: Progress = {}): Promise<Classifier> {
    return Classifier.open(folder, await this.textModels(), onProgress);
  }

  /** Makes passages searchable, by their words and their meaning. */
  async index(passages: readonly (string | Passage)[], options: Scheduling & Progress = {}): Promise<SearchIndex> {
    return SearchIndex.of(passages, await this.textModels(options), options.onProgress);
  }

  /** `onProgress` follows one that must be made anew, because the embeddings have changed. */
  async openIndex(folder: string, { onProgress }: Progress = {}): Promise<SearchIndex> {
    return SearchIndex.open(folder, await this.textModels(), onProgress);
  }

  /** The phrases that a text, or a collection of texts, is about. */
  async keywords(input: Texts, { top = 10, ...how }: Scheduling & { top?: number } = {}): Promise<Keyword[]> {
    if (!Number.isInteger(top) || top < 1)
      throw new BolchalError('invalid_input', '"top" must be a whole number above 0.');
    const counter = new KeywordCounter();
    await this.map(input, how, async (text, models) => {
      const identifier = await models.identifier();
      counter.add(await mentionsIn(text, { ...models, words: (own) => identifier.words(own) }));
    });
    return counter.best(top);
  }

  /** The label from a classifier in the models folder that is a branch of the trunk, or one of the `railway-intents`. */
  label<Input extends Texts>(
    input: Input,
    options: Scheduling & { readonly model: string },
  ): Promise<OneEach<Input, Classification>> {
    return this.map(input, options, (text, models) => labelText(text, options.model, models));
  }

  /** Rewrites a text, or each text of an array, in another script. */
  transliterate<Input extends Texts>(
    input: Input,
    options: TransliterateOptions & Scheduling,
  ): Promise<OneEach<Input, string>> {
    return this.map(input, options, (text) => this.models.transliterate(text, options));
  }

  /** A word's likeliest spellings in the other script, best first: native for Latin letters, and the reverse. */
  candidates<Input extends Texts>(
    input: Input,
    options: WordOptions & Scheduling = {},
  ): Promise<OneEach<Input, string[]>> {
    return this.map(input, options, async (word) => (await this.models.transliterator()).candidates(word, options));
  }

  /** Known words that a misspelt one may stand for, best first. */
  suggestions<Input extends Texts>(
    input: Input,
    options: WordOptions & Scheduling = {},
  ): Promise<OneEach<Input, string[]>> {
    return this.map(input, options, async (word) => (await this.models.transliterator()).suggestions(word, options));
  }

  /** The share of running text that a word makes up; 0 for one that is unknown. */
  frequency<Input extends Texts>(input: Input): Promise<OneEach<Input, number>> {
    return this.map(input, {}, this.models.frequency);
  }

  /** The ISO 15924 code of the script that a language is written in. */
  async scriptOf(language: string): Promise<string> {
    return (await this.models.transliterator()).scriptOf(language);
  }

  /** Speech to text, from a file's path or its bytes. */
  transcribe(audio: AudioSource, options?: TranscribeOptions): Promise<Transcript> {
    return this.scheduler.track(() => this.transcriber.transcribe(audio, options));
  }

  /** Live speech to text, from samples between -1 and 1. What is heard ends when `samples` does. */
  listen(
    samples: AsyncIterable<Float32Array>,
    options: ListenOptions,
  ): Promise<{ model: string; heard: AsyncIterable<Heard> }> {
    return this.scheduler.track(() => this.transcriber.listen(samples, options));
  }

  /** The built-in speech model, and the installed ones. */
  speechModels(): Promise<SpeechModel[]> {
    return this.transcriber.models();
  }

  /** Names the weights of a model, as a log or a stored vector should. */
  async modelId(name: 'embeddings' | 'moderation'): Promise<string> {
    return (await (name === 'embeddings' ? this.models.embedder() : openModerator(this.models))).id;
  }

  /** Lets the calls under way finish, and ends the inference processes. */
  async close(): Promise<void> {
    await this.scheduler.close();
    await Promise.all(
      [this.models.inference, this.backgroundModels.inference, this.transcriber].map((each) => each.close()),
    );
  }

  private modelsFor({ background }: Scheduling = {}): Models {
    return background ? this.backgroundModels : this.models;
  }

  private map<Input extends Texts, Result>(
    input: Input,
    how: Scheduling | undefined,
    work: (text: string, models: Models) => Promise<Result>,
  ): Promise<OneEach<Input, Result>> {
    return this.scheduler.map(input, how, (text) => work(text, this.modelsFor(how)));
  }

  /** What a classifier or an index works with. */
  private async textModels(how: Scheduling = {}): Promise<ClassifierModels & IndexModels> {
    const { embed, transliterate, labelCheck, answerCheck } = this.modelsFor(how);
    const each: ClassifierModels['each'] = (texts, work) => this.scheduler.map(texts, how, work);
    return { embed, transliterate, labelCheck, answerCheck, each, embeddings: await this.modelId('embeddings') };
  }
}

export const { readTurn } = Bolchal;

/** A ready instance. Each model opens on first use, and an idle instance never keeps the process alive. */
export async function load(options: LoadOptions = {}): Promise<Bolchal> {
  return new Bolchal(options);
}
