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

export function tagFeatures(words: readonly UntaggedWord[], index: number, tagBefore = ''): string[] {
  const { text, normal, language } = words[index]!;
  const [before = '', after = ''] = [words[index - 1]?.normal, words[index + 1]?.normal];
  return [
    `language ${language} ${index > 0 && /^[A-Z][a-z]/.test(text)}`,
    `word ${language} ${normal}`,
    ...[1, 2, 3, 4].map((length) => `end${length} ${language} ${normal.slice(-length)}`),
    `start ${normal.slice(0, 3)}`,
    `tag ${language} ${tagBefore}`,
    `tag and word ${tagBefore} ${normal}`,
    `before ${before}`,
    `after ${after}`,
    `end after ${after.slice(-2)}`,
  ];
}

export function bestTag(features: readonly string[], weights: TaggerWeights): PartOfSpeech {
  const scores = TAGS.map(() => 0);
  for (const feature of features) weights.get(feature)?.forEach((weight, tag) => (scores[tag]! += weight));
  return TAGS[scores.indexOf(Math.max(...scores))]!;
}

/** Tags words from left to right with an averaged perceptron. */
export function tagWords(words: readonly UntaggedWord[], weights: TaggerWeights): PartOfSpeech[] {
  const tags: PartOfSpeech[] = [];
  for (const [index, word] of words.entries()) {
    tags.push(tagByRule(word) ?? bestTag(tagFeatures(words, index, tags.at(-1)), weights));
  }
  return tags;
}

export async function readTaggerWeights(modelsFolder: string): Promise<TaggerWeights> {
  const folder = await openModelFolder(join(modelsFolder, 'language', 'part-of-speech'), z.unknown());
  return new Map(JSON.parse(String(gunzipSync(await folder.read('weights.json.gz')))) as [string, number[]][]);
}
