import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from '@bolchal/nlp';
import { packageRoot } from '@bolchal/runtime';
import { openStore } from '@bolchal/store';
import { openAssistant, openRailway, readConversations, replay } from './index';

const BANK = join(packageRoot, 'examples/bank-assistant');
const backendSecret = `whsec_${btoa('b'.repeat(24))}`;
const settings = {
  leastConfidence: 0.5,
  maxMessageCharacters: 1000,
  railwayTimeoutSeconds: 1,
  backendSecret,
  clock: () => new Date('2026-03-10T09:00+05:30'),
};
const nlp = await load();
const store = await openStore({});
const railway = await openRailway(store, settings);
const folder = mkdtempSync(join(tmpdir(), 'bolchal-flows-'));
afterAll(() => (rmSync(folder, { recursive: true }), Promise.all([nlp.close(), store.close()])));

const open = (extra) => openAssistant(nlp, railway, store, { ...settings, ...extra });
const wrongTurns = async (assistant, file) => (await replay(assistant, await readConversations(file))).wrong;

test("the railway's conversations go as written", async () => {
  expect(await wrongTurns(await open(), join(packageRoot, 'apps/chatbot/src/conversations.fixture.yml'))).toEqual([]);
});

test("the bank's conversations go as written, against its backend", async () => {
  const env = { ...process.env, PORT: '0', BOLCHAL_BACKEND_SECRET: backendSecret };
  const backend = spawn(process.execPath, [join(BANK, 'backend.mjs')], { env });
  try {
    const backendUrl = String((await once(backend.stdout, 'data'))[0]).trim();
    const assistant = await open({ config: join(BANK, 'config'), backendUrl });
    expect(await wrongTurns(assistant, join(BANK, 'conversations.yml'))).toEqual([]);
  } finally {
    backend.kill();
  }
});

test('a call that times out is sent again with the same key, and only on a yes', async () => {
  const keys = [];
  const backend = createServer((request, response) => {
    if (keys.push(request.headers['idempotency-key']) > 1) response.end('{ "reference": "{amount}" }');
  });
  await once(backend.listen(0, '127.0.0.1').unref(), 'listening');
  const backendUrl = `http://127.0.0.1:${backend.address().port}`;
  const assistant = await open({ config: join(BANK, 'config'), backendUrl, backendTimeoutSeconds: 2 });
  const say = async (text) => (await assistant.chat('late', text)).reply;
  await say('/failed_upi{"amount":900,"paid_on":"2026-03-09"}');
  expect(await say('yes')).toContain('cannot tell whether it went through');
  await say('please wait a minute');
  expect([await say('yes'), keys]).toEqual(['It is reported. Your reference is {amount}.', [keys[0], keys[0]]]);
  backend.close().closeAllConnections();
});

const flow = (slots, steps) =>
  `flows: { renew: { title: Renew, examples: [a, b, c, d], slots: ${slots}, steps: ${steps} } }`;
const PLAN = '{ plan: { type: text, ask: Which? } }';

test.each([
  [flow(PLAN, '[{ ask: size }]'), /no slot "size"[^]*renew\.steps\[0\]/],
  [flow(PLAN, '[{ say: "Your {plan}" }]'), /\{plan\} may have no value/],
  [flow(PLAN, '[{ confirm: Sure? }, { ask: plan }]'), /before the confirm/],
  [flow(PLAN, '[{ ask: plan, say: Hello }]'), /exactly one of/],
  [flow(PLAN, '[{ call: /renew }]'), /"renew" calls a backend[^]*--backend-url/],
  [flow('{ date: { type: date, ask: When? } }', '[{ ask: date }]'), /slot is built in/],
  [flow('{ code: { type: pattern, pattern: "(", ask: Code? } }', '[{ ask: code }]'), /Invalid regular expression/],
])('the mistake in %s is named', async (yaml, message) => {
  writeFileSync(join(folder, 'assistant.yml'), yaml);
  await expect(open({ config: folder })).rejects.toThrow(message);
});

test("an operator's flow stands beside the railway, and older copies of the other files still serve", async () => {
  const examples = '[I need a porter, book a coolie for my luggage, coolie chahiye, saman uthane ke liye kuli bhejo]';
  const slots = '{ bags: { type: number, most: 9, ask: How many bags? } }';
  const steps = '[{ ask: bags }, { end: "A porter will take {bags}." }]';
  writeFileSync(
    join(folder, 'assistant.yml'),
    `flows: { porter: { title: Porter, examples: ${examples}, slots: ${slots}, steps: ${steps} } }`,
  );
  writeFileSync(join(folder, 'words.yml'), 'origin: { before: from, after: se }\nberths: lower, upper');
  writeFileSync(join(folder, 'replies.yml'), "more_trains: { english: '{numbers}', hindi: a, hinglish: a }");
  writeFileSync(join(folder, 'flows.yml'), 'pnr_status: { action: showBooking }');
  const assistant = await open({ config: folder });
  const say = async (text) => (await assistant.chat('porter', text)).reply;
  expect(await say('mujhe coolie chahiye')).toBe('How many bags?');
  expect(await say('40')).toContain('How many bags?');
  expect(await say('meri saari bookings dikhao')).toMatch(/koi ticket nahi[^]*How many bags/);
  expect(await say('teen')).toBe('A porter will take 3.');
});
