import type { EncoderWord } from '@bolchal/encoder';
import { Crf, roundScore, type CrfSettings } from '@bolchal/sequence';
import { spanOf } from '@bolchal/text';
import type { Name, NameType } from './entity';

export type DecodeNames = (text: string, words: readonly EncoderWord[], emissions: Float32Array[]) => Name[];

/** Turns a tagger's emissions into names. */
export function nameDecoder(settings: CrfSettings): DecodeNames {
  const crf = new Crf(settings);
  return (text, words, scores) => {
    // The models do not see white space, but two names on two lines of a list are not one.
    const emissions = scores.map((row, index) => {
      const opensLine = index > 0 && /[\n\r\t]/.test(text.slice(words[index - 1]!.end, words[index]!.start));
      return opensLine ? crf.afterBreak(row) : row;
    });
    return crf.scoredSpans(emissions).map(({ type, start, end, score }) => ({
      ...spanOf(text, words[start]!.start, words[end - 1]!.end),
      type: type as NameType,
      score: roundScore(score),
    }));
  };
}
