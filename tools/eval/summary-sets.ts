import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { extract } from 'tar-stream';
import { readData } from './read-data';

export type Summarized = { name: string; text: string; reference: string };
export type Annotated = { name: string; text: string; spans: { start: number; end: number; label: string }[] };

async function filesIn(data: string, archive: string): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const entries = extract();
  entries.end(gunzipSync(readFileSync(join(data, 'summarization', archive))));
  for await (const entry of entries) files.set(entry.header.name, await textOf(entry));
  return files;
}

async function paired(data: string, archive: string, summaries: string): Promise<Summarized[]> {
  const files = await filesIn(data, archive);
  const names = [...files.keys()].filter((name) => /^judgement\/.+txt$/.test(name)).sort();
  return names.map((name) => ({
    name,
    text: files.get(name)!,
    reference: files.get(name.replace('judgement', summaries))!,
  }));
}

export const inAbs = (data: string, part: 'test' | 'train-1200'): Promise<Summarized[]> =>
  paired(data, `in-abs/${part}.tar.gz`, 'summary');

/** Its sentences are lines in lower case, often without a stop. */
export async function inExt(data: string): Promise<Summarized[]> {
  const withStops = (text: string): string =>
    text.replace(/^\s*(.)(.*?)[\s.]*$/gm, (_, first: string, rest: string) => `${first.toUpperCase()}${rest}.`);
  return (await paired(data, 'in-ext/in-ext.tar.gz', 'summary/full/A1')).map((each) => ({
    ...each,
    text: withStops(each.text),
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

export function openNyai(data: string): Annotated[] {
  type Judgment = {
    id: number;
    data: { text: string };
    annotations: [{ result: { value: { start: number; end: number; labels: [string] } }[] }];
  };
  return (JSON.parse(readData(data, 'summarization/opennyai-build-dev/dev.json.gz')) as Judgment[]).map(
    ({ id, data: { text }, annotations }) => ({
      name: String(id),
      text,
      spans: annotations[0].result.map(({ value: { start, end, labels } }) => ({ start, end, label: labels[0] })),
    }),
  );
}

export async function jurix(data: string): Promise<Annotated[]> {
  return [...(await filesIn(data, 'rhetorical-roles-jurix2019/text.tar.gz'))].flatMap(([path, lines]) => {
    let text = '';
    const spans = [...lines.matchAll(/(.*\w.*)\t([\w ]+)/g)].map(([, sentence, label]) => ({
      start: text.length,
      end: (text += `${sentence}.\n\n`).length,
      label: label!,
    }));
    return spans.length ? { name: path.split('/').at(-1)!, text, spans } : [];
  });
}
