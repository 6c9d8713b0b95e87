import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { openModelFolder } from '@bolchal/runtime';
import { z } from 'zod';

/** Universal Dependencies tags, with auxiliaries under `VERB` and both kinds of conjunction under `CONJ`. */
export const TAGS = [
  'NOUN',
  'PROPN',
  'VERB',
  'ADJ',
  'ADV',
  'PRON',
  'DET',
  'ADP',
  'CONJ',
  'PART',
  'NUM',
  'SYM',
  'X',
] as const;
export type PartOfSpeech = (typeof TAGS)[number];

/** Each feature's weight for each of `TAGS`. */
export type TaggerWeights = ReadonlyMap<string, readonly number[]>;
export type UntaggedWord = { readonly text: string; readonly normal: string; readonly language: string };

const TAGGED_LANGUAGES = new Set(['hi', 'en']);

/** The tag of what the model does not judge: a number, an emoji, a link, a word of another language. */
export function tagByRule({ text, language }: UntaggedWord): PartOfSpeech | undefined {
  if (TAGGED_LANGUAGES.has(language)) return undefined;
  if (/^\p{Extended_Pictographic}|^\p{RI}/u.test(text)) return 'SYM';
  return /^(?:\p{Sc}|rs\.?|inr|रु\.?)? ?\p{Nd}/iu.test(text) ? 'NUM' : 'X';
}

/** What a word says of its own tag. */
const ownFeatures = (normal: string, language: string): string[] => [
  `word ${language} ${normal}`,
  ...[1, 2, 3, 4].map((length) => `end${length} ${language} ${normal.slice(-length)}`),
  `start ${normal.slice(0, 3)}`,
];
const featuresAsBefore = (normal: string): string[] => [`before ${normal}`];
const featuresAsAfter = (normal: string): string[] => [`after ${normal}`, `end after ${normal.slice(-2)}`];

/** What depends on a word's place: the tag before it, and a capital that starts no text. */
function placeFeatures(normal: string, language: string, isCapitalized: boolean, tagBefore: string): string[] {
  return [
    `language ${language} ${isCapitalized}`,
    `tag ${language} ${tagBefore}`,
    `tag and word ${tagBefore} ${normal}`,
  ];
}

const isCapitalized = (words: readonly UntaggedWord[], index: number): boolean =>
  index > 0 && /^[A-Z][a-z]/.test(words[index]!.text);

export function tagFeatures(words: readonly UntaggedWord[], index: number, tagBefore = ''): string[] {
  const { normal, language } = words[index]!;
  return [
    ...ownFeatures(normal, language),
    ...placeFeatures(normal, language, isCapitalized(words, index), tagBefore),
    ...featuresAsBefore(words[index - 1]?.normal ?? ''),
    ...featuresAsAfter(words[index + 1]?.normal ?? ''),
  ];
}

function sumWeights(features: readonly string[], weights: TaggerWeights): number[] {
  const scores = TAGS.map(() => 0);
  for (const feature of features) {
    const row = weights.get(feature);
    for (let tag = 0; row && tag < row.length; tag++) scores[tag]! += row[tag]!;
  }
  return scores;
}

export function bestTag(features: readonly string[], weights: TaggerWeights): PartOfSpeech {
  const scores = sumWeights(features, weights);
  return TAGS[scores.indexOf(Math.max(...scores))]!;
}

/** The summed weights of the features that one word gives to itself and to its neighbours. */
export type WordScores = {
  readonly asBefore: readonly number[];
  readonly asAfter: readonly number[];
  /** Its own, filled in for each place that it has been seen in. */
  readonly inPlace: (readonly number[] | undefined)[];
};

/** An averaged perceptron that tags words from left to right. */
export class Tagger {
  private readonly edge: WordScores;

  constructor(private readonly weights: TaggerWeights) {
    this.edge = this.score('');
  }

  /** Worth remembering for a word of one language, since it saves building the word's features again. */
  score(normal: string): WordScores {
    const asBefore = sumWeights(featuresAsBefore(normal), this.weights);
    return { asBefore, asAfter: sumWeights(featuresAsAfter(normal), this.weights), inPlace: [] };
  }

  tag(words: readonly (UntaggedWord & { readonly scores: WordScores })[]): PartOfSpeech[] {
    let previous = -1;
    return words.map((word, index) => {
      const byRule = tagByRule(word);
      if (byRule) {
        previous = TAGS.indexOf(byRule);
        return byRule;
      }
      const { normal, language, scores } = word;
      const hasCapital = isCapitalized(words, index);
      const own = (scores.inPlace[2 * (previous + 1) + Number(hasCapital)] ??= sumWeights(
        [...ownFeatures(normal, language), ...placeFeatures(normal, language, hasCapital, TAGS[previous] ?? '')],
        this.weights,
      ));
      const { asBefore } = words[index - 1]?.scores ?? this.edge;
      const { asAfter } = words[index + 1]?.scores ?? this.edge;
      let highest = -Infinity;
      for (let tag = 0; tag < TAGS.length; tag++) {
        const total = own[tag]! + asBefore[tag]! + asAfter[tag]!;
        if (total <= highest) continue;
        highest = total;
        previous = tag;
      }
      return TAGS[previous]!;
    });
  }
}

export async function readTaggerWeights(modelsFolder: string): Promise<TaggerWeights> {
  const folder = await openModelFolder(join(modelsFolder, 'language', 'part-of-speech'), z.unknown());
  return new Map(JSON.parse(String(gunzipSync(await folder.read('weights.json.gz')))) as [string, number[]][]);
}
