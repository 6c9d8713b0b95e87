// Measures Bolchal beside its peers, one after another on all cores, on the same real reviews.
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { load, type AnalyzeOptions } from '@bolchal/nlp';
import { program } from 'commander';
import Papa from 'papaparse';
import { httpSpeed } from './http-load';
import { pythonSpeeds, transformersJsSpeeds } from './peers';
import { textsASecond } from './timing';

program
  .requiredOption('--data <folder>', 'the folder of data sets')
  .option('--python <path>', 'a Python with the training requirements; without it the peers are left out')
  .option('--texts <n>', 'how many reviews', Number, 2000)
  .parse();
const flags = program.opts<{ data: string; python?: string; texts: number }>();

const csv = String(gunzipSync(readFileSync(join(flags.data, 'sentiment/app-reviews-india/zomato.csv.gz'))));
const reviews = Papa.parse<{ review_text?: string }>(csv, { header: true }).data.flatMap(
  (row) => row.review_text?.trim() || [],
);
const texts = reviews.slice(0, flags.texts);

async function librarySpeed(options: AnalyzeOptions): Promise<number> {
  const nlp = await load();
  const speed = await textsASecond(texts, (some) => nlp.analyze(some, options));
  await nlp.close();
  return speed;
}

const characters = texts.join('').length / texts.length;
console.log(
  `${texts.length} reviews of ${characters.toFixed(0)} characters on average; ${availableParallelism()} cores of ${cpus()[0]?.model}`,
);
console.log('| Work | Texts a second | Our sentiment, relative to it |\n| --- | --- | --- |');
const ours = await librarySpeed({ tasks: ['sentiment'] });
const report = (work: string, speed: number): void =>
  console.log(`| ${work} | ${speed.toFixed(0)} | ${(ours / speed).toFixed(2)} |`);

report('Sentiment', ours);
report('Sentiment through HTTP, 64 callers', await httpSpeed(texts, 64));
report('Sentiment and entities', await librarySpeed({ tasks: ['sentiment', 'entities'] }));
report('Entities, transformer', await librarySpeed({ tasks: ['entities'] }));
report('Entities, BiLSTM', await librarySpeed({ tasks: ['entities'], tagger: 'bilstm' }));
if (flags.python) {
  const python = pythonSpeeds(flags.python, texts);
  report('Python transformers, as it comes', python.plain);
  report('Python transformers, sorted batches', python.sorted);
  const javascript = await transformersJsSpeeds(flags.python, texts);
  report('transformers.js int8, as it comes', javascript.plain);
  report('transformers.js int8, sorted batches', javascript.sorted);
}
