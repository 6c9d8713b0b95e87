import { CtcEngine, type CtcModel } from '../ctc/ctc-engine';
import { greedyWords, type Frames } from '../ctc/frames';
import { withMargins, withoutMargins } from '../ctc/hearing';
import type { Piece } from '../cutter';
import { untimedWords, type Engine, type Reader, type ReadingOptions, type ReadWord } from '../engine';
import type { FirstWindow } from '../language/detect-language';
import { isForeign, isSurelyHindi, notHindi, type Evidence, type HindiJudge } from '../language/hindi-judge';
import { isOtherIndian, sureLanguage } from '../language/named-language';
import { splitAtPauses, stretchSound, type Stretch } from '../language/stretches';
import { UNCLEAR } from '../whisper/limits';
import { wholeIfShort } from '../whole-if-short';
import type { LargeModel } from './large-model';
import { windowsOfPieces } from './window';

// Whisper is this sure of a language that is none of ours only when it has heard one.
const SURELY_ANOTHER = 0.9;
// When it has mistaken Hindi for English, it mostly gives up after a word or two: far fewer letters than the head heard.
const LEAST_SHARE_OF_LETTERS = 0.5;

export type LargeParts = {
  readonly judge: HindiJudge;
  readonly scorer: CtcModel['scorer'];
  /** The built-in model. Whisper's decoder makes up words for noise, so it reads only what this hears speech in. */
  readonly gate: () => Promise<CtcEngine>;
};

/** Hindi through the CTC head, and other languages through Whisper's decoder. */
export class LargeEngine implements Engine {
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
      this.startWindow(window.filter((piece) => piece.samples && !this.heard.has(piece)));
      if (started.push(window) > this.model.inference.mostWorkers) yield* started.shift()!;
    }
    yield* started.flat();
  }

  /** Names the languages of the first window with speech, and gives all the pieces again. Its Hindi is not heard twice. */
  async languagesAtStart(all: AsyncIterable<Piece>): Promise<FirstWindow> {
    const windows = windowsOfPieces(all);
    const first: Piece[] = [];
    while (!first.some(({ samples }) => samples)) first.push(...(await windows.next()).value);
    const spoken = first.filter(({ samples }) => samples);
    const { letters, encoded } = await this.model.hear(spoken.map(withMargins));
    this.keep(spoken, Promise.resolve(letters));
    async function* again(): AsyncIterable<Piece> {
      yield* first.splice(0);
      for await (const window of windows) yield* window;
    }
    const { alphabet } = this.hindi.model;
    const stretches = spoken.flatMap((piece, at) =>
      splitAtPauses(piece, withoutMargins(letters[at]!, piece), alphabet),
    );
    const weigh = (): Evidence[] => stretches.map(({ frames }) => this.parts.judge.weigh(frames, alphabet));
    return { languages: await this.model.languages(encoded), weigh, pieces: again() };
  }

  newReader(options: ReadingOptions): Reader {
    const { language, signal } = options;
    if (language === 'hi') return this.hindi.newReader(options);
    return async (piece) => {
      const gate = await this.parts.gate();
      if (!greedyWords(await gate.hear(piece), gate.model.alphabet).length) return [];
      signal?.throwIfAborted();
      const encoded = await this.model.encode(piece.samples!);
      if (language === 'en' && sureLanguage(await this.model.languages(encoded)) === 'hi') {
        const words = await this.hindi.newReader(options)({ ...piece, after: undefined });
        return words.map((word) => ({ language: 'hi', ...word }));
      }
      return untimedWords(await this.model.text(encoded, language), piece.start, piece.end);
    };
  }

  private startWindow(pieces: readonly Piece[]): void {
    if (pieces.length) this.keep(pieces, this.model.letters(pieces.map(withMargins)));
  }

  private keep(pieces: readonly Piece[], window: Promise<Frames[]>): void {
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
    const language = sureLanguage(languages);
    if (language === 'hi') return undefined;
    if (language === 'en') {
      const text = await this.model.text(encoded, language);
      if (text !== UNCLEAR && text.length < LEAST_SHARE_OF_LETTERS * evidence.letters) return undefined;
      return untimedWords(text, start, end).map((word) => ({ ...word, language }));
    }
    // A marked stretch loses its words, so the decoder and the letters must agree.
    const isIndian = isOtherIndian(languages);
    const isHeard = isIndian || Math.max(...languages.values()) > SURELY_ANOTHER;
    return isHeard && isForeign(evidence, isIndian ? 'recording' : 'stretch') ? notHindi(stretch) : undefined;
  }
}
