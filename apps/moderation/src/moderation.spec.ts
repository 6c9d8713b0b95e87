import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from '@bolchal/nlp';
import { serve } from '@bolchal/server';
import { SAID, spoken, voice, wavOf } from '@bolchal/speech/voices';
import { openStore, scratchStores } from '@bolchal/store';
import OpenAI from 'openai';
import { openModeration } from './index';
import { openAiResult } from './openai-route';
import { Posts } from './posts';
import { openTables } from './tables';

const policies = mkdtempSync(join(tmpdir(), 'bolchal-'));
writeFileSync(join(policies, 'kids.yml'), 'version: 7\nblock: [satta, बारिश]\n');
afterAll(() => rmSync(policies, { recursive: true }));

const DOUBTFUL = 'mera card 4111 1111 1111 1111 hai';
const KEYS = ['shop', 'forum'].map((name) => ({ name, key: name, scopes: ['moderation'] }));

test.each([
  [['threat'], 'harassment harassment/threatening violence'],
  [['hate', 'threat'], 'harassment harassment/threatening hate hate/threatening violence'],
  [['hate', 'spam'], 'hate'],
  [['self_harm'], 'self-harm self-harm/intent'],
  [['illicit'], 'illicit'],
  [['doxxing'], 'harassment'],
])("the harms %j are OpenAI's %s", (reasons, expected) => {
  const scores = { abuse: 0, hate: 0, threat: 0, ...Object.fromEntries(reasons.map((harm) => [harm, 0.9])) };
  const { categories, category_scores } = openAiResult({ action: 'review', scores, reasons, evidence: [] });
  for (const map of [categories, category_scores]) {
    expect(
      Object.keys(map)
        .filter((name) => map[name])
        .join(' '),
    ).toBe(expected);
  }
});

