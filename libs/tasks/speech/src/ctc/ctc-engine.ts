import { RATE } from '@bolchal/audio';
import { roundScore } from '@bolchal/sequence';
import { FRAME, type Piece } from '../cutter';
import { toMilliseconds, type Engine, type Reader, type ReadingOptions, type ReadWord } from '../engine';
import { splitAtPauses, type Stretch } from '../language/stretches';
import type { TimedWord } from '../transcript';
import { placeWords } from './align';
import { greedyWords, likeliest, type Alphabet, type Frames } from './frames';
import type { Hearing } from './hearing';
import { SOUND_ALONE, withHotWords } from './hot-words';
import { searchWords, type Scorer } from './prefix-search';
import type { WordScorer } from './word-scorer';

export type CtcModel = {
  readonly alphabet: Alphabet;
  readonly hearing: Hearing;
  readonly scorer?: Scorer & Pick<WordScorer, 'written'>;
  readonly arrange?: Engine['arrange'];
  /** Gives what is to be written for a stretch that is not in the model's language, and nothing for one that is. */
  readonly readForeign?: (stretch: Stretch, options: ReadingOptions) => Promise<ReadWord[] | undefined>;
};

// No word is this long; without a space in these frames, the cut stays where it is.
const MOST_CARRIED_FRAMES = 100;
// A model marks a letter with one spike, a little inside the sound.
const FRAMES_AROUND_WORD = 2;

/** Reads the frames of a CTC model: one of ours, or a wav2vec2 checkpoint. */
export class CtcEngine implements Engine {
  readonly arrange: Engine['arrange'];
  private readonly heard = new WeakMap<Piece, Promise<Frames>>();

  constructor(readonly model: CtcModel) {
    this.arrange = model.arrange;
  }

  /** The frames of the piece itself, heard with what lies around it. A piece goes through the model once. */
  hear(piece: Piece): Promise<Frames> {
    if (!piece.samples) return Promise.resolve([]);
    if (!this.heard.has(piece)) this.heard.set(piece, this.model.hearing(piece));
    return this.heard.get(piece)!;
  }

  newReader(options: ReadingOptions): Reader {
    const { alphabet } = this.model;
    const decode = this.newDecoder(options);
    // Where a cut was forced, the frames after the last space wait for the next piece, so no word is split.
    let carried: Promise<Frames> = Promise.resolve([]);
    return async (piece) => {
      const parts = Promise.all([carried, this.setForeignAside(piece, options)]).then(([earlier, { own, foreign }]) => {
        const frames = [...earlier, ...own];
        const space = piece.after ? frames.findLastIndex((frame) => alphabet.tokens[likeliest(frame)] === ' ') : -1;
        const whole = space >= Math.max(0, frames.length - MOST_CARRIED_FRAMES) ? space : frames.length;
        const first = piece.start / FRAME - earlier.length;
        return { frames: frames.slice(0, whole), rest: frames.slice(whole), first, foreign };
      });
      if (!piece.isDraft)
        carried = parts.then(
          ({ rest }) => rest,
          () => [],
        );
      const { frames, first, foreign } = await parts;
      return [...decode(frames, first), ...foreign].sort((left, right) => left.start - right.start);
    };
  }

  /** The piece's frames, with spaces in place of the stretches in another language; and what stands for those. */
  private async setForeignAside(piece: Piece, options: ReadingOptions): Promise<{ own: Frames; foreign: ReadWord[] }> {
    const { alphabet, readForeign } = this.model;
    const own = [...(await this.hear(piece))];
    const space = Float32Array.from(alphabet.tokens, (token) => (token === ' ' ? 0 : Infinity));
    const foreign: ReadWord[] = [];
    for (const stretch of readForeign ? splitAtPauses(piece, own, alphabet) : []) {
      const words = await readForeign!(stretch, options);
      if (!words) continue;
      own.fill(space, stretch.first, stretch.first + stretch.frames.length);
      foreign.push(...words);
    }
    return { own, foreign };
  }

  /** `first` is the place of the first frame in the recording. */
  private newDecoder({ hotWords = [], decoder }: ReadingOptions): (frames: Frames, first: number) => TimedWord[] {
    const { alphabet, scorer } = this.model;
    const favouring = withHotWords(scorer ?? SOUND_ALONE, hotWords);
    const searches = decoder !== 'greedy' && (scorer !== undefined || hotWords.length > 0);
    return (frames, first) => {
      const words = searches ? searchWords(frames, alphabet, favouring).words : greedyWords(frames, alphabet);
      const seconds = (frame: number): number => toMilliseconds(((first + frame) * FRAME) / RATE);
      return placeWords(frames, words, alphabet).map(({ start, end, confidence }, index, all) => {
        const letters = words[index]!.map((token) => alphabet.tokens[token]).join('');
        const earliest = (start + (all[index - 1]?.end ?? -start)) / 2;
        const latest = (end + (all[index + 1]?.start ?? 2 * frames.length - end)) / 2;
        return {
          text: favouring.written(letters) ?? scorer?.written(letters) ?? letters,
          start: seconds(Math.max(earliest, start - FRAMES_AROUND_WORD)),
          end: seconds(Math.min(latest, end + FRAMES_AROUND_WORD)),
          confidence: roundScore(confidence),
        };
      });
    };
  }
}
