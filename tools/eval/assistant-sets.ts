import { join } from 'node:path';
import { readTable } from '@bolchal/tables';
import type { Example } from '@bolchal/nlp';
import Papa from 'papaparse';
import { readData } from './read-data';

export type Split = 'train' | 'dev' | 'test';

/** MASSIVE's Hindi commands, each with its English original. */
export async function massive(
  data: string,
): Promise<(Example & { english: string; split: Split; scenario: string })[]> {
  const lines = readData(data, 'railway/massive-hi-en/en-US.jsonl.gz').trim().split('\n');
  const english = new Map(lines.map((line) => JSON.parse(line)).map(({ id, utt }) => [id, utt]));
  const rows = [];
  for await (const { fields } of readTable(join(data, 'railway/massive-hi-en/hi-IN.xlsx'))) {
    const {
      id,
      utt: text,
      intent: label,
      partition,
      scenario,
    } = fields as Record<'id' | 'utt' | 'intent' | 'partition' | 'scenario', string>;
    rows.push({ text, label, scenario, english: english.get(id), split: partition as Split });
  }
  return rows;
}

export function hinglishTop(
  data: string,
  split: 'validation' | 'test',
): { text: string; english: string; domain: string }[] {
  const lines = readData(data, `railway/hinglish-top/${split}.tsv.gz`).trim().split('\n').slice(1);
  return lines
    .map((line) => line.trim().split('\t'))
    .map((cells) => ({ english: cells[0]!, text: cells[1]!, domain: cells.at(-1)! }));
}

export const OUT_OF_SCOPE = 'NO_NODES_DETECTED';

export function hint3(data: string, bot: string, split: 'train' | 'test'): Example[] {
  const csv = readData(data, `railway/hint3/${bot}_${split}.csv.gz`);
  const rows = Papa.parse<{ sentence: string; label: string }>(csv, { header: true, skipEmptyLines: true }).data;
  return rows.map(({ sentence, label }) => ({ text: sentence, label }));
}
