import { once } from 'node:events';
import { connect } from 'node:net';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { BolchalError } from '@bolchal/text';
import { z } from 'zod';
import { route, serve, StreamedReply } from './index';

let hold = async () => {};
const echo = {
  name: 'echo',
  warmUp: async () => {},
  routes: [
    route({
      method: 'post',
      path: '/echo/:word',
      summary: 'Gives the body back',
      schema: z.object({ text: z.string() }),
      reply: z.object({ text: z.string().optional(), owner: z.string().optional() }),
      async handle({ body, owner }) {
        if (body.text === 'who') return { owner };
        if (body.text === 'busy') throw new BolchalError('busy', 'Busy.', { retryAfterSeconds: 7 });
        await hold();
        return body;
      },
    }),
  ],
};
const settings = {
  host: '127.0.0.1',
  port: 0,
  allowedHosts: ['nlp.test'],
  corsOrigins: ['https://shop.test'],
  maxBodyBytes: 100,
};
const open = await serve([echo], settings);
const keyed = await serve([echo], { ...settings, apiKey: 'secret' });
afterAll(() => Promise.all([open.close(), keyed.close()]));

async function post({ url }, { path = '/echo/private', body = '{"text":"hi"}', headers = {} } = {}) {
  const [response] = await once(request(url + path, { method: 'POST', headers }).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await json(response) };
}

test.each([
  { name: 'a listed host', headers: { host: 'nlp.test' } },
  { name: 'its own origin', headers: { origin: open.url } },
  { name: "curl's content type", headers: { 'content-type': 'application/x-www-form-urlencoded' } },
])('accepts $name', async (call) => {
  const reply = await post(open, call);
  expect(reply).toMatchObject({ status: 200, body: { text: 'hi' } });
  expect(reply.headers).not.toHaveProperty('access-control-allow-origin');
});

test.each([
  { headers: { host: 'other.test' }, status: 403, message: 'host "other.test"' },
  { headers: { origin: 'https://other.test' }, status: 403, message: 'origin "https://other.test"' },
  { headers: { origin: 'null' }, status: 403, message: 'origin "null"' },
  { body: '{"text":', status: 400, message: 'cannot be read' },
  { body: '{"text":1}', status: 400, message: '"text": Invalid input: expected string' },
  { body: Buffer.from('{"text":"\xe9"}', 'latin1'), status: 400, message: 'not valid UTF-8' },
  { body: JSON.stringify({ text: 'x'.repeat(100) }), status: 413, message: 'limit of 100 bytes' },
  { path: '/echo/%E0', status: 400, message: 'cannot be read' },
  { path: '/other', status: 404, message: 'openapi.json' },
])('answers $status with $message', async ({ status, message, ...call }) => {
  expect(await post(open, call)).toMatchObject({
    status,
    body: { error: { message: expect.stringContaining(message) } },
  });
});

test('a busy service says when to come back', async () => {
  expect(await post(open, { body: '{"text":"busy"}' })).toMatchObject({ status: 429, headers: { 'retry-after': '7' } });
});

test('a listed origin may read the reply', async () => {
  const { headers } = await post(open, { headers: { origin: 'https://shop.test' } });
  expect(headers['access-control-allow-origin']).toBe('https://shop.test');
});

test.each([
  [undefined, 401],
  ['Bearer wrong', 401],
  ['Bearer secret', 200],
  ['secret', 200],
])('with a key, %s gets %i', async (authorization, status) => {
  expect((await post(keyed, { headers: authorization && { authorization } })).status).toBe(status);
});

test('probes need no key, and metrics hold no text from a path', async () => {
  await post(keyed, { headers: { authorization: 'secret' } });
  for (const path of ['/health', '/ready']) expect((await fetch(keyed.url + path)).status).toBe(200);
  const metrics = await (await fetch(`${keyed.url}/metrics`)).text();
  expect(metrics).toContain('route="/echo/:word",status="200"');
  expect(metrics).not.toContain('private');
  const { paths } = await (await fetch(`${keyed.url}/openapi.json`)).json();
  expect(paths['/echo/{word}'].post.requestBody.content['application/json'].schema.required).toEqual(['text']);
});

