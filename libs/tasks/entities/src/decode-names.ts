import type { EncoderWord } from '@bolchal/encoder';
import { Crf, roundScore, type CrfSettings } from '@bolchal/sequence';
import { spanOf, type Range } from '@bolchal/text';
import type { Tagged } from './entity';

export type DecodeNames = (text: string, words: readonly EncoderWord[], emissions: Float32Array[]) => Tagged[];

/** Turns a tagger's emissions into names. A name has at least one letter. */
export function nameDecoder(settings: CrfSettings): DecodeNames {
  const crf = new Crf(settings);
  return (text, words, scores) => {
    // The models do not see white space, but two names on two lines of a list are not one. An address may run on.
    const emissions = scores.map((row, index) => {
      const opensLine = index > 0 && /[\n\r\t]/.test(text.slice(words[index - 1]!.end, words[index]!.start));
      return opensLine ? crf.afterBreak(row, 'ADDRESS') : row;
    });
    const hasLetter = ({ start, end }: Range): boolean =>
      words.slice(start, end).some(({ form }) => /\p{L}/u.test(form));
    return crf
      .scoredSpans(emissions)
      .filter(hasLetter)
      .map(({ type, start, end, score }) => ({
        ...spanOf(text, words[start]!.start, words[end - 1]!.end),
        type: type as Tagged['type'],
        score: roundScore(score),
      }));
  };
}
