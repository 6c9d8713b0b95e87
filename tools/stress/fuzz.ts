import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { readAudio } from '@bolchal/audio';
import { readDocument } from '@bolchal/documents';
import { readConll, readRasaExamples, readTextRows, writeXlsx } from '@bolchal/tables';
import { docxOf, pagesOf, pdfOf } from '@bolchal/documents/samples';
import { BolchalError, load, TASKS } from '@bolchal/nlp';
import { packageRoot } from '@bolchal/runtime';
import { pick, seededRandom } from '@bolchal/sequence';
import { spoken, voice, wavOf } from '@bolchal/speech/voices';
import { JUDGMENT } from '@bolchal/text/judgment';
import { call } from './callers';
import { bolchal, scratchFolder } from './processes';
import { check, note, type Options } from './report';

const random = seededRandom(1);
const below = (limit: number): number => Math.floor(random() * limit);
const HANG_SECONDS = 20;
const PIECES = [
  ...'aZ9 .,:;@#*$₹/-+()"\'\n\t\u200b\u200dकि्।ाஅ🙂ــ',
  'Sec. ',
  ' v. ',
  'Act ',
  'kal ',
  'lakh ',
  'http://',
  'h a ',
  'The A. ',
  '12/3/',
];

/** Cuts it short, or changes, repeats or drops a few stretches. Most of a format's structure is at its ends. */
function mutated(bytes: Uint8Array): Uint8Array {
  let copy = Buffer.from(bytes);
  for (let change = below(4); change >= 0; change--) {
    const at = pick([below(copy.length), below(64), Math.max(0, copy.length - below(200))], random);
    const inserted = pick(
      [
        Buffer.of(below(256)),
        Buffer.of(255, 255, 255, 127),
        Buffer.alloc(4),
        copy.subarray(at, at + below(100)),
        Buffer.from(pick(PIECES, random)),
      ],
      random,
    );
    copy = Buffer.concat([
      copy.subarray(0, at),
      inserted,
      copy.subarray(at + pick([inserted.length, inserted.length, 0, copy.length], random)),
    ]);
  }
  return copy;
}

async function tried(what: string, runs: number, attempt: () => Promise<unknown>): Promise<void> {
  const faults: string[] = [];
  let slowest = 0;
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    await attempt().catch((error: Error) => error instanceof BolchalError || faults.push(error.stack!));
    slowest = Math.max(slowest, (performance.now() - started) / 1000);
  }
  check(
    `Fuzzing ${what}`,
    !faults.length && slowest < HANG_SECONDS,
    `${faults.length} crashes in ${runs} runs, the slowest ${slowest.toFixed(1)} s${faults[0] ? `: ${faults[0]}` : ''}`,
  );
}

async function fuzzFiles(runs: number): Promise<void> {
  const drain = (rows: AsyncIterable<unknown>): Promise<unknown> => Readable.from(rows).toArray();
  const rows = (path: string): Promise<unknown> => drain(readTextRows(path));
  const sheet = Buffer.concat(await Readable.from(writeXlsx(['id', 'text'], Readable.from([[1, 'अच्छा']]))).toArray());
  const samples: [string, string | Uint8Array, (path: string) => Promise<unknown>, number?][] = [
    ['csv', 'Report\nid;text\n1;"a ""b""\nc"\n2;अच्छा\n', rows],
    ['jsonl', '{"text":"a","n":[1,{"b":2e400}]}\n{"text":"अच्छा"}\n', rows],
    ['xlsx', sheet, rows],
    ['conll', 'Ravi B-PER\nji O\n\nPune S-LOC\n', (path) => drain(readConll(path))],
    ['yml', 'nlu:\n- intent: a\n  examples: |\n    - [x](y) z\n    - [x]{"entity":"y"}\n', readRasaExamples],
    ['wav', wavOf((await spoken('rain')).subarray(0, 4000)), (path) => drain(readAudio(path)), 0.2],
    ['opus', readFileSync(voice('amount')), (path) => drain(readAudio(path)), 0.1],
    ['pdf', pdfOf(pagesOf(JUDGMENT)), readDocument, 0.05],
    ['docx', docxOf(JUDGMENT), readDocument, 0.05],
  ];
  const folder = scratchFolder();
  for (const [format, sample, read, share = 1] of samples) {
    const path = join(folder, `sample.${format}`);
    await tried(
      format.toUpperCase(),
      Math.ceil(runs * share),
      async () => (writeFileSync(path, mutated(Buffer.from(sample))), read(path)),
    );
  }
}

