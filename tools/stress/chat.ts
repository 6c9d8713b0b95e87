import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spoken, wavOf } from '@bolchal/speech/voices';
import { atRate, call, formOf, LoadCaller, percentile, until, type Timed } from './callers';
import { bolchal, COMMAND, scratchFolder, type Process } from './processes';
import { check, note, type Options } from './report';

const NETWORK = [
  'timetable-gtfs-2025/gtfs.zip',
  'train-profiles-2025/all-trains-extract.jsonl.gz',
  'train-profiles-2025/profiles.tar.gz',
];
const DAILY_RATE = 231;
const RATE_BESIDE_JOBS = 50;
// Each passenger sends one of the unseen phrasings, and then answers as a passenger might.
const OPENINGS = readFileSync(new URL('../eval/chat-intents.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t')[2]!);
const STEPS = [
  OPENINGS,
  ['Delhi se Lucknow', 'Patna to Howrah', '12951', 'पुणे से नागपुर'],
  ['kal', 'sleeper', 'thank you', 'परसों', 'nahi'],
];

const withStatus = (replies: Timed[], wanted: number): Timed[] => replies.filter(({ status }) => status === wanted);
const waits = (replies: Timed[]): string =>
  `median ${percentile(replies, 0.5)} ms, p99 ${percentile(replies, 0.99)} ms`;

function chatter(caller: LoadCaller): (rate: number) => (index: number) => Promise<number> {
  let runs = 0;
  return (rate) => {
    const run = runs++;
    return (sent) => {
      const passenger = Math.floor(sent / 3) - (sent % 3) * Math.ceil(rate);
      const choices = STEPS[sent % 3]!;
      return caller.post('/v1/chat', {
        text: choices[Math.abs(passenger * 37) % choices.length],
        conversation: `${run}:${passenger}`,
      });
    };
  };
}

/** The answers a second that 128 callers get, each waiting for one reply before sending the next. */
async function capacity(send: (index: number) => Promise<number>, seconds: number): Promise<number> {
  const end = performance.now() + seconds * 1000;
  let sent = 0;
  const caller = async (): Promise<void> => {
    while (performance.now() < end) await send(sent++);
  };
  await Promise.all(Array.from({ length: 128 }, caller));
  return Math.round((sent * 1000) / (performance.now() - end + seconds * 1000));
}

async function startLongJobs({ port }: Process): Promise<() => Promise<number[]>> {
  const minute = await spoken(...Array<['ticket', 'rain', 'amount']>(6).fill(['ticket', 'rain', 'amount']).flat());
  const hour = new Int16Array(minute.length * 60).map((_, at) => minute[at % minute.length]!);
  const set = `/v1/review-sets/${(await call(port, 'POST /v1/review-sets', { name: 'large' })).body.id}`;
  const reviews = Array.from(
    { length: 100_000 },
    (_, row) => `${row},"${OPENINGS[row % OPENINGS.length]!.replaceAll('"', '')}, par khana ekdum bekaar tha"`,
  );
  await call(port, `POST ${set}/imports`, formOf(`id,text\n${reviews.join('\n')}`, 'large.csv'));
  const { id } = (await call(port, 'POST /v1/audio/jobs', formOf(wavOf(hour), 'long.wav', { language: 'hi' }))).body;
  const progress = async (): Promise<number[]> => [
    (await call(port, `GET /v1/audio/jobs/${id}`)).body.progress,
    (await call(port, `GET ${set}/reviews`)).body.total,
  ];
  await until('both jobs are under way', 120, async () => (await progress()).every((done) => done > 0));
  return progress;
}

/** Chat at the daily rate, far past its capacity, and beside long jobs. */
export async function stressChat({ quick, data }: Options): Promise<void> {
  const home = scratchFolder();
  if (data && !quick) {
    const files = NETWORK.map((file) => join(data, 'railway', file));
    execFileSync(process.execPath, [COMMAND, 'railway', 'import', ...files], {
      env: { ...process.env, DATABASE_URL: '', BOLCHAL_HOME: home },
      stdio: 'ignore',
    });
  }
  const server = await bolchal(['serve', 'chatbot', 'asr', 'reviews'], {}, home);
  const caller = new LoadCaller(server.port);
  const messages = chatter(caller);
  const run = (rate: number, seconds: number): Promise<Timed[]> => atRate(rate, seconds, messages(rate));
  const seconds = quick ? 2 : 20;

  await capacity(messages(DAILY_RATE), seconds / 2);
  const daily = await run(DAILY_RATE, seconds);
  check(
    `Chat at ${DAILY_RATE} a second`,
    daily.every(({ status }) => status === 200 || status === 429),
    `${waits(daily)}; ${daily.length - withStatus(daily, 200).length} errors`,
  );
  const best = await capacity(messages(DAILY_RATE), seconds / 2);
  note("Chat's capacity", `${best} a second`);

  const memory = [server.memory()];
  const sampling = setInterval(() => memory.push(server.memory()), (seconds * 1000) / 2);
  const started = performance.now();
  const flood = await run(10 * best, 1.5 * seconds);
  const [answered, refused] = [withStatus(flood, 200), withStatus(flood, 429)];
  const useful = (answered.length * 1000) / (performance.now() - started);
  clearInterval(sampling);
  check(
    'Ten times that: replies',
    answered.length + refused.length === flood.length,
    `${answered.length} answered, ${refused.length} refused, ${flood.length - answered.length - refused.length} failed`,
  );
  note('Ten times that: useful throughput', `${Math.round((100 * useful) / best)}% of its best`);
  note('Ten times that: waits', `429s ${waits(refused)}; answers ${waits(answered)}`);
  note('Ten times that: memory', `${memory.join(', ')} MB`);
  const after = await run(RATE_BESIDE_JOBS, 2);
  check('The two seconds after it', withStatus(after, 200).length === after.length, waits(after));

  if (!quick) {
    const idle = await run(RATE_BESIDE_JOBS, seconds);
    const progress = await startLongJobs(server);
    const [before, busy, now] = [await progress(), await run(RATE_BESIDE_JOBS, 1.5 * seconds), await progress()];
    note(`Chat at ${RATE_BESIDE_JOBS} a second, alone`, waits(idle));
    check(
      'The same beside a transcription and an import',
      now[0]! < 1 && now[1]! > before[1]!,
      `${waits(busy)}; ${now[1]! - before[1]!} reviews imported meanwhile`,
    );
  }
  const accepted = Promise.all(Array.from({ length: 100 }, (_, index) => messages(1)(3 * index)));
  await until('the messages have arrived', 5, async () => (await call(server.port, 'GET /health')).status === 200);
  const [code, statuses] = await Promise.all([server.stop(), accepted]);
  check(
    'SIGTERM with 100 messages sent',
    code === 0 && statuses.every((status) => status === 200),
    `${statuses.filter((status) => status === 200).length} answered, exit ${code}`,
  );
  caller.close();
}
