import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { RATE } from '@bolchal/audio';
import { openModelFolder } from '@bolchal/runtime';
import { decodeNgrams, type NgramModel } from '@bolchal/sequence';
import { z } from 'zod';
import { greedyWords, likeliest, type Alphabet, type Frames } from '../ctc/frames';
import { searchWords } from '../ctc/prefix-search';
import { spellingTokens, type WordScorer } from '../ctc/word-scorer';
import { toMilliseconds, type ReadWord } from '../engine';
import { stretchSound, type Stretch } from './stretches';

/** The text, and the language code, of speech that is not Hindi and that no installed model can write. */
export const NOT_HINDI = { text: '[not Hindi]', language: 'und' };

export function notHindi(stretch: Stretch): ReadWord[] {
  const { start, end } = stretchSound(stretch);
  return [{ ...NOT_HINDI, start: toMilliseconds(start / RATE), end: toMilliseconds(end / RATE), confidence: 0 }];
}

/** Sums over some speech, so that the evidence of several stretches adds up. */
export type Evidence = {
  readonly letters: number;
  /**
   * The cost of its best reading as Hindi words, plus the log odds of its letters under the likeliest other language's
   * model against Hindi's, plus what the acoustic model hears of its language. Noise raises only the first.
   */
  readonly doubt: number;
};

// Doubts for each letter, chosen on noisy telephone copies of the unheard speakers and on speech in other
// languages. A marked stretch loses its words, so its limit is above 98% of that Hindi; a refusal can be overruled.
const SURELY_HINDI = 1.2;
const FOREIGN = { recording: 1.6, stretch: 2.1 };
// Over the square root of the letters, this is added: few letters can be doubtful in any language.
const CHANCE = 2;
/** Fewer say nothing of their language. */
export const FEWEST_LETTERS = 8;
// Letters with lower odds than this are Hindi, which saves the search for a reading.
const PLAINLY_HINDI_ODDS = -1.1;
const SOUND_WEIGHT = 0.35;

export const isSurelyHindi = ({ letters, doubt }: Evidence): boolean =>
  letters < FEWEST_LETTERS || doubt / letters < SURELY_HINDI;

export const isForeign = ({ letters, doubt }: Evidence, part: keyof typeof FOREIGN): boolean =>
  letters >= FEWEST_LETTERS && doubt / letters > FOREIGN[part] + CHANCE / Math.sqrt(letters);

// Fixed, so that tuning the decoder does not move the judge.
const READING_WEIGHTS = { language: 1, wordBonus: 3, unknown: 2, listed: 0.1 };
const COSTLIEST_LETTER = 8;

/** The mean log odds that the sound of the letters is not Hindi. It is 0 from a model that does not hear that. */
function soundOdds(frames: Frames, { tokens }: Alphabet): number {
  const written = frames.filter((frame) => tokens[likeliest(frame)]?.trim());
  return written.reduce((sum, { foreign = 0 }) => sum + foreign, 0) / Math.max(1, written.length);
}

/** Tells from a Hindi model's frames whether it was hearing Hindi. */
export class HindiJudge {
  private constructor(
    private readonly hindi: NgramModel,
    private readonly others: readonly NgramModel[],
    private readonly scorer: WordScorer,
  ) {}

  static async open(modelFolder: string, scorer: WordScorer): Promise<HindiJudge> {
    const folder = await openModelFolder(join(modelFolder, 'languages'), z.object({ others: z.array(z.string()) }));
    const read = async (language: string): Promise<NgramModel> =>
      decodeNgrams(brotliDecompressSync(await folder.read(`${language}.br`)));
    const others = await Promise.all(folder.settings.others.map(read));
    return new HindiJudge(await read('hi'), others, scorer.withWeights(READING_WEIGHTS));
  }

  weigh(frames: Frames, alphabet: Alphabet): Evidence {
    const words = greedyWords(frames, alphabet).map((word) => word.map((token) => alphabet.tokens[token]).join(''));
    const spellings = words.map(spellingTokens);
    const cost = (model: NgramModel): number => spellings.reduce((sum, word) => sum + model.cost(word), 0);
    const letters = spellings.flat().length;
    const letterOdds = cost(this.hindi) - Math.min(...this.others.map(cost));
    const odds = letterOdds + SOUND_WEIGHT * soundOdds(frames, alphabet) * letters;
    if (odds < PLAINLY_HINDI_ODDS * letters) return { letters, doubt: 0 };
    return { letters, doubt: odds + searchWords(frames, alphabet, this.scorer, COSTLIEST_LETTER).cost };
  }
}