async function fuzzTexts(runs: number): Promise<void> {
  const nlp = await load();
  const noise = (length: number): string => Array.from({ length }, () => pick(PIECES, random)).join('');
  const everything = (text: string, tasks: readonly (typeof TASKS)[number][]): Promise<unknown> =>
    Promise.all([
      nlp.analyze(text, { tasks, labels: ['yes', 'no'] }),
      nlp.summarize(`${text} court appeal petition`, { method: 'textrank' }),
      nlp.keywords(text),
      nlp.transliterate(text, { to: 'Deva' }),
    ]);
  await tried('every task, on noise', runs, () => everything(noise(1 + below(40)), TASKS));
  await tried('the text parsers, on long repeats', Math.ceil(runs / 40), () =>
    everything(
      noise(1 + below(3))
        .repeat(50_000)
        .slice(0, 20_000)
        .toWellFormed(),
      ['sentences', 'words', 'pii', 'entities', 'moderation'],
    ),
  );
  await nlp.close();
}

async function runSchemathesis(program: string, examples: number): Promise<void> {
  const [keys, key] = [join(scratchFolder(), 'keys.yml'), 'k'.repeat(16)];
  writeFileSync(
    keys,
    JSON.stringify([{ name: 'all', key, scopes: ['api', 'asr', 'chatbot', 'moderation', 'reviews', 'staff'] }]),
  );
  const fixtures = join(packageRoot, 'apps/cli/fixtures/0.2.0');
  const server = await bolchal([
    'serve',
    '--keys',
    keys,
    '--classifiers',
    join(fixtures, 'classifier'),
    '--indexes',
    join(fixtures, 'index'),
  ]);
  // With things that exist, the routes get past their 404s.
  const send = async (line: string, body: object) => (await call(server.port, line, body, key)).body;
  const { id } = await send('POST /v1/review-sets', { name: 'fuzz' });
  await send(`POST /v1/review-sets/${id}/reviews`, { text: 'battery kharab hai' });
  const { reference } = await send('POST /v1/moderation/posts', { text: 'card 4111 1111 1111 1111' });
  const cwd = scratchFolder();
  const kept =
    '[[operations]]\ninclude-method = "DELETE"\nparameters = { "path.set" = "gone", "path.reference" = "gone" }';
  writeFileSync(
    join(cwd, 'schemathesis.toml'),
    `[parameters]\n"path.set" = "${id}"\n"path.reference" = "${reference}"\n${kept}\n`,
  );
  const options = [
    '--checks=not_a_server_error',
    `--max-examples=${examples}`,
    '--seed=1',
    '--phases=fuzzing',
    '--request-timeout=30',
    '--suppress-health-check=all',
    '--exclude-path=/v1/chat/events',
  ];
  const child = spawn(
    program,
    ['run', `http://127.0.0.1:${server.port}/openapi.json`, '-H', `Authorization: Bearer ${key}`, ...options],
    { cwd },
  );
  const [output, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'exit')]);
  const printed = output.join('');
  check(
    'Schemathesis',
    code === 0 && server.isAlive,
    code
      ? printed.slice(-6000)
      : `${/Tested: (\d+)/.exec(printed)?.[1]} operations, ${/(\d+) generated/.exec(printed)?.[1]} requests, no 5xx`,
  );
  await server.stop();
}

export async function stressFuzz({ quick, schemathesis }: Options): Promise<void> {
  await fuzzFiles(quick ? 40 : 1000);
  await fuzzTexts(quick ? 40 : 800);
  if (schemathesis) await runSchemathesis(schemathesis, quick ? 3 : 60);
  else note('Schemathesis', 'not run: give --schemathesis');
}
