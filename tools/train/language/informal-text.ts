import { normalize } from '@bolchal/text';
import { readData } from '../../eval/read-data';
import { inTestFifth } from '../../eval/splits';
import { readDataLines, readCsvRows, taggedSentences } from './corpora';

const REVIEW_FILES = [
  ['app-reviews-india/zomato', 'review_text'],
  ['app-reviews-india/edtech', 'content'],
  ['product-reviews-india/flipkart', 'review'],
  ['product-reviews-india/amazon-brands', 'review'],
  ['product-reviews-india/lenovo-k8', 'review'],
] as const;

/** Distinct customer reviews, nearly all English, from the test fifth or from the rest. */
export function reviews(data: string, part: 'training' | 'test'): string[] {
  const all = REVIEW_FILES.flatMap(([file, column]) =>
    readCsvRows(data, `sentiment/${file}.csv.gz`).map((row) => row[column] ?? ''),
  );
  const clean = (text: string): string => text.replace('READ MORE', '').trim();
  // Whether a user of the set hashes the raw text or the clean one, training has not seen the row.
  const test = new Set(all.filter((text) => inTestFifth(text) || inTestFifth(clean(text))).map(clean));
  const chosen = all.map(clean).filter((text) => (part === 'test' ? inTestFifth(text) : !test.has(text)));
  return [...new Set(chosen)];
}

/** SentiMix's training tweets, without their handles and links. */
export function tweets(data: string): string[] {
  const read = (file: string): string[][][] => taggedSentences(data, `sentiment/sentimix-hinglish/${file}.txt.gz`);
  const textOf = ([, ...rows]: string[][]): string =>
    normalize(rows.map(([token]) => token).join(' '))
      .replace(/https? .*|^RT |[@#] \S+(?: _+ \S+)*|\S+ ?…/g, '')
      .trim();
  const unseen = new Set([...read('dev'), ...read('test')].map(textOf));
  return [...new Set(read('first-release').map(textOf))].filter((text) => !unseen.has(text));
}

/** Review sentences in Devanagari, from M-ABSA's training parts. */
export function hindiReviews(data: string): string[] {
  return ['phone', 'laptop', 'food', 'hotel', 'restaurant']
    .flatMap((domain) => readDataLines(data, `sentiment/m-absa/${domain}-hi-train.txt.gz`))
    .map((line) => line.split('####')[0]!);
}

export type Query = { readonly english: string; readonly hinglish: string };

export function assistantQueries(data: string, split: 'train' | 'validation' | 'test'): Query[] {
  const queries = readDataLines(data, `railway/hinglish-top/${split}.tsv.gz`)
    .slice(1)
    .map((line) => line.split('\t'))
    .map(([english, hinglish]) => ({ english: english!, hinglish: hinglish ?? '' }));
  if (split === 'test') return queries;
  const test = new Set(assistantQueries(data, 'test').map(({ hinglish }) => hinglish));
  return queries.filter(({ hinglish }) => !test.has(hinglish));
}

/** ICON 2016 messages as rows of token, language and part of speech. */
export function taggedMessages(data: string, part: 'training' | 'test'): string[][][] {
  return ['fb', 'tw', 'wa']
    .flatMap((file) => taggedSentences(data, `language/icon2016-hindi-english/${file}.txt.gz`))
    .filter((rows) => inTestFifth(rows.map(([token]) => token).join(' ')) === (part === 'test'));
}

/** YouTube comments in a Dravidian language, less those marked as another language and those also in its test. */
export function comments(data: string, file: string | undefined): string[] {
  if (!file) return [];
  const test = readData(data, `sentiment/dravidian-codemix/${file.replace('train', 'test')}`);
  const textOf = (line: string): string => line.replace(/[;\t][^;\t]*;?$/, '');
  const unseen = new Set(test.split(/\r?\n/).map(textOf));
  return readDataLines(data, `sentiment/dravidian-codemix/${file}`)
    .filter((line) => !/[;\t]not-\w+ ?;?$/.test(line))
    .map(textOf)
    .filter((text) => !unseen.has(text));
}
