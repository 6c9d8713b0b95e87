import type { ReadWord, WordModel } from './word-model';

export type Feature = readonly [name: string, value: number];

const SMALLEST_FIT = 1e-4;
// Beyond these log odds a word's letters settle its language, and its neighbours count for less.
const CLEAR_ODDS = 4.5;
const LONGEST_AMBIGUOUS_WORD = 5;

/** For each word, the evidence on whether it is English rather than `language`: its own and its neighbours'. */
export function mixingFeatures(words: readonly ReadWord[], language: string, { codes }: WordModel): Feature[][] {
  const [english, host] = [codes.indexOf('en'), codes.indexOf(language)];
  const odds = words.map(({ fits }) => Math.log((fits[english]! + SMALLEST_FIT) / (fits[host]! + SMALLEST_FIT)));
  const leans = odds.map((value) => Math.tanh(value / 2));
  const meanLean = leans.reduce((total, lean) => total + lean, 0) / leans.length;
  return words.map(({ form }, index) => {
    const group = Math.abs(odds[index]!) < CLEAR_ODDS && form.length <= LONGEST_AMBIGUOUS_WORD ? 'unclear' : 'clear';
    const features: Feature[] = [
      [`${group} bias`, 1],
      [`${group} odds`, odds[index]! / 4],
      [`${group} text`, meanLean],
      ...[-2, -1, 1, 2].map((offset): Feature => [`${group} ${offset}`, leans[index + offset] ?? 0]),
    ];
    if (group === 'unclear') {
      const word = `${language}:${form}`;
      features.push([word, 1], [`${word} -1`, leans[index - 1] ?? 0], [`${word} 1`, leans[index + 1] ?? 0]);
    }
    return features;
  });
}

export function englishOdds(features: readonly Feature[], weights: Readonly<Record<string, number>>): number {
  return features.reduce((total, [name, value]) => total + value * (weights[name] ?? 0), 0);
}

/** The language of each word of a text that mixes `language` with English. */
export function wordLanguages(words: readonly ReadWord[], language: string, model: WordModel): string[] {
  const host = model.codes.indexOf(language);
  return mixingFeatures(words, language, model).map((features, index) => {
    const { script, fits } = words[index]!;
    if (script === 'Latn') return englishOdds(features, model.settings.mixing) > 0 ? 'en' : language;
    return fits[host]! > 0 ? language : model.codes[fits.indexOf(Math.max(...fits))]!;
  });
}
