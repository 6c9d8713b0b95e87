import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

type Source = Record<'credit' | 'licence', string>;

const NON_COMMERCIAL = /\bBY-NC\b|non-?commercial/i;

/** Writes a model's README.md: `introduction`, which opens with a title, and each set with its credit and terms. */
export function writeCard(folder: string, introduction: string, data: string, sets: Record<string, string>): void {
  const used = Object.entries(sets).map(([set, use]) => {
    const source = JSON.parse(readFileSync(join(data, set, 'source.json'), 'utf8')) as Source;
    return { ...source, name: set.split('/')[1], use };
  });
  const limited = used.filter(({ licence }) => NON_COMMERCIAL.test(licence)).map(({ name }) => name);
  const limits = limited.length
    ? `**This model learned from data whose terms forbid commercial use:** ${limited.join(', ')}.`
    : 'No set listed below states terms that forbid commercial use.';
  const rows = used.map(({ name, use, credit, licence }) => `| ${name} | ${use} | ${credit} | ${licence} |`);
  const table = ['| Set | Used | Credit | Terms as stated |', '| --- | --- | --- | --- |', ...rows];
  const opening = introduction.trim().replace('\n', `\n\n${limits}\n`);
  writeFileSync(join(folder, 'README.md'), `${opening}\n\n## Training data\n\n${table.join('\n')}\n`);
}
