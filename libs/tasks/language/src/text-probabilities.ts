import { softmax } from './word-features';
import type { ReadWord, WordModel } from './word-model';

// Logarithms are slow, so likelihoods are multiplied until they near underflow.
const SMALLEST_PRODUCT = 1e-200;

/** How well each word fits English, which borrows names from every language and shortens words to one letter. */
function englishFits(words: readonly ReadWord[], english: number, nameFloor: number): number[] {
  const marksNames = words.some(({ isCapitalized }) => !isCapitalized);
  return words.map(({ fits, form, script, isCapitalized }, index) => {
    const mayBeAnything = (marksNames && isCapitalized && index > 0) || (script === 'Latn' && form.length === 1);
    return fits[english]! + (mayBeAnything ? nameFloor : 0);
  });
}

/**
 * The probability of each of `model.codes` for a whole text. A text in any language may hold English words, so
 * "delivery late thi" is Hindi; but it needs a word of its own, so "nice" is English.
 */
export function textProbabilities(words: readonly ReadWord[], { codes, settings }: WordModel): Float64Array {
  const { priors, englishShares, floors } = settings;
  const english = codes.indexOf('en');
  const inEnglish = englishFits(words, english, floors.name);
  const scores = Float64Array.from(codes, (code, index) => {
    const englishShare = englishShares[code]!;
    let score = Math.log(priors[code]!);
    let product = 1;
    let allEnglish = 1;
    for (const [position, { fits, weight, isCapitalized }] of words.entries()) {
      const fit = fits[index]!;
      const floor = isCapitalized ? floors.capitalized : fit > 0 ? floors.word : floors.foreignScript;
      const asEnglish = englishShare * inEnglish[position]!;
      const likelihood = (1 - englishShare) * fit + asEnglish + floor;
      allEnglish *= asEnglish / likelihood;
      product *= likelihood;
      if (weight > 1) score += (weight - 1) * Math.log(likelihood);
      if (product > SMALLEST_PRODUCT && product < 1) continue;
      score += Math.log(product);
      product = 1;
    }
    return score + Math.log(product) + (index === english || !words.length ? 0 : Math.log1p(-allEnglish));
  });
  return softmax(scores);
}
