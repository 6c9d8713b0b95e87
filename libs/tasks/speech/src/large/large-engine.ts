import { CtcEngine, type CtcModel } from '../ctc/ctc-engine';
import { greedyWords, type Frames } from '../ctc/frames';
import { withMargins, withoutMargins } from '../ctc/hearing';
import type { Piece } from '../cutter';
import { untimedWords, type Detected, type Detector, type Reader, type ReadingOptions, type ReadWord } from '../engine';
import { isForeign, isSurelyHindi, notHindi, type HindiJudge } from '../language/hindi-judge';
import { stretchSound, type Stretch } from '../language/stretches';
import { KNOWN_LANGUAGES } from '../models/catalogue';
import { SURELY_ENGLISH } from '../whisper/limits';
import { wholeIfShort } from '../whole-if-short';
import type { LargeModel } from './large-model';
import { windowsOfPieces } from './window';

// In noise, Whisper spreads its probability over all languages, so little of it for Hindi is not enough to mark a stretch.
const LEAST_HINDI = 0.1;
const LEAST_OTHER_INDIAN = 0.5;
const OTHER_INDIAN = KNOWN_LANGUAGES.filter((language) => language !== 'hi' && language !== 'en');
// Above this, a stretch of an English recording is read as Hindi.
const SURELY_HINDI = 0.7;

export type LargeParts = {
  readonly judge: HindiJudge;
  readonly scorer: CtcModel['scorer'];
  /** The built-in model. Whisper's decoder makes up words for noise, so it reads only what this hears speech in. */
  readonly gate: () => Promise<CtcEngine>;
};

/** Hindi through the CTC head, and other languages through Whisper's decoder. */
export class LargeEngine implements Detector {
  readonly hindi: CtcEngine;
  private readonly heard = new WeakMap<Piece, Promise<Frames>>();

  constructor(
    private readonly model: LargeModel,
    private readonly parts: LargeParts,
  ) {
    this.hindi = new CtcEngine({
      alphabet: { tokens: model.settings.letters, blank: 0 },
      scorer: parts.scorer,
      hearing: (piece) => {
        if (!this.heard.has(piece)) this.startWindow([piece]);
        return this.heard.get(piece)!;
      },
      readForeign: (stretch, options) => this.readForeign(stretch, options),
    });
  }

  /** Keeps a window under way for each process, so memory does not grow with the recording. */
  async *arrange(pieces: AsyncIterable<Piece>, language: string): AsyncIterable<Piece> {
    if (language !== 'hi') return yield* wholeIfShort(pieces);
    const started: Piece[][] = [];
    for await (const window of windowsOfPieces(pieces)) {
      this.startWindow(window.filter(({ samples }) => samples));
      if (started.push(window) > this.model.inference.mostWorkers) yield* started.shift()!;
    }
    yield* started.flat();
  }

  async detect(samples: Float32Array): Promise<Detected> {
    const [best] = await this.model.languages(await this.model.encode(samples));
    return { language: best![0], probability: best![1] };
  }

  newReader(options: ReadingOptions): Reader {
    const { language, signal } = options;
    if (language === 'hi') return this.hindi.newReader(options);
    return async (piece) => {
      const gate = await this.parts.gate();
      if (!greedyWords(await gate.hear(piece), gate.model.alphabet).length) return [];
      signal?.throwIfAborted();
      const encoded = await this.model.encode(piece.samples!);
      if (language === 'en' && (await this.model.languages(encoded)).get('hi')! > SURELY_HINDI) {
        const words = await this.hindi.newReader(options)({ ...piece, after: undefined });
        return words.map((word) => ({ language: 'hi', ...word }));
      }
      return untimedWords(await this.model.text(encoded, language), piece.start, piece.end);
    };
  }

  private startWindow(pieces: readonly Piece[]): void {
    if (!pieces.length) return;
    const window = this.model.letters(pieces.map(withMargins));
    for (const [index, piece] of pieces.entries()) {
      const frames = window.then((all) => withoutMargins(all[index]!, piece));
      // A caller who has given up never asks for them.
      frames.catch(() => {});
      this.heard.set(piece, frames);
    }
  }

  private async readForeign(stretch: Stretch, { signal }: ReadingOptions): Promise<ReadWord[] | undefined> {
    const evidence = this.parts.judge.weigh(stretch.frames, this.hindi.model.alphabet);
    if (isSurelyHindi(evidence)) return undefined;
    signal?.throwIfAborted();
    const { samples, start, end } = stretchSound(stretch);
    const encoded = await this.model.encode(samples);
    const languages = await this.model.languages(encoded);
    if (languages.get('en')! > SURELY_ENGLISH) {
      const words = untimedWords(await this.model.text(encoded, 'en'), start, end);
      return words.map((word) => ({ ...word, language: 'en' }));
    }
    const otherIndian = OTHER_INDIAN.reduce((sum, language) => sum + (languages.get(language) ?? 0), 0);
    const hasSigns = isForeign(evidence, otherIndian > LEAST_OTHER_INDIAN ? 'recording' : 'stretch');
    return hasSigns && languages.get('hi')! < LEAST_HINDI ? notHindi(stretch) : undefined;
  }
}
