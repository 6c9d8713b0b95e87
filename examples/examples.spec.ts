// .ci/check-package also deploys each of these from the packed package, and builds the Next.js one with Next.js.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packageRoot } from '@bolchal/runtime';
import { build } from 'esbuild';

const TEXTS = ['Airtel ka ₹299 wala plan bekaar hai', ' '];
const REPLIES = [
  { status: 200, result: { text: TEXTS[0], sentiment: { label: 'negative' } } },
  { status: 400, result: { error: expect.stringContaining('empty') } },
];

const project = mkdtempSync(join(tmpdir(), 'bolchal-examples-'));
// No folder can be made inside a file, so a write to the home or to the temporary folder fails, even as root.
const nowhere = join(project, 'lambda/handler.ts/nowhere');
const env = { PATH: process.env.PATH, HOME: nowhere, TMPDIR: nowhere, PORT: '0' };

const node = async (cwd, ...args) => (await promisify(execFile)(process.execPath, args, { cwd, env })).stdout;
const printReplies = (ask) => `console.log(JSON.stringify(await Promise.all(${JSON.stringify(TEXTS)}.map(${ask}))))`;

beforeAll(async () => {
  cpSync(import.meta.dirname, project, { recursive: true });
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(packageRoot, join(project, 'node_modules/bolchal'));
  for (const name of ['esbuild', 'express']) {
    symlinkSync(join(packageRoot, 'node_modules', name), join(project, 'node_modules', name));
  }
  const entryPoints = { server: 'express/server.ts', route: 'nextjs/app/api/analyze/route.ts' };
  await build({ entryPoints, absWorkingDir: project, outdir: '.', outExtension: { '.js': '.mjs' } });
});
afterAll(() => rmSync(project, { recursive: true }));

test('the Express route answers, and explains a bad request', async () => {
  const server = spawn(process.execPath, ['server.mjs'], { cwd: project, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
    const ask = async (text) => {
      const request = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ text }),
      };
      const reply = await fetch(`${url}/analyze`, request);
      return { status: reply.status, result: await reply.json() };
    };
    expect(await Promise.all(TEXTS.map(ask))).toMatchObject(REPLIES);
    expect(await ask(undefined)).toEqual({ status: 400, result: { error: 'Send JSON with a "text".' } });
  } finally {
    server.kill();
  }
});

test('the Next.js route handler answers, and explains a bad request', async () => {
  const ask = `async (body) => {
    const reply = await (await import('./route.mjs')).POST(new Request('http://localhost/', { method: 'POST', body }));
    return { status: reply.status, result: await reply.json() };
  }`;
  expect(JSON.parse(await node(project, '--input-type=module', '--eval', printReplies(ask)))).toMatchObject(REPLIES);
});

test('the bundled Lambda handler answers, and explains a bad request', async () => {
  const folder = join(project, 'lambda');
  await node(folder, 'build.mjs');
  const ask = `async (text) => {
    const event = { body: Buffer.from(text).toString('base64'), isBase64Encoded: true };
    const { statusCode, body } = await (await import('./dist/handler.mjs')).handler(event);
    return { status: statusCode, result: JSON.parse(body) };
  }`;
  expect(JSON.parse(await node(folder, '--input-type=module', '--eval', printReplies(ask)))).toMatchObject(REPLIES);
});
