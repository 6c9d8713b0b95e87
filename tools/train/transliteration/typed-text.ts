import { latinForm } from '@bolchal/transliteration';
import { dakshinaDevelopment, wordfreq, type Folders } from '../language/corpora';
import { blend, commonest, countItems, type Counts } from '../language/counts';
import { assistantQueries, tweets } from '../language/informal-text';

const ENGLISH_WORDS = 25_000;

export function englishWords(folder: string, size: number): Counts {
  return commonest(new Map([...wordfreq(folder, 'large_en')].filter(([word]) => /^[a-z]+$/.test(word))), size);
}

function repeatedWords(texts: readonly string[]): Counts {
  const counts = countItems(texts.flatMap((text) => text.match(/[a-z]{1,30}/gi)?.map(latinForm) ?? []));
  return new Map([...counts].filter(([, count]) => count > 1));
}

/** The probability of each spelling in Hinglish as people type it, English words included. */
export function typedHinglish({ data, wordfreq: lists }: Folders): Counts {
  return blend([
    [repeatedWords(tweets(data)), 4],
    [repeatedWords(assistantQueries(data, 'train').map(({ hinglish }) => hinglish)), 1],
    [repeatedWords(dakshinaDevelopment(data, 'hi').training.map(({ roman }) => roman)), 0.4],
    [englishWords(lists, ENGLISH_WORDS), 0.5],
  ]);
}
