import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { extract } from 'tar-stream';
import { readData } from './read-data';
import { readRows } from './rows';

export type Summarized = { name: string; text: string; reference: string };
export type WithRoles = { name: string; text: string; spans: { start: number; end: number; label: string }[] };

async function filesIn(data: string, archive: string): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const entries = extract();
  entries.end(gunzipSync(readFileSync(join(data, 'summarization', archive))));
  for await (const entry of entries) files.set(entry.header.name, await readAll(entry));
  return files;
}

export const inAbs = (data: string): Summarized[] =>
  readRows(data, 'summarization/in-abs').map(({ part, text, label }) => ({ name: part, text, reference: label }));

/** Its sentences are lines in lower case, often without a stop. */
export async function inExt(data: string): Promise<Summarized[]> {
  const withStops = (text: string): string =>
    text.replace(/^\s*(.)(.*?)[\s.]*$/gm, (_, first: string, rest: string) => `${first.toUpperCase()}${rest}.`);
  const files = await filesIn(data, 'in-ext/in-ext.tar.gz');
  const names = [...files.keys()].filter((name) => /^judgement\/.+txt$/.test(name)).sort();
  return names.map((name) => ({
    name,
    text: withStops(files.get(name)!),
    reference: files.get(name.replace('judgement', 'summary/full/A1'))!,
  }));
}

export async function hindiWikipedia(data: string): Promise<Summarized[]> {
  const files = await filesIn(data, 'hindi-wikipedia-extractive/articles-and-gold.tar.gz');
  const articles = [...files].filter(([name, text]) => name.startsWith('ArticleList/') && text);
  // The set does not say which summary is of which article.
  return [...files].flatMap(([name, reference]) => {
    const pieces = reference.match(/[^\n]{40}/g) ?? [];
    const held = ([, text]: [string, string]): number => pieces.filter((piece) => text.includes(piece)).length;
    return /Gold\/\d/.test(name)
      ? { name, reference, text: articles.toSorted((left, right) => held(right) - held(left))[0]![1] }
      : [];
  });
}

export function ilsum(data: string): Summarized[] {
  const csv = readData(data, 'summarization/ilsum-hindi/hindi_test_final_BM25.csv.gz');
  const rows = Papa.parse<Record<'Id' | 'Article' | 'Summary', string>>(csv, {
    header: true,
    skipEmptyLines: true,
  }).data;
  return rows.map(({ Id, Article, Summary }) => ({ name: Id, text: Article, reference: Summary }));
}

const readRoles = (data: string, set: string): WithRoles[] =>
  readRows(data, `summarization/${set}`, 'all').flatMap(({ part, text, evidence }) =>
    evidence ? { name: part, text, spans: evidence.map(([start, end, label]) => ({ start, end, label })) } : [],
  );

export const openNyai = (data: string): WithRoles[] => readRoles(data, 'opennyai-build-dev');
export const jurix = (data: string): WithRoles[] => readRoles(data, 'rhetorical-roles-jurix2019');
export const inAbsRoles = (data: string): WithRoles[] => readRoles(data, 'in-abs');
