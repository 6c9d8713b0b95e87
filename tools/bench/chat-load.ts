import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { COMMAND, withServer, type Post } from './server';

const NETWORK = [
  'timetable-gtfs-2025/gtfs.zip',
  'train-profiles-2025/all-trains-extract.jsonl.gz',
  'train-profiles-2025/profiles.tar.gz',
];
const SECONDS = 20;
// Each passenger sends one of the unseen phrasings, and then answers as a passenger might.
const FOLLOW_UPS = [
  ['Delhi se Lucknow', 'Patna to Howrah', '12951', 'पुणे से नागपुर'],
  ['kal', 'sleeper', 'thank you', 'परसों', 'nahi'],
];

/** Sends messages on a fixed schedule, whether or not the earlier ones have been answered. Gives the sorted waits. */
async function waitsAt(rate: number, seconds: number, post: Post): Promise<number[]> {
  const lines = readFileSync(new URL('../eval/chat-intents.tsv', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .slice(1);
  const openings = lines.map((line) => line.split('\t')[2]!);
  const started = performance.now();
  const waits: Promise<number>[] = [];
  for (let sent = 0; sent < rate * seconds; sent++) {
    const due = started + (sent * 1000) / rate;
    if (due > performance.now()) await setTimeout(due - performance.now());
    const step = sent % 3;
    const passenger = Math.floor(sent / 3) - step * rate;
    const choices = step ? FOLLOW_UPS[step - 1]! : openings;
    const text = choices[Math.abs(passenger * 37) % choices.length];
    waits.push(post('/v1/chat', { text, conversation: `${started}:${passenger}` }).then(() => performance.now() - due));
  }
  return (await Promise.all(waits)).sort((left, right) => left - right);
}

/** Prints chat's latency at each rate, on the whole network in SQLite. The callers share the server's cores. */
export async function reportChat(data: string, rates: readonly number[]): Promise<void> {
  const env = { ...process.env, DATABASE_URL: '', BOLCHAL_HOME: mkdtempSync(join(tmpdir(), 'bolchal-')) };
  const files = NETWORK.map((file) => join(data, 'railway', file));
  execFileSync(process.execPath, [COMMAND, 'railway', 'import', ...files], { env, stdio: 'ignore' });
  await withServer(['chatbot'], env, async (post) => {
    await waitsAt(100, SECONDS / 2, post);
    console.log('| Chat messages a second | Median, ms | p99, ms |\n| --- | --- | --- |');
    for (const rate of rates) {
      const waits = await waitsAt(rate, SECONDS, post);
      const at = (share: number): string => waits[Math.floor(share * waits.length)]!.toFixed(0);
      console.log(`| ${rate} | ${at(0.5)} | ${at(0.99)} |`);
    }
  });
  rmSync(env.BOLCHAL_HOME, { recursive: true });
}
