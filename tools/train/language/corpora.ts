import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { decode } from '@msgpack/msgpack';
import Papa from 'papaparse';
import { readData } from '../../eval/read-data';
import type { Counts } from './counts';
import type { Profile } from './profiles';

/** The data folder, and the `data` folder of the Python package wordfreq. */
export type Folders = { readonly data: string; readonly wordfreq: string };
export type Split = 'train' | 'dev' | 'test';

export function readDataLines(data: string, path: string): string[] {
  return readData(data, path)
    .replace(/\r?\n$/, '')
    .split(/\r?\n/);
}

export function readCsvRows(data: string, path: string, delimiter = ','): Record<string, string>[] {
  return Papa.parse<Record<string, string>>(readData(data, path), { header: true, delimiter, skipEmptyLines: true })
    .data;
}

/** Sentences of tab-separated token rows, with a blank line after each. */
export function taggedSentences(data: string, path: string): string[][][] {
  return readData(data, path)
    .trim()
    .split(/\r?\n\s*\n/)
    .map((block) => block.split(/\r?\n/).map((line) => line.split('\t')));
}

export function flores(data: string, name: string | undefined, split: Split): string[] {
  const path = `language/sib200-flores/${name}.${split}.tsv.gz`;
  return existsSync(join(data, path)) ? readCsvRows(data, path, '\t').map(({ text }) => text!) : [];
}

export type SentencePair = { readonly native: string; readonly roman: string };

export function dakshinaSentences(data: string, code: string, split: 'dev' | 'test'): SentencePair[] {
  const side = (name: string): string[] =>
    readDataLines(data, `transliteration/dakshina-sentences/${code}.romanized.rejoined.${split}.${name}.txt.gz`);
  const roman = side('roman');
  return side('native').map((native, index) => ({ native, roman: roman[index]! }));
}

/** Dakshina has no training sentences: its development ones, less those also in the test, are split nine to one. */
export function dakshinaDevelopment(data: string, code: string): { training: SentencePair[]; heldOut: SentencePair[] } {
  const test = new Set(dakshinaSentences(data, code, 'test').map(({ native }) => native));
  const pairs = dakshinaSentences(data, code, 'dev').filter(({ native }) => !test.has(native));
  return {
    training: pairs.filter((_, index) => index % 10 !== 0),
    heldOut: pairs.filter((_, index) => index % 10 === 0),
  };
}

/** A language's Wikipedia text, without the test and held-out sentences that were drawn from it. */
export function wikipedia(data: string, { code, wikipedia: path, dakshina }: Profile): string[] {
  if (!dakshina) return [];
  const { training, heldOut } = dakshinaDevelopment(data, code);
  if (!path) return training.map(({ native }) => native);
  const unseen = new Set([...dakshinaSentences(data, code, 'test'), ...heldOut].map(({ native }) => native));
  return readDataLines(data, path).filter((line) => !unseen.has(line));
}

export type WordPair = { readonly native: string; readonly roman: string; readonly count: number };

export function lexicon(data: string, code: string, split: Split): WordPair[] {
  return readDataLines(data, `transliteration/dakshina-lexicons/${code}.translit.sampled.${split}.tsv.gz`)
    .map((line) => line.split('\t'))
    .map(([native, roman, count]) => ({ native: native!, roman: roman!, count: Number(count) }));
}

export function wordfreq(folder: string, name: string | undefined): Counts {
  if (!name) return new Map();
  const [, ...bands] = decode(gunzipSync(readFileSync(join(folder, `${name}.msgpack.gz`)))) as string[][];
  return new Map(bands.flatMap((words, band) => words.map((word) => [word, 10 ** (-band / 100)] as const)));
}

export function unilex(data: string, name: string | undefined): Counts {
  if (!name) return new Map();
  const rows = readDataLines(data, `language/unilex-frequency/${name}.txt.gz`).map((line) => line.split('\t'));
  return new Map(rows.filter(([, count]) => Number(count) > 0).map(([word, count]) => [word!, Number(count)]));
}

/** The lists give only ranks, so Zipf's law supplies the frequencies. */
export function tesseract(data: string, name: string | undefined): Counts {
  if (!name) return new Map();
  const words = readDataLines(data, `language/tesseract-wordlists/${name}.wordlist.gz`);
  return new Map(words.map((word, rank) => [word, 1 / (rank + 10)]));
}
