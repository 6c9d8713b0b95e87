import { RATE } from '@bolchal/audio';
import type { Inference } from '@bolchal/runtime';
import { roundScore } from '@bolchal/sequence';
import { FRAME, type Piece } from '../cutter';
import { toMilliseconds, type Engine, type Reader } from '../engine';
import type { SpeechOptions, TimedWord } from '../transcript';
import { placeWords } from './align';
import { framesOf, greedyWords, likeliest, type Alphabet, type Frames } from './frames';
import { SOUND_ALONE, withHotWords } from './hot-words';
import { searchWords, type Scorer } from './prefix-search';
import type { WordScorer } from './word-scorer';

export type CtcModel = {
  /** An ONNX file from `input_values` to `logits`. */
  readonly path: string;
  readonly alphabet: Alphabet;
  /** Whether it wants its samples with mean 0 and variance 1. */
  readonly normalizes: boolean;
  readonly scorer?: Scorer & Pick<WordScorer, 'written'>;
};

// Convolutions need this much to give a frame at all.
const FEWEST_SAMPLES = 4 * FRAME;
// No word is this long; without a space in these frames, the cut stays where it is.
const MOST_CARRIED_FRAMES = 100;
// A model marks a letter with one spike, a little inside the sound.
const FRAMES_AROUND_WORD = 2;

function standardized(samples: Float32Array): Float32Array {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const variance = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / samples.length;
  return samples.map((sample) => (sample - mean) / Math.sqrt(variance + 1e-7));
}

/** Runs a CTC model: the built-in one, or a wav2vec2 checkpoint. */
export class CtcEngine implements Engine {
  readonly timesWords = true;
  private readonly heard = new WeakMap<Piece, Promise<Frames>>();

  constructor(
    readonly model: CtcModel,
    private readonly inference: Inference,
  ) {}

  /** The frames of the piece itself, heard with what lies around it. A piece goes through the model once. */
  hear(piece: Piece): Promise<Frames> {
    if (!this.heard.has(piece)) this.heard.set(piece, this.run(piece));
    return this.heard.get(piece)!;
  }

  newReader({ hotWords = [], decoder }: SpeechOptions): Reader {
    const { alphabet, scorer } = this.model;
    const favouring = withHotWords(scorer ?? SOUND_ALONE, hotWords);
    const searches = decoder !== 'greedy' && (scorer !== undefined || hotWords.length > 0);

    function wordsOf(frames: Frames, first: number): TimedWord[] {
      const words = searches ? searchWords(frames, alphabet, favouring).words : greedyWords(frames, alphabet);
      const seconds = (frame: number): number => toMilliseconds(((first + frame) * FRAME) / RATE);
      return placeWords(frames, words, alphabet).map(({ start, end, confidence }, index, all) => {
        const letters = words[index]!.map((token) => alphabet.tokens[token]).join('');
        const [earliest, latest] = [
          (start + (all[index - 1]?.end ?? -start)) / 2,
          (end + (all[index + 1]?.start ?? 2 * frames.length - end)) / 2,
        ];
        return {
          text: favouring.written(letters) ?? scorer?.written(letters) ?? letters,
          start: seconds(Math.max(earliest, start - FRAMES_AROUND_WORD)),
          end: seconds(Math.min(latest, end + FRAMES_AROUND_WORD)),
          confidence: roundScore(confidence),
        };
      });
    }

    // Where a cut was forced, the frames after the last space wait for the next piece, so no word is split.
    let carried: Promise<Frames> = Promise.resolve([]);
    return async (piece) => {
      const parts = Promise.all([carried, this.hear(piece)]).then(([earlier, own]) => {
        const frames = [...earlier, ...own];
        const space = piece.after ? frames.findLastIndex((frame) => alphabet.tokens[likeliest(frame)] === ' ') : -1;
        const whole = space >= Math.max(0, frames.length - MOST_CARRIED_FRAMES) ? space : frames.length;
        return {
          frames: frames.slice(0, whole),
          rest: frames.slice(whole),
          first: piece.start / FRAME - earlier.length,
        };
      });
      if (!piece.isDraft)
        carried = parts.then(
          ({ rest }) => rest,
          () => [],
        );
      const { frames, first } = await parts;
      return wordsOf(frames, first);
    };
  }

  private async run({ samples, before, after }: Piece): Promise<Frames> {
    if (!samples) return [];
    const { path, alphabet, normalizes } = this.model;
    const lead = before?.length ?? 0;
    const whole = new Float32Array(Math.max(FEWEST_SAMPLES, lead + samples.length + (after?.length ?? 0)));
    whole.set(before ?? []);
    whole.set(samples, lead);
    whole.set(after ?? [], lead + samples.length);
    const input = { data: normalizes ? standardized(whole) : whole, dims: [whole.length] };
    // Its size keeps it out of any batch.
    const job = { models: [path], inputs: { input_values: input }, outputs: ['logits'], size: whole.length };
    const { logits } = await this.inference.run(job);
    return framesOf(logits!, alphabet.tokens.length).slice(lead / FRAME, (lead + samples.length) / FRAME);
  }
}
