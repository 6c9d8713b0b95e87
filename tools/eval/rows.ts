import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { packageRoot } from '@bolchal/runtime';

export type Split = 'train' | 'dev' | 'test';
type Mark = readonly [start: number, end: number, type: string];

/** tools/train/recipes/rows.py describes the fields. */
export type Row = Record<
  'set' | 'text' | 'language' | 'label' | 'part' | 'source' | 'translation' | 'sentiment' | 'question',
  string
> &
  Record<'entities' | 'problems' | 'terms' | 'evidence' | 'roles', Mark[] | null> & {
    split: Split;
    stars: number;
    harms: Record<string, number>;
    commands: Record<string, number>;
    labelled: string[];
  };

const MOST_BYTES = 2 ** 29;

/** The rows of sets, from the readers that training uses. `PYTHON` names an interpreter with its requirements. */
export function readRows(data: string, sets: string | readonly string[], split: Split | 'all' = 'test'): Row[] {
  const command = ['-m', 'recipes', 'rows', '--data', resolve(data), '--split', split, ...[sets].flat()];
  const options = { cwd: join(packageRoot, 'tools/train'), maxBuffer: MOST_BYTES, encoding: 'utf8' } as const;
  const lines = execFileSync(process.env.PYTHON ?? 'python3', command, options).split('\n');
  return lines.flatMap((line) => (line ? (JSON.parse(line) as Row) : []));
}

export const markedSpans = (marks: readonly Mark[] | null): { start: number; end: number; type: string }[] =>
  (marks ?? []).map(([start, end, type]) => ({ start, end, type }));

export const texts = (rows: readonly { text: string }[]): string[] => rows.map(({ text }) => text);

/** Each text once. */
export const distinct = (rows: readonly Row[]): Row[] => [...new Map(rows.map((row) => [row.text, row])).values()];
