import { join } from 'node:path';
import { tmpdir } from 'node:os';
import { mkdtempSync, rmSync } from 'node:fs';
import { readRows } from '../eval/rows';
import { inAbs } from '../eval/summary-sets';
import { load } from './built';

const PASSAGES = 100_000;
const QUERIES = 50;

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, seconds: number]> {
  const started = performance.now();
  return [await work(), (performance.now() - started) / 1000];
}
const megabytes = (): string => `${Math.round(process.memoryUsage().rss / 2 ** 20)} MB`;

/** The longest test judgment, and then other judgments joined to it up to ten times its length. */
export async function reportSummaries(data: string): Promise<void> {
  const texts = inAbs(data)
    .map(({ text }) => text)
    .sort((left, right) => right.length - left.length);
  const nlp = await load({ maxDocumentCharacters: 10 * texts[0]!.length });
  await nlp.summarize(texts.at(-1)!);
  console.log('| Characters summarized | Seconds | Memory of the main process |\n| --- | --- | --- |');
  for (const times of [1, 3, 10]) {
    const text = texts.join('\n').slice(0, times * texts[0]!.length);
    const [, seconds] = await timed(() => nlp.summarize(text));
    console.log(`| ${text.length} | ${seconds.toFixed(1)} | ${megabytes()} |`);
  }
  await nlp.close();
}

/** Short commands in Hindi and English, each with a number that makes it a passage of its own. */
export async function reportSearch(data: string): Promise<void> {
  const texts = readRows(data, 'railway/massive-hi-en', 'all').flatMap(({ text, translation }) => [text, translation]);
  const folder = mkdtempSync(join(tmpdir(), 'bolchal-'));
  const nlp = await load();
  const [made, making] = await timed(() =>
    nlp.index(Array.from({ length: PASSAGES }, (_, at) => `${texts[at % texts.length]} ${at % 97}`)),
  );
  await made.save(folder);
  const [index, opening] = await timed(() => nlp.openIndex(folder));
  const [, searching] = await timed(async () => {
    for (const query of texts.slice(0, QUERIES)) await index.search(query);
  });
  const each = Math.round((1000 * searching) / QUERIES);
  console.log(
    `${PASSAGES} passages: indexed in ${making.toFixed(0)} s, opened in ${opening.toFixed(1)} s, searched in ${each} ms; ${megabytes()}`,
  );
  await nlp.close();
  rmSync(folder, { recursive: true });
}
