import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from '@bolchal/nlp';
import { serve } from '@bolchal/server';
import { SAID, voice } from '@bolchal/speech/voices';
import { openStore, scratchStores } from '@bolchal/store';
import OpenAI from 'openai';
import { openModeration } from './index';
import { Posts } from './posts';
import { openTables } from './tables';

const policies = mkdtempSync(join(tmpdir(), 'bolchal-'));
writeFileSync(join(policies, 'kids.yml'), 'version: 7\nblock: [satta, बारिश]\n');
afterAll(() => rmSync(policies, { recursive: true }));

const DOUBTFUL = 'mera card 4111 1111 1111 1111 hai';
const KEYS = ['shop', 'forum'].map((name) => ({ name, key: name, scopes: ['moderation'] }));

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

  test('an allowed post is not stored, and a doubtful one is stored once, without its card number', async () => {
    expect(await check('kal milte hain')).toMatchObject({ action: 'allow', policy: { name: 'default' } });
    const [first, again] = await Promise.all([check(DOUBTFUL, { id: 7 }), check(DOUBTFUL, { id: 7 })]);
    expect([first.status, first.text, again.reference]).toEqual(['waiting', DOUBTFUL, first.reference]);
    const stored = await db.selectFrom('posts').select('body').execute();
    expect(stored).toEqual([{ body: expect.not.stringContaining('1111 1111') }]);
    expect((await call(`GET moderation/posts/${first.reference}`, undefined, 'forum')).http).toBe(404);
    expect((await call('POST staff/moderation/next', { moderator: 'a' })).http).toBe(401);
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
    expect((await next('first')).post).toBeUndefined();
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
    expect(rude.category_applied_input_types).toMatchObject({ hate: ['text'], 'self-harm': [], 'sexual/minors': [] });
    expect(Object.values(foreign.category_applied_input_types).flat()).toEqual([]);
    await expect(
      moderations.create({ input: [{ type: 'image_url', image_url: { url: 'data:,' } }] }),
    ).rejects.toMatchObject({ status: 400 });
    await nlp.close();
    await expect(moderations.create({ input: 'shubh prabhat' })).rejects.toMatchObject({ status: 500 });
  });
});
