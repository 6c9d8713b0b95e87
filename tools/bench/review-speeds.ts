import { execFileSync } from 'node:child_process';
import { mkdtempSync, openAsBlob, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Findings } from '@bolchal/review-views';
import { FINDERS } from '@bolchal/reviews';
import { COMMAND } from '@bolchal/server/running';
import Papa from 'papaparse';
import { readData } from '../eval/read-data';
import { call } from '../stress/callers';
import { copyReviews } from './copy-reviews';
import { withServer } from './server';

const ROWS_FOR_COMMAND = 10_000;
const ROWS_FOR_QUERIES = 200_000;
const CITIES = ['Delhi', 'Mumbai', 'Pune', 'Patna', 'Jaipur'];

async function timeSeconds(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

async function reportQueries(url: string): Promise<void> {
  const [{ id }] = await (await fetch(`${url}/v1/review-sets`)).json();
  const get = async (path: string) => (await fetch(`${url}/v1/review-sets/${id}${path}`)).json();
  const { topics } = (await get('/findings?part=topics')) as Findings;
  const filters = [
    '',
    'problem=late',
    'category=delivery&label=negative',
    `topic=${topics[0]!.topic}`,
    'mismatch=true',
  ];
  const queries = [
    ...Object.keys(FINDERS).map((part) => `/findings?part=${part}`),
    '/comparison?from=2025-11-01&to=2025-11-27',
    ...filters.map((filter) => `/reviews?${filter}`),
  ];
  console.log('| Query | ms | With a filter on another column, ms |\n| --- | --- | --- |');
  for (const query of queries) {
    const times = [
      await timeSeconds(() => get(query)),
      await timeSeconds(() => get(`${query}&fields={"city":"Pune"}`)),
    ];
    console.log(`| ${query} | ${times.map((time) => (1000 * time).toFixed(0)).join(' | ')} |`);
  }
}

/**
 * Prints the speed of an import of the Zomato reviews, repeated to `count` rows, and of the dashboard's queries. For
 * those, a smaller set is filled up with copies.
 */
export async function reportReviews(data: string, count: number): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'bolchal-'));
  // The file as it was exported, with all its columns.
  const exported = readData(data, 'sentiment/app-reviews-india/zomato.csv.gz');
  const reviews = Papa.parse<Record<string, string>>(exported, { header: true, skipEmptyLines: true }).data;
  function exportFile(length: number): string {
    const rows = Array.from({ length }, (_, index) => ({
      ...reviews[index % reviews.length],
      review_id: index,
      city: CITIES[index % CITIES.length],
    }));
    writeFileSync(join(home, `${length}.csv`), Papa.unparse(rows));
    return join(home, `${length}.csv`);
  }
  const args = [
    COMMAND,
    'analyze',
    '--tasks',
    'language,sentiment,problems,aspects',
    '--input',
    exportFile(ROWS_FOR_COMMAND),
  ];
  const command =
    ROWS_FOR_COMMAND / (await timeSeconds(() => execFileSync(process.execPath, args, { stdio: 'ignore' })));

  const env = { ...process.env, DATABASE_URL: '', BOLCHAL_HOME: home };
  await withServer(['reviews'], env, async (url) => {
    const made = await call(Number(new URL(url).port), 'POST /v1/review-sets', { name: 'Zomato' });
    if (made.status !== 200) throw new Error(`The server answered ${made.status}.`);
    const set = `${url}/v1/review-sets/${made.body.id}`;
    const get = async (path: string) => (await fetch(set + path)).json();
    const body = new FormData();
    body.set('file', await openAsBlob(exportFile(count)), 'reviews.csv');
    const megabytes: number[] = [];
    const seconds = await timeSeconds(async () => {
      await fetch(`${set}/imports`, { method: 'POST', body });
      for (let job = { status: '', progress: 0 }; job.status !== 'done'; await setTimeout(1000)) {
        [job] = (await get('')).imports;
        if (job.status === 'failed') throw new Error('The import failed.');
        const [, bytes] = /^process_resident_memory_bytes (\d+)/m.exec(await (await fetch(`${url}/metrics`)).text())!;
        megabytes[Math.floor(job.progress * 10)] = Math.round(Number(bytes) / 1e6);
      }
    });
    console.log(
      `Reviews a second: ${command.toFixed(0)} in analyze, ${(count / seconds).toFixed(0)} in an import of ${count}`,
    );
    console.log(`The server's megabytes in each tenth: ${megabytes.join(' ')}`);
    const themes = await timeSeconds(async () => {
      while ((await get('')).isUpdating) await setTimeout(1000);
    });
    console.log(`Seconds from then until the themes were ready: ${themes.toFixed(0)}`);
  });
  await copyReviews(home, ROWS_FOR_QUERIES);
  await withServer(['reviews'], env, reportQueries);
  rmSync(home, { recursive: true });
}
