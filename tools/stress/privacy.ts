import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, formOf, until } from './callers';
import { bolchal, scratchFolder } from './processes';
import { check } from './report';

const SCOPES = ['api', 'asr', 'chatbot', 'moderation', 'reviews'];
const MINE = 'm'.repeat(16);
const THEIRS = 't'.repeat(16);
const SECRET = 'gupt4baat';

/** Stores things with one key, and asks for them with another. */
export async function stressPrivacy(): Promise<void> {
  const keys = join(scratchFolder(), 'keys.yml');
  writeFileSync(keys, JSON.stringify([MINE, THEIRS].map((key) => ({ name: key[0], key, scopes: SCOPES }))));
  const server = await bolchal(['serve', '--keys', keys, '--log-level', 'debug'], { BOLCHAL_STAFF_KEY: 'staff' });
  const mine = async (line: string, body?: object) => (await call(server.port, line, body, MINE)).body;

  await mine('POST /v1/chat', { text: `${SECRET} shikayat hai`, conversation: SECRET });
  const set = `/v1/review-sets/${(await mine('POST /v1/review-sets', { name: SECRET })).id}`;
  const imported = await mine(`POST ${set}/imports`, formOf(`text,${SECRET}\n${SECRET},1\n`, `${SECRET}.csv`));
  const jobs = await Promise.all(
    ['/v1/audio/jobs', '/v1/summarize/jobs'].map(
      async (path) => `${path}/${(await mine(`POST ${path}`, formOf(SECRET, SECRET))).id}`,
    ),
  );
  const post = `/v1/moderation/posts/${(await mine('POST /v1/moderation/posts', { text: `${SECRET} card 4111 1111 1111 1111` })).reference}`;
  const reads = [
    set,
    `${set}/reviews`,
    `${set}/findings`,
    `${set}/export`,
    `${set}/search?query=${SECRET}`,
    post,
    ...jobs,
  ];
  const changes = [
    ...[set, post, ...jobs].map((path) => `DELETE ${path}`),
    `POST ${post}/appeal`,
    `POST ${set}/imports/${imported.id}/cancel`,
    ...jobs.map((path) => `POST ${path}/cancel`),
  ];
  const lines = [...reads.map((path) => `GET ${path}`), ...changes];
  const theirs = await Promise.all(lines.map((line) => call(server.port, line, undefined, THEIRS)));
  const own = await Promise.all(reads.map((path) => call(server.port, `GET ${path}`, undefined, MINE)));
  const lists = await Promise.all(
    ['/v1/review-sets', `/v1/chat/messages?conversation=${SECRET}`].map((path) =>
      call(server.port, `GET ${path}`, undefined, THEIRS),
    ),
  );
  const isApart =
    theirs.every(({ status }) => status === 404) &&
    own.every(({ status }) => status === 200) &&
    !JSON.stringify(lists).includes(SECRET);
  check(
    "Another key's conversations, jobs, posts and data sets",
    isApart,
    `${lines.length + lists.length} requests find nothing`,
  );

  const { paths } = await mine('GET /openapi.json');
  const routes = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{\w+}/g, SECRET)}`),
  );
  const staff = routes.filter((line) => line.includes('/staff/'));
  const refusals = await Promise.all(
    staff.flatMap((line) => [undefined, MINE, 'wrong'].map((key) => call(server.port, line, undefined, key))),
  );
  check(
    'Staff routes without a staff key',
    refusals.every(({ status }) => status === 401),
    `all ${staff.length} refuse`,
  );

  for (const line of routes.filter((each) => !/events/.test(each))) {
    const bodies = line.startsWith('POST')
      ? [`{"${SECRET}`, { text: SECRET, [SECRET]: 1, tasks: [SECRET] }, { text: SECRET, input: SECRET }]
      : [undefined];
    for (const body of bodies)
      await call(server.port, `${line}?query=${SECRET}`, body, staff.includes(line) ? 'staff' : MINE);
  }
  await until('the jobs have ended', 60, async () =>
    (await Promise.all(jobs.map((path) => mine(`GET ${path}`)))).every(({ status }) => /done|failed/.test(status)),
  );
  const metrics = await mine('GET /metrics');
  await server.stop();
  const lineCount = server.log.split('\n').length;
  check(
    "Users' text and keys in the log and the metrics",
    lineCount > routes.length && ![SECRET, MINE].some((text) => (server.log + metrics).includes(text)),
    `none in ${lineCount} lines, after calls to all ${routes.length} routes`,
  );
}
