import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes a model's README.md: `introduction`, then each set with the credit and terms of its `source.json`. */
export function writeCard(folder: string, introduction: string, data: string, sets: Record<string, string>): void {
  const rows = Object.entries(sets).map(([set, use]) => {
    const source = JSON.parse(readFileSync(join(data, set, 'source.json'), 'utf8')) as Record<string, string>;
    return `| ${set.split('/')[1]} | ${use} | ${source.credit} | ${source.licence} |`;
  });
  const table = ['| Set | Used | Credit | Terms as stated |', '| --- | --- | --- | --- |', ...rows];
  writeFileSync(join(folder, 'README.md'), `${introduction.trim()}\n\n## Training data\n\n${table.join('\n')}\n`);
}
