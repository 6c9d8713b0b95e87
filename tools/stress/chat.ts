import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND } from '@bolchal/server/running';
import { spoken, wavOf } from '@bolchal/speech/voices';
import { atRate, byCallers, call, formOf, LoadCaller, percentile, until, type Timed } from './callers';
import { bolchal, scratchFolder, startEngines, type Process } from './processes';
import { check, note, type Options } from './report';

const NETWORK = [
  'timetable-gtfs-2025/gtfs.zip',
  'train-profiles-2025/all-trains-extract.jsonl.gz',
  'train-profiles-2025/profiles.tar.gz',
];
const DAILY_RATE = 231;
const RATE_BESIDE_JOBS = 50;
const CALLERS = 128;
const KEY = 'stress';
// Each passenger sends one of the unseen phrasings, and then answers as a passenger might.
const OPENINGS = readFileSync(new URL('../eval/chat-intents.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t')[2]!);
const CITIES = 'Delhi Mumbai Howrah Chennai Lucknow Patna Jaipur Surat Bhopal पुणे नागपुर कानपुर वाराणसी'.split(' ');
const STEPS = [
  OPENINGS,
  CITIES.flatMap((from) => [...CITIES.filter((to) => to !== from).map((to) => `${from} se ${to}`), '12951', '12301']),
  ['kal', 'sleeper', 'thank you', 'परसों', 'nahi'],
];

const withStatus = (replies: Timed[], wanted: number): Timed[] => replies.filter(({ status }) => status === wanted);
const waits = (replies: Timed[]): string =>
  `median ${percentile(replies, 0.5)} ms, p99 ${percentile(replies, 0.99)} ms`;

let runs = 0;
function chatter(caller: LoadCaller, rate: number): (index: number) => Promise<number> {
  const run = runs++;
  return (sent) => {
    const passenger = Math.floor(sent / 3) - (sent % 3) * Math.ceil(rate);
    const choices = STEPS[sent % 3]!;
    return caller.post('/v1/chat', {
      text: choices[Math.abs(passenger * 37) % choices.length],
      conversation: `${run}:${passenger}`,
    });
  };
}

async function capacity(send: (index: number) => Promise<number>, seconds: number): Promise<number> {
  const started = performance.now();
  const { length } = withStatus(await byCallers(CALLERS, seconds, send), 200);
  return Math.round((length * 1000) / (performance.now() - started));
}

/** Ten times its `best` rate on a schedule, and then ten times the callers that it was measured with. */
async function flood(server: Process, best: number, seconds: number): Promise<void> {
  const caller = new LoadCaller(server.port, 4096);
  await caller.fill();
  const floods: Record<string, () => Promise<Timed[]>> = {
    'Ten times that rate': () => atRate(10 * best, seconds, chatter(caller, best)),
    'Ten times the callers': () => byCallers(10 * CALLERS, seconds, chatter(caller, best)),
  };
  for (const [name, run] of Object.entries(floods)) {
    const memory: number[] = [];
    const sampling = setInterval(() => memory.push(server.memory()), (seconds * 1000) / 3);
    const started = performance.now();
    const replies = await run();
    clearInterval(sampling);
    const [answered, refused] = [withStatus(replies, 200), withStatus(replies, 429)];
    const useful = Math.round((100_000 * answered.length) / (performance.now() - started) / best);
    const failed = replies.length - answered.length - refused.length;
    check(
      name,
      !failed,
      `${answered.length} answered, ${useful}% of its best; ${refused.length} refused; ${failed} failed`,
    );
    note(`${name}: waits`, `429s ${waits(refused)}; answers ${waits(answered)}`);
    note(`${name}: memory`, `${memory.join(', ')} MB`);
  }
  caller.close();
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

/** On the whole railway network if the data is at hand, and otherwise on the sample. */
function chatServer(apps: string[], { quick, data }: Options, env: NodeJS.ProcessEnv = {}): Promise<Process> {
  const home = scratchFolder();
  if (data && !quick) {
    const files = NETWORK.map((file) => join(data, 'railway', file));
    execFileSync(process.execPath, [COMMAND, 'railway', 'import', ...files], {
      env: { ...process.env, DATABASE_URL: '', BOLCHAL_HOME: home, ...env },
      stdio: 'ignore',
    });
  }
  return bolchal(['serve', ...apps], env, home);
}

/** What a cluster is sized from: one server of it, with a key, so that rate limits are counted in Redis. */
export async function stressSharedChat(options: Options): Promise<void> {
  const engines = await startEngines();
  const server = await chatServer(['chatbot'], options, { ...engines.env, BOLCHAL_API_KEY: KEY });
  const caller = new LoadCaller(server.port, CALLERS, KEY);
  const seconds = options.quick ? 1 : 15;
  await capacity(chatter(caller, DAILY_RATE), seconds);
  const best = await capacity(chatter(caller, DAILY_RATE), seconds);
  note("Chat's capacity with PostgreSQL and Redis on the same cores", `${best} a second`);
  const steady = await atRate(0.7 * best, seconds, chatter(caller, best));
  check('At 70% of that', withStatus(steady, 200).length === steady.length, waits(steady));
  note('Memory, with its inference processes', `${server.wholeMemory()} MB`);
  caller.close();
  await server.stop();
  await engines.stop();
}

/** Chat at the daily rate, far past its capacity, and beside long jobs. */
export async function stressChat(options: Options): Promise<void> {
  const { quick } = options;
  const server = await chatServer(['chatbot', 'asr', 'reviews'], options);
  const caller = new LoadCaller(server.port);
  const run = (rate: number, seconds: number): Promise<Timed[]> => atRate(rate, seconds, chatter(caller, rate));
  const seconds = quick ? 2 : 20;

  await capacity(chatter(caller, DAILY_RATE), seconds / 2);
  const daily = await run(DAILY_RATE, seconds);
  check(
    `Chat at ${DAILY_RATE} a second`,
    daily.every(({ status }) => status === 200 || status === 429),
    `${waits(daily)}; ${daily.length - withStatus(daily, 200).length} errors`,
  );
  const best = await capacity(chatter(caller, DAILY_RATE), seconds / 2);
  note("Chat's capacity", `${best} a second`);

  await flood(server, best, 1.5 * seconds);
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
    note('Memory then, with its inference processes', `${server.wholeMemory()} MB`);
  }
  const accepted = Promise.all(Array.from({ length: 100 }, (_, index) => chatter(caller, 1)(3 * index)));
  // Connections are accepted in order, so once a new one is answered the messages have arrived.
  await new LoadCaller(server.port).post('/nowhere', {});
  const [code, statuses] = await Promise.all([server.stop(), accepted]);
  check(
    'SIGTERM with 100 messages sent',
    code === 0 && statuses.every((status) => status === 200),
    `${statuses.filter((status) => status === 200).length} answered, exit ${code}`,
  );
  caller.close();
}
