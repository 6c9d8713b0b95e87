import { crc32 } from 'node:zlib';
import type { EncoderWord } from '@bolchal/encoder';
import { quotedShares } from './quotations';
import { meanVector, cosine, countTerms, isWord, wordPairs, termVectors } from './term-vectors';

const PHRASE_BUCKETS = 2 ** 16;
// Judgments state the case in their opening and decide it in their close.
const END_SHARE = 0.15;
const TITLE_CASE = 2;

const average = <Item>(items: readonly Item[], measure: (item: Item) => number | boolean): number =>
  items.reduce((total, item) => total + Number(measure(item)), 0) / (items.length || 1);

/** The hashed words and pairs of words of a sentence, with its start and end marked. */
export function phraseBuckets(sentence: readonly EncoderWord[]): number[] {
  const words = sentence.flatMap(({ form }) => (isWord(form) ? form.replace(/\d+/g, '0') : []));
  const phrases = [...words, ...wordPairs(['^', ...words, '$'])];
  return [...new Set(phrases.map((phrase) => crc32(phrase) % PHRASE_BUCKETS))];
}

/** What only the whole document can say of each sentence: its place, how much of the rest it echoes, and its quotations. */
export function sentenceFeatures(sentences: readonly (readonly EncoderWord[])[]): number[][] {
  const words = sentences.map((sentence) => sentence.flatMap(({ form }) => (isWord(form) ? form : [])));
  const pairs = words.map(wordPairs);
  const [wordCounts, pairCounts] = [words, pairs].map((each) => countTerms(each.flatMap((own) => [...new Set(own)])));
  const vectors = termVectors(words);
  const end = Math.ceil(sentences.length * END_SHARE);
  const centroids = [vectors, vectors.slice(0, end), vectors.slice(-end)].map(meanVector);
  const seen = new Set<string>();

  const echoes = words.map((own, index) => {
    const novelty = average(own, (word) => !seen.has(word));
    for (const word of own) seen.add(word);
    return [
      ...centroids.map((centroid) => cosine(vectors[index]!, centroid)),
      novelty,
      average(own, (word) => wordCounts!.get(word) === 1),
      average(own, (word) => Math.log(wordCounts!.get(word)!)),
      average(pairs[index]!, (pair) => pairCounts!.get(pair)! > 1),
      average(pairs[index]!, (pair) => Math.log(pairCounts!.get(pair)!)),
    ];
  });
  const usual = echoes[0]!.map((_, column) => average(echoes, (row) => row[column]!));
  const quoted = quotedShares(sentences);

  return sentences.map((sentence, index) => [
    ...echoes[index]!.map((value, column) => value - usual[column]!),
    (index + 0.5) / sentences.length,
    1 / Math.sqrt(1 + index),
    1 / Math.sqrt(sentences.length - index),
    Math.log(Math.min(sentences.length, 500)),
    Math.log(1 + words[index]!.length),
    average(sentence, ({ shape }) => shape >= TITLE_CASE),
    average(sentence, ({ form }) => /^\d/.test(form)),
    average(sentence, ({ form }) => !isWord(form)),
    quoted[index]!,
    Number(sentence[0]?.shape === TITLE_CASE),
  ]);
}