describe('a reply that differs from its declaration', () => {
  const replies = {
    type: { items: [{ count: 'two' }] },
    extra: { items: [{ count: 2, secret: 'x' }] },
    stream: new StreamedReply('csv', () => ['a']),
  };
  const careless = route({
    method: 'post',
    path: '/echo/:word',
    summary: 'Gives the wrong thing',
    schema: z.object({}),
    reply: z.object({ items: z.array(z.object({ count: z.int() })) }),
    handle: async ({ request }) => replies[request.params.word],
  });

  test.each([
    ['type', 'items[0].count'],
    ['extra', 'does not declare items.0.secret'],
    ['stream', 'does not declare text/csv'],
  ])('fails in a test: %s', async (word, message) => {
    const server = await serve([{ ...echo, routes: [careless] }], settings);
    const { status, body } = await post(server, { path: `/echo/${word}` });
    await server.close();
    expect([status, body.error.message]).toEqual([500, expect.stringContaining(message)]);
  });

  test('is not looked at in production', async () => {
    process.env.NODE_ENV = 'production';
    const server = await serve([{ ...echo, routes: [careless] }], settings).finally(
      () => (process.env.NODE_ENV = 'test'),
    );
    const { body } = await post(server, { path: '/echo/extra' });
    await server.close();
    expect(body).toEqual(replies.extra);
  });
});

test('it refuses the network without a key, and a port in use', async () => {
  await expect(serve([echo], { ...settings, host: '0.0.0.0' })).rejects.toThrow('BOLCHAL_API_KEY');
  await expect(serve([echo], { ...settings, port: Number(new URL(open.url).port) })).rejects.toThrow('port is in use');
});

test('a key opens only its scopes, owns its own data, and has its own limit', async () => {
  const keys = [
    { name: 'shop', key: 'one', scopes: ['echo'], perMinute: 1 },
    { name: 'desk', key: 'two', scopes: ['other'] },
  ];
  const server = await serve([echo], { ...settings, keys });
  const ask = (authorization) =>
    post(server, { body: '{"text":"who"}', headers: { authorization, 'x-request-id': 'trace-7' } });
  expect(await ask('one')).toMatchObject({ body: { owner: 'shop' }, headers: { 'x-request-id': 'trace-7' } });
  expect(await ask('one')).toMatchObject({ status: 429, headers: { 'retry-after': '60' } });
  expect([(await ask('two')).status, (await ask('three')).status]).toEqual([403, 401]);
  expect(await (await fetch(`${server.url}/metrics`)).text()).toContain('bolchal_refusals_total{code="busy"} 1');
  await server.close();
});

test('a route that is full refuses, and then recovers', async () => {
  const server = await serve([echo], { ...settings, maxInFlight: 1 });
  let second;
  hold = async () => void (second = await post(server));
  expect([(await post(server)).status, second.status]).toEqual([200, 429]);
  hold = async () => {};
  expect((await post(server)).status).toBe(200);
  await server.close();
});

test.each(['POST /echo/a HTTP/1.1\r\n', 'POST /echo/a HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50\r\n\r\n{'])(
  'a caller who stalls after %j is dropped',
  async (start) => {
    const server = await serve([echo], { ...settings, patienceSeconds: 0.2 });
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1').resume();
    socket.write(start);
    expect(await once(socket, 'close')).toEqual([false]);
    await server.close();
  },
);

test('closing waits for a request under way', async () => {
  const server = await serve([echo], settings);
  let closed;
  hold = async () => void (closed = server.close());
  expect((await post(server)).status).toBe(200);
  await closed;
  await expect(post(server)).rejects.toThrow();
});
