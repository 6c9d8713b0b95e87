import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@bolchal/runtime';
import { distinct, readRows, type Row, type Split } from './rows';

const MARATHI_TWEETS = 'moderation/mold-marathi';

const withLabels = (rows: Row[], kind: string): Row[] =>
  distinct(rows.filter(({ labelled }) => labelled.includes(kind)));

/** The real Marathi tweets of the test fifth that have our labels of a kind. */
export const marathiTweets = (data: string, kind: 'reviews' | 'entities'): Row[] =>
  withLabels(readRows(data, MARATHI_TWEETS), kind);

/** The other real texts that have our labels of a kind. */
export function realRows(
  data: string,
  kind: 'reviews' | 'comments' | 'entities',
  split: Split | 'all' = 'test',
): Row[] {
  const files = readdirSync(join(packageRoot, 'tools/train/labels', kind));
  const sets = readdirSync(data, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name: area }) =>
      readdirSync(join(data, area)).flatMap((name) => (files.includes(`${name}.tsv`) ? `${area}/${name}` : [])),
    )
    .filter((set) => set !== MARATHI_TWEETS);
  return withLabels(readRows(data, sets.sort(), split), kind);
}