describe.each(scratchStores())('$dialect', ({ create }) => {
  let nlp, scratch, store, db, service, server;

  beforeAll(async () => {
    [nlp, store] = [await load(), await openStore((scratch = await create()).settings)];
    service = await openModeration(nlp, store, { policies, retentionDays: 30, maxTexts: 9, maxUploadBytes: 1e6 });
    const settings = { host: '127.0.0.1', port: 0, allowedHosts: [], corsOrigins: [], maxBodyBytes: 1e6 };
    [db, server] = [await openTables(store), await serve([service], { ...settings, keys: KEYS, staffKey: 'staff' })];
  });
  beforeEach(() => db.deleteFrom('posts').execute());
  afterAll(() => server.close().then(service.close).then(store.close).then(scratch.remove));

  const send = (line, body, key) =>
    fetch(`${server.url}/v1/${line.split(' ')[1]}`, {
      method: line.split(' ')[0],
      headers: { Authorization: key },
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
  const call = (line, body, key = 'shop') =>
    send(line, body, key).then(async (reply) => ({ ...(await reply.json()), http: reply.status }));
  const check = (text, fields) => call('POST moderation/posts', { text, ...fields });
  const next = (moderator) => call('POST staff/moderation/next', { moderator }, 'staff');
  const decide = ({ post, hold }, moderator, action) =>
    call(`POST staff/moderation/posts/${post.reference}/decision`, { hold, moderator, action }, 'staff');

  const undo = ({ post, hold }) => call(`POST staff/moderation/posts/${post.reference}/undo`, { hold }, 'staff');
  const exported = async () =>
    (await (await send('GET staff/moderation/export', undefined, 'staff')).text())
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));

  test('an allowed post is not stored, and a doubtful one is stored once, without its card number', async () => {
    expect(await check('kal milte hain')).toMatchObject({ action: 'allow', policy: { name: 'default' } });
    const [first, again] = await Promise.all([check(DOUBTFUL, { id: 7 }), check(DOUBTFUL, { id: 7 })]);
    expect([first.status, first.text, again.reference]).toEqual(['waiting', DOUBTFUL, first.reference]);
    const stored = await db.selectFrom('posts').select('body').execute();
    expect(stored).toEqual([{ body: expect.not.stringContaining('1111 1111') }]);
    expect((await call(`GET moderation/posts/${first.reference}`, undefined, 'forum')).http).toBe(404);
    expect((await call('POST staff/moderation/next', { moderator: 'a' })).http).toBe(401);
  });

  test('no secret is stored or exported from a post, its evidence or its appeal', async () => {
    const text = '🙏 OTP 482913, cvv 737, password Qw3rty@99, PAN ABCPE1234F: satta khelo';
    const { reference } = await check(text, { policy: 'kids' });
    await call(`POST moderation/posts/${reference}/appeal`, { reason: 'mera ATM pin 8264 hai' });
    const { post, hold, transliteration } = await next('a');
    await decide({ post, hold }, 'a', 'block');
    const exported = await (await send('GET staff/moderation/export', undefined, 'staff')).text();
    const rows = await db.selectFrom('posts').select(['body', 'appeal']).execute();
    expect(JSON.stringify([rows, exported, transliteration])).not.toMatch(
      /\b(?:482913|737|Qw3rty|ABCPE1234F|8264)\b(?![.Z])/,
    );
    expect(post.evidence.map(({ text }) => text)).toEqual(expect.arrayContaining(['satta', '••••••']));
    for (const { text, start, end } of post.evidence) expect(post.text.slice(start, end)).toBe(text);
  });

  test('a secret that an earlier version stored is not sent on', async () => {
    const { reference, http, status, createdAt, ...judged } = await check(`OTP 482913 ${DOUBTFUL}`);
    await db
      .updateTable('posts')
      .set({ body: JSON.stringify(judged) })
      .execute();
    expect((await call(`GET moderation/posts/${reference}`)).text).toMatch(/^OTP •{6} mera card •+ hai$/);
  });

  test.each([
    ['disguised words', 'k@m1ne '.repeat(3000)],
    ['one long word', 'ab'.repeat(10_000)],
  ])('/health answers while a post of %s is judged', async (_, text) => {
    let isJudged = false;
    const judged = check(text).finally(() => (isJudged = true));
    let answers = 0;
    while (!isJudged) answers += Number((await (await fetch(`${server.url}/health`)).json()).status === 'ok');
    expect([(await judged).http, answers > 2]).toEqual([200, true]);
  });

  test("OpenAI's client gets one result for a message in parts", async () => {
    const { moderations } = new OpenAI({ baseURL: `${server.url}/v1`, apiKey: 'shop', maxRetries: 0 });
    const input = ['shubh prabhat', 'tujhe jaan se maar dunga'].map((text) => ({ type: 'text', text }));
    expect((await moderations.create({ input })).results).toMatchObject([
      { flagged: true, categories: { violence: true } },
    ]);
  });

  test('two moderators never get the same post, and one whose hold has passed to another cannot decide', async () => {
    await Promise.all([1, 2, 3].map((id) => check(DOUBTFUL, { id })));
    const held = (await Promise.all([...'abcdef'].map(next))).filter(({ post }) => post);
    expect(held.map(({ post }) => post.id).sort()).toEqual(['1', '2', '3']);
    await db.updateTable('posts').set({ held_until: '2020' }).where('reference', '=', held[0].post.reference).execute();
    const taken = await next('g');
    expect((await decide(held[0], 'a', 'allow')).http).toBe(409);
    expect([(await decide(taken, 'g', 'block')).status, (await decide(taken, 'g', 'block')).status]).toEqual([
      'blocked',
      'blocked',
    ]);
    expect((await decide(taken, 'g', 'allow')).http).toBe(409);
  });

  test('a block is appealed once, to somebody else, and the log and the export tell it', async () => {
    const { reference } = await check(`=1+1 ${DOUBTFUL}`, { policy: 'kids' });
    await decide(await next('first'), 'first', 'block');
    const appeal = () => call(`POST moderation/posts/${reference}/appeal`, { reason: 'test card' });
    expect((await appeal()).status).toBe('appealed');
    expect([(await next('first')).post, (await next(' FIRST')).post]).toEqual([undefined, undefined]);
    expect(await exported()).toMatchObject([{ label: 'block' }]);
    await decide(await next('second'), 'second', 'block');
    expect((await appeal()).http).toBe(409);
    const { entries } = await call(`GET staff/moderation/log?post=${reference}`, undefined, 'staff');
    expect(entries.map(({ event, moderator }) => `${event} ${moderator}`)).toEqual([
      'queued null',
      'blocked first',
      'appealed null',
      'blocked second',
    ]);
    expect(entries[1]).toMatchObject({ policy: 'kids@7', model: await nlp.modelId('moderation') });
    expect(await (await send('GET staff/moderation/export?format=csv', undefined, 'staff')).text()).toMatch(
      /\n"'=1\+1 mera card •+ hai",block,,kids/,
    );
  });

  test('a moderator gets her own post again, and an undo swaps it for the one that she decided', async () => {
    for (const id of [1, 2]) await check(DOUBTFUL, { id });
    const first = await next('Asha');
    expect(await next('asha')).toEqual(first);
    await decide(first, 'Asha', 'block');
    const second = await next('Asha');
    expect([(await undo(first)).status, (await undo(first)).status]).toEqual(['waiting', 'waiting']);
    expect([await next('Asha'), await exported()]).toEqual([first, []]);
    expect((await next('Bilal')).post).toEqual(second.post);
    expect((await decide(first, 'Asha', 'allow')).status).toBe('allowed');
    const { entries } = await call(`GET staff/moderation/log?post=${first.post.reference}`, undefined, 'staff');
    expect(entries.map(({ event }) => event)).toEqual(['queued', 'blocked', 'undone', 'allowed']);
  });

  test('an appeal ends the undo of its block, and an undo of the appeal brings the block back', async () => {
    const { reference } = await check(DOUBTFUL);
    const blocked = await next('Asha');
    await decide(blocked, 'Asha', 'block');
    await call(`POST moderation/posts/${reference}/appeal`);
    expect((await undo(blocked)).http).toBe(409);
    const appealed = await next('Bilal');
    await decide(appealed, 'Bilal', 'allow');
    expect(await undo(appealed)).toEqual({ ...appealed.post, http: 200 });
  });

  test('decided posts expire, and undecided ones and open appeals do not', async () => {
    const [, appealed] = [
      await check(DOUBTFUL),
      await check('satta khelo', { policy: 'kids' }),
      await check('satta', { policy: 'kids' }),
    ];
    await call(`POST moderation/posts/${appealed.reference}/appeal`);
    await new Posts(db).expire(new Date('2999'));
    expect(await db.selectFrom('posts').select('status').orderBy('status').execute()).toEqual([
      { status: 'appealed' },
      { status: 'waiting' },
    ]);
  });

  test('a recording is judged by its transcript', async () => {
    const body = new FormData();
    body.set('file', new Blob([readFileSync(voice('rain'))]));
    body.set('policy', 'kids');
    expect(await call('POST moderation/audio', body)).toMatchObject({
      text: SAID.rain,
      isTranscript: true,
      status: 'blocked',
    });
  });

  test('a recording with a stretch that was not understood goes to a person', async () => {
    const body = new FormData();
    body.set('file', new Blob([wavOf(await spoken('ticket', 'english', 'rain'))]));
    expect(await call('POST moderation/audio', body)).toMatchObject({ status: 'waiting', reasons: ['language'] });
  });

  test('a post at risk of self-harm is first in the queue, and one that is skipped lets the next through', async () => {
    const earlier = await check(DOUBTFUL);
    const urgent = await check('main thak gaya hu zindagi se, mujhe mar jana hai');
    const first = await next('day shift');
    expect([urgent.reasons, first.post.reference]).toEqual([expect.arrayContaining(['self_harm']), urgent.reference]);
    await call(`POST staff/moderation/posts/${urgent.reference}/skip`, { hold: first.hold }, 'staff');
    expect((await next('day shift')).post.reference).toBe(earlier.reference);
  });

  test("OpenAI's client is told only of what was assessed, and gets an error once the model has gone", async () => {
    const { moderations } = new OpenAI({ baseURL: `${server.url}/v1`, apiKey: 'shop', maxRetries: 0 });
    const [fine, rude, foreign] = (
      await moderations.create({ input: ['shubh prabhat', 'chup kar saale kamine', 'నువ్వు ఇక్కడ ఎందుకు ఉన్నావు'] })
    ).results;
    expect([fine.flagged, rude.flagged, rude.categories.harassment, foreign.flagged]).toEqual([
      false,
      true,
      true,
      true,
    ]);
    expect(Object.keys(rude.category_scores)).toHaveLength(13);
    expect(rude.category_applied_input_types).toMatchObject({
      hate: ['text'],
      violence: ['text'],
      'sexual/minors': [],
    });
    expect(Object.values(foreign.category_applied_input_types).flat()).toEqual([]);
    await expect(
      moderations.create({ input: [{ type: 'image_url', image_url: { url: 'data:,' } }] }),
    ).rejects.toMatchObject({ status: 400 });
    await nlp.close();
    await expect(moderations.create({ input: 'shubh prabhat' })).rejects.toMatchObject({ status: 500 });
  });
});
