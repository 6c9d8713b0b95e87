import { spawnSync } from 'node:child_process';
import { openAsBlob, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { docxOf } from '@bolchal/documents/samples';
import { COMMAND } from '@bolchal/server/running';
import { JUDGMENT } from '@bolchal/text/judgment';
import { zipSync } from 'fflate';
import { call, formOf, until, type Reply } from './callers';
import { bolchal, scratchFolder } from './processes';
import { check, note, type Options } from './report';

const MEBIBYTE = 1 << 20;
const CAPPED = { NODE_OPTIONS: '--max-old-space-size=1024' };
const folder = scratchFolder();

/** Silence, in a sparse file. */
function wav(bytes: number, rate: number, channels = 1, bits = 16): Promise<Blob> {
  const header = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0..............data....', 'latin1');
  const frame = (channels * bits) / 8;
  for (const [value, at] of [
    [(bytes - 8) % 2 ** 32, 4],
    [rate, 24],
    [rate * frame, 28],
    [(bytes - 44) % 2 ** 32, 40],
  ] as const)
    header.writeUInt32LE(value, at);
  for (const [value, at] of [
    [channels, 22],
    [frame, 32],
    [bits, 34],
  ] as const)
    header.writeUInt16LE(value, at);
  const path = join(folder, `${bytes}.wav`);
  writeFileSync(path, header);
  truncateSync(path, bytes);
  return openAsBlob(path);
}

const filled = (text: string, length: number): string => text.repeat(Math.ceil(length / text.length)).slice(0, length);
const bomb = (name: string): Uint8Array => zipSync({ [name]: new Uint8Array(300 * MEBIBYTE) }, { level: 1 });

async function timed(what: string, wanted: string, attempt: () => Promise<string | number>): Promise<void> {
  const started = performance.now();
  const outcome = String(await attempt());
  check(what, outcome === wanted, `${outcome} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
}

function command(args: string[], file: string, content: string | Uint8Array): () => Promise<string> {
  writeFileSync(join(folder, file), content);
  const env = { ...process.env, ...CAPPED, DATABASE_URL: '', BOLCHAL_HOME: folder };
  return async () => {
    const { status, stderr } = spawnSync(process.execPath, [COMMAND, ...args, file], {
      cwd: folder,
      env,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    return status === 0 ? 'done' : status === 2 && /limit/.test(String(stderr)) ? 'too_large' : String(stderr);
  };
}

/** Each limit, just under and far over, with the heap capped at a gigabyte. */
export async function stressLimits({ quick }: Options): Promise<void> {
  const server = await bolchal(['serve', 'api', 'asr', 'reviews'], CAPPED);
  const describeReply = ({ status, body }: Reply): string =>
    body?.error?.code ?? (status === 200 ? 'done' : `status ${status}`);
  const post = (path: string, body: object) => async (): Promise<string> =>
    describeReply(await call(server.port, `POST ${path}`, body));
  const job = (path: string, form: FormData) => async (): Promise<string> => {
    let reply = await call(server.port, `POST ${path}`, form);
    const { id } = reply.body ?? {};
    if (id)
      await until('the job has ended', 900, async () =>
        /done|failed/.test((reply = await call(server.port, `GET ${path}/${id}`)).body.status),
      );
    return describeReply(reply);
  };
  const review = 'khana accha tha par Ravi ne delivery late ki. ';
  const imports = `/v1/review-sets/${(await call(server.port, 'POST /v1/review-sets', { name: 'limits' })).body.id}/imports`;
  const hindi = { language: 'hi' };

  await timed(
    'A text of 50,000 characters, with three models',
    'done',
    post('/v1/analyze', { text: filled(review, 50_000), tasks: ['sentiment', 'entities', 'moderation'] }),
  );
  await timed('A text of 3 million', 'too_large', post('/v1/analyze', { text: filled(review, 3e6) }));
  await timed(
    '256 texts in a body of 4 MB',
    'done',
    post('/v1/analyze', { texts: Array(256).fill(filled(review, 16_000)), tasks: ['sentences'] }),
  );
  await timed('100,000 texts', 'too_large', post('/v1/analyze', { texts: Array(100_000).fill('ok') }));
  await timed('A body of 40 MB', 'too_large', post('/v1/analyze', { text: filled(review, 4e7) }));
  await timed(
    'A document of 20 million characters',
    'too_large',
    job('/v1/summarize/jobs', formOf(filled(JUDGMENT, 2e7), 'a.txt')),
  );
  await timed(
    'A document of 500 MB',
    'too_large',
    job('/v1/summarize/jobs', formOf(await wav(500 * MEBIBYTE, 8000), 'a.pdf')),
  );
  await timed('A table of 2 GB', 'too_large', post(imports, formOf(await wav(2000 * MEBIBYTE, 8000), 'a.csv')));
  await timed('A table of 20 million rows', 'too_large', post(imports, formOf(`text\n${'ok\n'.repeat(2e7)}`, 'a.csv')));
  await timed(
    '250 MiB of audio in a request',
    'too_large',
    post('/v1/transcribe', formOf(await wav(250 * MEBIBYTE, 16_000), 'a.wav')),
  );
  await timed(
    '3.9 GiB of audio as a job',
    'too_large',
    job('/v1/audio/jobs', formOf(await wav(4000 * MEBIBYTE, 48_000, 2), 'a.wav')),
  );
  await timed('A zip bomb as XLSX', 'too_large', post(imports, formOf(bomb('xl/worksheets/sheet1.xml'), 'a.xlsx')));
  await timed(
    'A zip bomb as DOCX',
    'too_large',
    job('/v1/summarize/jobs', formOf(docxOf(' '.repeat(100 * MEBIBYTE)), 'a.docx')),
  );
  await timed(
    'A zip bomb as GTFS',
    'too_large',
    command(
      ['railway', 'import'],
      'gtfs.zip',
      zipSync(
        Object.fromEntries(
          ['stops', 'routes', 'trips', 'calendar', 'stop_times'].map((name) => [
            `${name}.txt`,
            new Uint8Array(name === 'stop_times' ? 1100 * MEBIBYTE : 1),
          ]),
        ),
        { level: 1 },
      ),
    ),
  );
  if (!quick) {
    await timed(
      'A document of 2 million characters',
      'done',
      job('/v1/summarize/jobs', formOf(filled(JUDGMENT, 2e6), 'a.txt')),
    );
    await timed(
      'A DOCX that unpacks to 49 MB',
      'done',
      job('/v1/summarize/jobs', formOf(docxOf(`${JUDGMENT}</w:t><w:t a="${'x'.repeat(49e6)}">`), 'a.docx')),
    );
    await timed(
      'A table of 2 million rows and 200 MB, normalized',
      'done',
      command(['normalize', '--input'], 'a.csv', `text\n${`${filled(review, 99)}\n`.repeat(2e6)}`),
    );
    await timed(
      '25 MiB of silence in a request',
      'done',
      post('/v1/transcribe', formOf(await wav(25 * MEBIBYTE, 16_000), 'a.wav', hindi)),
    );
    await timed(
      '6 hours of silence as a job',
      'done',
      job('/v1/audio/jobs', formOf(await wav(6 * 3600 * 32_000, 16_000), 'a.wav', hindi)),
    );
    await timed(
      '2 GiB of silence as a job',
      'done',
      job('/v1/audio/jobs', formOf(await wav(2047 * MEBIBYTE + 44, 16_000, 2, 32), 'a.wav', hindi)),
    );
    await timed(
      '17 hours of silence as a job',
      'too_large',
      job('/v1/audio/jobs', formOf(await wav(17 * 3600 * 16_000, 8000), 'a.wav', hindi)),
    );
  }
  note("The server's peak memory through all that", `${server.memory('VmHWM')} MB`);
  await server.stop();
}
