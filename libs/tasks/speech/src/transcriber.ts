import { stat } from 'node:fs/promises';
import { RATE, readAudio, resampled, type AudioOptions, type AudioSource, type Sound } from '@bolchal/audio';
import { Backlog, Inference } from '@bolchal/runtime';
import type { LanguageModel } from '@bolchal/sequence';
import { BolchalError } from '@bolchal/text';
import type { Transliterator } from '@bolchal/transliteration';
import { checked } from './check-options';
import { cutIntoPieces, type Piece } from './cutter';
import { toMilliseconds } from './engine';
import { detectLanguage } from './language/detect-language';
import type { LargeEngine } from './large/large-engine';
import type { PersonalFinder } from './mask';
import { Engines } from './models/engines';
import { chooseModel, findModels, modelForHeard, namedModel, type SpeechModel } from './models/shelf';
import { recognize } from './recognize';
import { textOf } from './transcript';
import type { Heard, ListenOptions, Segment, TranscribeOptions, Transcript } from './transcript';
import type { WhisperEngine } from './whisper/whisper-engine';

export type SpeechSettings = Omit<AudioOptions, 'channels'> & {
  readonly builtIn: string;
  /** Installed models are in its `models` folder. */
  readonly home: string;
  readonly workers?: number;
  readonly languageModel?: LanguageModel;
  readonly deadlineSeconds: number;
  readonly transliterator: () => Promise<Transliterator>;
  readonly findPersonal: PersonalFinder;
};

type Started = { readonly language: string; readonly model: string; readonly heard: AsyncIterable<Heard> };

const DRAFT_SECONDS = 0.8;
// A recording's length is unknown until it is read, so the backlog counts its bytes, in these units.
const BYTES_IN_UNIT = 32;
const UNITS_IN_TURN = 7500;

export class Transcriber {
  private readonly inference: Inference;
  private readonly engines: Engines;
  private readonly backlog: Backlog;

  constructor(private readonly settings: SpeechSettings) {
    // Speech has processes of its own, so that no text waits behind a stretch of audio.
    this.inference = new Inference(settings.workers, { isBackground: true });
    this.engines = new Engines(settings.builtIn, this.inference, settings.languageModel);
    this.backlog = new Backlog(settings.deadlineSeconds, UNITS_IN_TURN);
  }

  models(): Promise<SpeechModel[]> {
    return findModels(this.settings.builtIn, this.settings.home);
  }

  async transcribe(source: AudioSource, given: TranscribeOptions = {}): Promise<Transcript> {
    const options = checked(given);
    const { channels, signal, from = 0 } = options;
    const bytes = typeof source === 'string' ? ((await stat(source).catch(() => {}))?.size ?? 0) : source?.length || 0;
    const ticket = options.background ? undefined : this.backlog.admit(bytes / BYTES_IN_UNIT);
    const maxAudioSeconds = options.maxAudioSeconds ?? this.settings.maxAudioSeconds;
    const audio = readAudio(source, { ...this.settings, channels, maxAudioSeconds });
    let [samples, done] = [0, 0];

    async function* counted(): AsyncIterable<Sound> {
      for await (const sound of audio) {
        signal?.throwIfAborted();
        yield sound;
        samples += sound.channels[0]!.length;
        if (!(sound.progress! > done)) continue;
        ticket?.done(((sound.progress! - done) * bytes) / BYTES_IN_UNIT);
        done = sound.progress!;
        options.onProgress?.(done);
      }
    }
    async function* wanted(): AsyncGenerator<Piece> {
      for await (const piece of cutIntoPieces(counted()))
        yield piece.end < from * RATE ? { ...piece, samples: undefined } : piece;
    }

    const pieces = wanted();
    try {
      const { heard, ...chosen } = await this.start(pieces, options, false);
      const segments: Segment[] = [];
      for await (const { final, ...segment } of heard) {
        segments.push(segment);
        await options.onSegment?.(segment, chosen);
      }
      return { text: textOf(segments), ...chosen, duration: toMilliseconds(samples / RATE), segments };
    } finally {
      ticket?.leave();
      await pieces.return(undefined);
    }
  }

