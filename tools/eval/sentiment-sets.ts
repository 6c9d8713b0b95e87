import Papa from 'papaparse';
import { readData } from './read-data';
import { inTestFifth } from './splits';

export type Labelled = { text: string; label: string };

const SIGNED_LABELS: Record<string, string> = { '-1': 'negative', '0': 'neutral', '1': 'positive' };

export function readCsv(data: string, path: string): Record<string, string>[] {
  return Papa.parse<Record<string, string>>(readData(data, path), { header: true, skipEmptyLines: true }).data;
}

const linesOf = (data: string, path: string): string[] => readData(data, path).split(/\r?\n/);
const distinct = (rows: Labelled[]): Labelled[] => [...new Map(rows.map((row) => [row.text, row])).values()];

/** The set splits links and apostrophes into tokens, which are joined again as they were tweeted. */
export function sentimix(data: string): Labelled[] {
  const labels = new Map(
    readCsv(data, 'sentiment/sentimix-hinglish/test-labels.csv.gz').map((row) => [row.Uid, row.Sentiment!]),
  );
  const [, ...blocks] = readData(data, 'sentiment/sentimix-hinglish/test.txt.gz').split(/^meta\t(?=\d)/m);
  return blocks.map((block) => {
    const [id, ...tokens] = block.split('\n').map((line) => line.trim().split('\t')[0]);
    const text = tokens
      .filter(Boolean)
      .join(' ')
      .replace(/https? \/\/ t \. co \/ \w+/g, 'https://t.co/')
      .replace(/ ['’] /g, "'");
    return { text, label: labels.get(id)! };
  });
}

export function iitp(data: string): Labelled[] {
  const labels: Record<string, string> = { pos: 'positive', neu: 'neutral', neg: 'negative' };
  const escapes: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
  const xml = readData(data, 'sentiment/iitp-hindi-reviews/aspect-categories.xml.gz');
  const rows = [...xml.matchAll(/<sentence [^>]*polarity="(\w+)"[^>]*>\s*<text>([^<]*)</g)].map(
    ([, polarity, text]) => ({
      text: text!.replace(/&(\w+);/g, (_, name: string) => escapes[name]!),
      label: labels[polarity!]!,
    }),
  );
  return rows.filter(({ text, label }) => label && inTestFifth(text));
}

export function appReviews(data: string): Labelled[] {
  const reviews = [
    ...readCsv(data, 'sentiment/app-reviews-india/zomato.csv.gz').map((row) => [row.review_text!, row.rating!]),
    ...readCsv(data, 'sentiment/app-reviews-india/edtech.csv.gz').map((row) => [row.content!, row.score!]),
  ];
  const rows = reviews
    .filter(([text, stars]) => stars !== '3' && inTestFifth(text!))
    .map(([text, stars]) => ({ text: text!, label: Number(stars) > 3 ? 'positive' : 'negative' }));
  return distinct(rows);
}

export function marathi(data: string, file: 'movie' | 'mesent'): Labelled[] {
  return readCsv(data, `sentiment/mahasent-marathi/${file}-test.csv.gz`).map((row) => ({
    text: (row.marathi_sentence ?? row.tweet)!,
    label: SIGNED_LABELS[Number(row.label ?? row.sentiment)]!,
  }));
}

export function bengali(data: string): Labelled[] {
  const rows = linesOf(data, 'sentiment/blp23-bengali/test.tsv.gz').map((line) => line.split('\t'));
  return rows.slice(1).flatMap(([, text, label]) => (label ? { text: text!, label: label.toLowerCase() } : []));
}

export function dravidian(data: string, language: string): Labelled[] {
  return linesOf(data, `sentiment/dravidian-codemix/${language}-test.csv.gz`).flatMap((line) => {
    const [, text, label] = /^(.+);(positive|negative|unknown.state);?$/i.exec(line.trim()) ?? [];
    return label ? { text: text!, label: label.toLowerCase().replace(/unknown.state/, 'neutral') } : [];
  });
}

export function telugu(data: string): Labelled[] {
  return linesOf(data, 'sentiment/telugu-actsa-sentiraama/actsa.txt.gz').flatMap((line) => {
    const [, sign, text] = /^([+-]?[01])\s+(.+)$/.exec(line.trim()) ?? [];
    return text && inTestFifth(text) ? { text, label: SIGNED_LABELS[Number(sign)]! } : [];
  });
}
