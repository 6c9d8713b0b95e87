import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '@bolchal/runtime';
import { startServer, stopServer } from '@bolchal/server/running';
import { TASKS } from '@bolchal/nlp';
import { routeUrl } from './data/call';
import { CallError, inUserWords } from './data/errors';

test("a route's address is relative, and its parameters stay in their places", () => {
  const address = { params: { set: 'a/b?c', id: 7 }, query: { skip: 50, day: '' } };
  expect(routeUrl('POST /v1/review-sets/:set/reviews/:id', address)).toBe('v1/review-sets/a%2Fb%3Fc/reviews/7?skip=50');
});

test.each([
  ['invalid_input', 'Two columns could be the id. Name one with --id-column.', 'Two columns could be the id.'],
  ['too_large', 'The file is over 25 MiB. Send it as a job, to /v1/audio/jobs.', 'The file is over 25 MiB.'],
  [
    'invalid_input',
    'The file is not audio but PDF. Give a recording.',
    'The file is not audio but PDF. Give a recording.',
  ],
  [
    'unauthorized',
    'The API key is missing. Send "Authorization: Bearer KEY".',
    'This needs a key that the server knows.',
  ],
])('a page words %s for its user: %s', (code, message, expected) =>
  expect(inUserWords(new CallError(code, message))).toBe(expected),
);

test("the pages' bundle holds no zod, and so none of the server's schemas", () => {
  const assets = join(packageRoot, 'dist/web/assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  expect(scripts).not.toEqual([]);
  expect(scripts.filter((name) => readFileSync(join(assets, name), 'utf8').includes('_zod'))).toEqual([]);
});

/** Whether a JSON schema says anything at all of its value. */
const isDeclared = ({ type, anyOf, items, properties }) =>
  anyOf
    ? anyOf.every(isDeclared)
    : type === 'array'
      ? isDeclared(items)
      : type === 'object'
        ? Object.keys(properties).length > 0
        : !!type;

test('OpenAPI describes the reply of every route of every service', async () => {
  const home = mkdtempSync(join(tmpdir(), 'bolchal-'));
  const { server, url } = await startServer(['--deadline-seconds', '3600'], { BOLCHAL_HOME: home });
  const { paths } = await fetch(`${url}/openapi.json`)
    .then((response) => response.json())
    .finally(() => stopServer(server));
  rmSync(home, { recursive: true });

  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining(['/v1/analyze', '/v1/transcribe', '/v1/chat', '/v1/moderations', '/v1/review-sets']),
  );
  const vague = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { responses }]) => {
      const contents = Object.values((responses[200] ?? responses[101]).content);
      return contents.length && contents.every(({ schema }) => isDeclared(schema)) ? [] : `${method} ${path}`;
    }),
  );
  expect(vague).toEqual([]);
  const [analysis] = paths['/v1/analyze'].post.responses[200].content['application/json'].schema.anyOf;
  expect(Object.keys(analysis.properties)).toEqual(expect.arrayContaining([...TASKS]));
});