  /** Transcribes one channel as it is spoken. */
  async listen(chunks: AsyncIterable<Float32Array>, given: ListenOptions): Promise<Started> {
    const options = checked(given);
    if (!options.language) throw new BolchalError('invalid_input', 'Live audio needs its language, such as "hi".');
    async function* sounds(): AsyncIterable<Sound> {
      for await (const chunk of chunks) yield { channels: [chunk], rate: options.sampleRate ?? RATE };
    }
    return this.start(cutIntoPieces(resampled(sounds()), DRAFT_SECONDS), options, true);
  }

  close(): Promise<void> {
    return this.engines.close();
  }

  private async start(all: AsyncIterable<Piece>, options: TranscribeOptions, isLive: boolean): Promise<Started> {
    const models = await this.models();
    const named = options.model === undefined ? undefined : namedModel(models, options.model, options.language);
    // The built-in model is asked even when it is the one named, so that it does not write English as Hindi.
    const only = named?.engine !== 'built-in' && named?.languages.length === 1 ? named.languages[0] : undefined;
    const known = options.language ?? only;
    const { language, pieces } = known
      ? { language: known, pieces: all }
      : await this.detect(all, named ? [named] : models);
    const model = known ? chooseModel(models, language, named) : modelForHeard(models, language, named);
    const engine = await this.engines.of(model);
    const punctuates = language === 'hi' && options.punctuate !== false;
    const heard = recognize(isLive ? pieces : (engine.arrange?.(pieces, language) ?? pieces), {
      ...options,
      language,
      engine,
      isLive,
      findPersonal: this.settings.findPersonal,
      drafter: isLive ? await this.engines.drafter(model, language) : undefined,
      punctuation: punctuates ? await this.engines.punctuation() : undefined,
      hotWords: await this.inOwnScript(options.hotWords ?? [], language),
      lookahead: this.inference.mostWorkers + 1,
      numbersChannels: options.channels === 'separate',
    });
    return { language, model: model.name, heard: options.script ? this.inLatin(heard, language) : heard };
  }

  private async detect(
    pieces: AsyncIterable<Piece>,
    models: readonly SpeechModel[],
  ): ReturnType<typeof detectLanguage> {
    const large = models.find(({ engine }) => engine === 'whisper-ctc');
    const [whisper] = models
      .filter(({ engine }) => engine === 'whisper')
      .sort((left, right) => right.width - left.width);
    const { engines } = this;
    return detectLanguage(pieces, {
      hindi: await engines.hindi(),
      judge: await engines.judge(),
      large: large && (async (all) => ((await engines.of(large)) as LargeEngine).languagesAtStart(all)),
      whisper: whisper && (async (samples) => ((await engines.of(whisper)) as WhisperEngine).languages(samples)),
    });
  }

  private async inOwnScript(names: readonly string[], language: string): Promise<readonly string[]> {
    if (language !== 'hi' || !names.some((name) => /[a-z]/i.test(name))) return names;
    const transliterator = await this.settings.transliterator();
    return [await transliterator.transliterate(names.join(', '), { to: 'Deva' })];
  }

  private async *inLatin(heard: AsyncIterable<Heard>, language: string): AsyncIterable<Heard> {
    const transliterator = await this.settings.transliterator();
    const options = { to: 'Latn', language: transliterator.languages.includes(language) ? language : undefined };
    async function latin<Part extends { text: string }>(part: Part): Promise<Part> {
      return { ...part, text: await transliterator.transliterate(part.text, options) };
    }
    for await (const segment of heard) {
      const words = segment.words && (await Promise.all(segment.words.map(latin)));
      yield words ? { ...segment, words, text: words.map(({ text }) => text).join(' ') } : await latin(segment);
    }
  }
}
