import type { Classification } from '@bolchal/encoder';
import { Backlog, closedError, homeFolder, Inference } from '@bolchal/runtime';
import { Transcriber, type AudioLimits, type AudioSource, type Heard, type SpeechModel } from '@bolchal/speech';
import type { ListenOptions, TranscribeOptions, Transcript } from '@bolchal/speech';
import { BolchalError } from '@bolchal/text';
import type { WordOptions, TransliterateOptions } from '@bolchal/transliteration';
import type { Analysis, AnalyzeOptions, DefaultTask, Task } from './analysis';
import { analyzeText } from './analyze-text';
import { checkText } from './check-text';
import { costOf, mapInTurns } from './in-turns';
import { Models } from './models';
import { planOf } from './plan';

export type LoadOptions = Partial<AudioLimits> & {
  /** A folder of your own models, as the training recipes write it. Models that it lacks are the shipped ones. */
  readonly models?: string;
  /** The most inference processes; by default one for each core, up to 16. */
  readonly workers?: number;
  /** The longest text; 50,000 by default. */
  readonly maxCharacters?: number;
  /** Refuses, with the code `busy`, a call that could not finish this soon behind the others. By default calls wait. */
  readonly deadlineSeconds?: number;
  /** Where downloaded models are; by default `BOLCHAL_HOME`, or the platform's data folder. */
  readonly home?: string;
  /** The program for audio formats that need it; by default `BOLCHAL_FFMPEG`, or `ffmpeg` on the path. */
  readonly ffmpeg?: string;
};

type Texts = string | readonly string[];
/** One result for a text, and an array of them for an array. */
type OneEach<Input, Result> = Input extends string ? Result : Result[];
type Scheduling = Pick<AnalyzeOptions, 'signal' | 'background'>;

export const MAX_CHARACTERS = 50_000;
const CHARACTERS_IN_TURN = 24_000;

export class Bolchal {
  private readonly inference: Inference;
  private readonly models: Models;
  private readonly backlog: Backlog;
  private readonly transcriber: Transcriber;
  private readonly maxCharacters: number;
  private readonly calls = new Set<Promise<unknown>>();
  private closed = false;

  constructor(options: LoadOptions) {
    const { models, workers, maxCharacters = MAX_CHARACTERS, deadlineSeconds = Infinity } = options;
    const {
      maxAudioBytes,
      maxAudioSeconds,
      home = homeFolder(),
      ffmpeg = process.env.BOLCHAL_FFMPEG || undefined,
    } = options;
    const speech = { workers, deadlineSeconds, maxAudioBytes, maxAudioSeconds };
    for (const [name, value] of Object.entries({ ...speech, maxCharacters })) {
      if (value !== undefined && !(value > 0)) {
        throw new BolchalError('invalid_input', `"${name}" must be a number above 0, not ${value}.`);
      }
    }
    this.inference = new Inference(workers);
    this.models = new Models(this.inference, models);
    this.backlog = new Backlog(deadlineSeconds, CHARACTERS_IN_TURN);
    this.maxCharacters = maxCharacters;
    const { transliterator } = this.models;
    this.transcriber = new Transcriber({
      ...speech,
      home,
      ffmpeg,
      transliterator,
      builtIn: this.models.pathOf('speech-hi'),
    });
  }

  /** Runs tasks on a text, or on each text of an array. */
  async analyze<Input extends Texts, Asked extends Task = DefaultTask>(
    input: Input,
    options: AnalyzeOptions<Asked> = {},
  ): Promise<OneEach<Input, Analysis<Asked>>> {
    const plan = planOf(options);
    return this.map(input, options, (text) => analyzeText(text, plan, this.models) as Promise<Analysis<Asked>>);
  }

  /** The category of an aspect's term. */
  categorize<Input extends Texts>(
    input: Input,
    options: Scheduling & Pick<AnalyzeOptions, 'categories'> = {},
  ): Promise<OneEach<Input, string>> {
    return this.map(input, options, (term) => this.models.categorizer(options.categories).categoryOf(term));
  }

  /** A text's meaning as a vector of length 1: the dot product of two is their similarity. */
  embed<Input extends Texts>(input: Input, options: Scheduling = {}): Promise<OneEach<Input, number[]>> {
    return this.map(input, options, async (text) => (await this.models.embedder())(text));
  }

  /** What a message to a railway assistant asks for. */
  railwayIntent<Input extends Texts>(input: Input, options: Scheduling = {}): Promise<OneEach<Input, Classification>> {
    return this.map(input, options, async (text) => {
      const [classifier, encoder] = [await this.models.railwayIntents(), await this.models.encoder()];
      const found = classifier.decide(await encoder.read(text, [classifier.branch]));
      return found ?? { label: 'out_of_scope', score: 0, scores: {} };
    });
  }

  /** Rewrites a text, or each text of an array, in another script. */
  transliterate<Input extends Texts>(
    input: Input,
    options: TransliterateOptions & Scheduling,
  ): Promise<OneEach<Input, string>> {
    return this.map(input, options, async (text) => (await this.models.transliterator()).transliterate(text, options));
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
    return this.map(input, {}, async (word) => (await this.models.transliterator()).frequency(word));
  }

  /** The ISO 15924 code of the script that a language is written in. */
  async scriptOf(language: string): Promise<string> {
    return (await this.models.transliterator()).scriptOf(language);
  }

  /** Speech to text, from a file's path or its bytes. */
  transcribe(audio: AudioSource, options?: TranscribeOptions): Promise<Transcript> {
    return this.track(() => this.transcriber.transcribe(audio, options));
  }

  /** Live speech to text, from samples between -1 and 1. What is heard ends when `samples` does. */
  listen(
    samples: AsyncIterable<Float32Array>,
    options: ListenOptions,
  ): Promise<{ model: string; heard: AsyncIterable<Heard> }> {
    return this.track(() => this.transcriber.listen(samples, options));
  }

  /** The built-in speech model, and the installed ones. */
  speechModels(): Promise<SpeechModel[]> {
    return this.transcriber.models();
  }

  /** Lets the calls under way finish, and ends the inference processes. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled(this.calls);
    await Promise.all([this.inference.close(), this.transcriber.close()]);
  }

  private async track<Result>(start: () => Promise<Result>): Promise<Result> {
    if (this.closed) throw closedError();
    const call = start();
    this.calls.add(call);
    return call.finally(() => this.calls.delete(call));
  }

  private async map<Input extends Texts, Result>(
    input: Input,
    { signal, background }: Scheduling = {},
    work: (text: string) => Promise<Result>,
  ): Promise<OneEach<Input, Result>> {
    const isList = Array.isArray(input);
    const texts: readonly string[] = isList ? [...input] : [input as string];
    texts.forEach((text, index) =>
      checkText(text, this.maxCharacters, isList ? `The text at index ${index}` : undefined),
    );

    const ticket = this.backlog.admit(
      texts.reduce((total, text) => total + costOf(text), 0),
      background,
    );
    async function finish(text: string): Promise<Result> {
      signal?.throwIfAborted();
      const result = await work(text);
      ticket.done(costOf(text));
      return result;
    }
    const results = await this.track(() => mapInTurns(texts, CHARACTERS_IN_TURN, finish)).finally(ticket.leave);
    return (isList ? results : results[0]) as OneEach<Input, Result>;
  }
}

/** A ready instance. Each model opens on first use, and an idle instance never keeps the process alive. */
export async function load(options: LoadOptions = {}): Promise<Bolchal> {
  return new Bolchal(options);
}
