// Measures the shipped models through the TypeScript libraries. Fails when a figure is below the recorded one.
import { readFileSync, writeFileSync } from 'node:fs';
import { Argument, program } from 'commander';
import type { EvaluationOptions, Figure } from './figure';

const AREAS = {
  sentiment: () => import('./sentiment'),
  problems: () => import('./problems'),
  incidents: () => import('./incidents'),
  aspects: () => import('./aspects'),
  entities: () => import('./entities'),
  'personal-data': () => import('./personal-data'),
  values: () => import('./values'),
  language: () => import('./language'),
  chat: () => import('./chat'),
  conversations: () => import('./conversations'),
  reader: () => import('./reader'),
  transliteration: () => import('./transliteration'),
  moderation: () => import('./moderation'),
  summaries: () => import('./summaries'),
  'own-labels': () => import('./own-labels'),
  speech: () => import('./speech'),
};
const RECORD = new URL('recorded.json', import.meta.url);
const SAMPLE_ROWS = 300;
// Processors round differently, which can flip a close call or two in a sample.
const TOLERANCE = 0.015;

program
  .addArgument(new Argument('[area...]', 'default: all').choices(Object.keys(AREAS)))
  .requiredOption('--data <folder>', 'the folder of data sets')
  .option('--sample', `a fixed sample of ${SAMPLE_ROWS} rows of each set`)
  .option('--record', 'record these figures as the ones to hold')
  .option('--models <folder>', 'measure your own models, and compare with nothing')
  .parse();
const flags = program.opts<{ data: string; sample?: boolean; record?: boolean; models?: string }>();
const options: EvaluationOptions = {
  data: flags.data,
  sample: flags.sample ? SAMPLE_ROWS : undefined,
  models: flags.models,
};

const records = JSON.parse(readFileSync(RECORD, 'utf8')) as Record<'sample' | 'whole', Record<string, number>>;
const recorded = records[flags.sample ? 'sample' : 'whole'];

function report({ area, set, measure, value, rows }: Figure): void {
  const name = `${area} | ${set} | ${measure}`;
  const before = recorded[name];
  const loss = before === undefined ? Infinity : /WER|error/.test(measure) ? value - before : before - value;
  const failed = loss > TOLERANCE && !flags.record && !flags.models;
  const verdict = failed ? `  FAILED: recorded ${before ?? 'nothing'}` : '';
  console.log(`| ${name} | ${rows} | ${(100 * value).toFixed(1)} |${verdict}`);
  if (failed) process.exitCode = 1;
  recorded[name] = Number(value.toFixed(4));
}

console.log('| Area | Set | Measure | Rows | % |\n| --- | --- | --- | --- | --- |');
for (const [area, open] of Object.entries(AREAS)) {
  if (!program.args.length || program.args.includes(area)) (await (await open()).evaluate(options)).forEach(report);
}
if (flags.record) writeFileSync(RECORD, `${JSON.stringify(records, undefined, 2)}\n`);
