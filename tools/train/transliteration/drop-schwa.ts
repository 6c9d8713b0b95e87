import type { Unit } from '@bolchal/transliteration';

const BARE_CONSONANT = /^[क-ह]\u093c?$/;
const CONSONANT_WITH_VOWEL = /^[क-ह]\u093c?(?:[\u093e-\u094c]|[क-ह])/;

/**
 * The spelling without the short a that Hindi and Marathi do not say in a middle syllable (kamala, kamla), if the
 * pair has one. Careful romanizers write it, and people who type do not.
 */
export function withoutSilentSchwa(units: readonly Unit[]): Unit[] | undefined {
  const spoken = [...units];
  for (let index = units.length - 2; index > 0; index--) {
    const [latin, native] = spoken[index]!;
    const [latinAfter, nativeAfter] = [0, 1].map((side) =>
      spoken
        .slice(index + 1)
        .map((unit) => unit[side])
        .join(''),
    );
    const isBetweenVowels = /[aeiou]$/.test(spoken[index - 1]![0]) && /^[^aeiou]{1,2}[aeiou]/.test(latinAfter!);
    if (
      isBetweenVowels &&
      /[^aeiou]a$/.test(latin) &&
      BARE_CONSONANT.test(native) &&
      CONSONANT_WITH_VOWEL.test(nativeAfter!)
    ) {
      spoken[index] = [latin.slice(0, -1), native];
    }
  }
  return spoken.some((unit, index) => unit !== units[index]) ? spoken : undefined;
}
