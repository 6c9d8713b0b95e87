import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { load } from '@bolchal/nlp';
import { packageRoot } from '@bolchal/runtime';
import { COMMAND, startServer, stopServer } from '@bolchal/server/running';
import { scratchStores } from '@bolchal/store';

const FIXTURES = join(packageRoot, 'apps/cli/fixtures');
const EVENTS = {
  '0.1.0': [],
  '0.2.0': ['queued', 'queued', 'blocked'],
  '0.3.0': ['queued', 'queued', 'blocked', 'queued'],
  '0.4.0': ['queued', 'queued', 'blocked', 'queued'],
};
const folder = mkdtempSync(join(tmpdir(), 'bolchal-'));
afterAll(() => rmSync(folder, { recursive: true }));

describe.each(scratchStores())('$dialect', ({ dialect, create }) => {
  const file = dialect === 'SQLite' ? 'bolchal.db' : 'postgres.dump';
  async function emptyPlace() {
    const { settings, remove } = await create();
    const env = {
      ...process.env,
      DATABASE_URL: settings.databaseUrl ?? '',
      BOLCHAL_HOME: settings.home ?? folder,
      BOLCHAL_STAFF_KEY: 'staff',
    };
    return {
      env,
      remove,
      bolchal: (...args) => spawnSync(process.execPath, [COMMAND, ...args], { env, encoding: 'utf8' }),
    };
  }

  async function expectWhole(url, version) {
    const call = async (path, body) =>
      (
        await fetch(url + path, {
          method: body ? 'POST' : 'GET',
          body: JSON.stringify(body),
          headers: { Authorization: 'staff' },
        })
      ).json();
    expect((await call('/v1/chat/messages?conversation=yatri')).messages[2].text).toBe('Test Yatri 34 F');
    expect((await call('/v1/chat', { conversation: 'yatri', text: 'mera pnr status batao' })).reply).toMatch(
      /12004[^]*34 F/,
    );
    expect((await call('/v1/staff/escalations')).total).toBe(1);
    const [{ id }] = await call('/v1/review-sets');
    expect((await call(`/v1/review-sets/${id}`)).imports).toMatchObject([{ result: { added: 2 } }]);
    expect((await call(`/v1/review-sets/${id}/search?query=camera`)).reviews[0]).toMatchObject({
      rating: 5,
      fields: { city: 'Patna' },
      aspects: [{ label: 'positive' }],
    });
    const { entries } = await call('/v1/staff/moderation/log');
    expect(entries.map(({ event }) => event)).toEqual(EVENTS[version]);
    if (version === '0.3.0')
      expect((await call('/v1/staff/moderation/next', { moderator: 'night shift' })).post.reasons).toContain(
        'self_harm',
      );
    if (version === '0.4.0') {
      const say = async (text) => (await call('/v1/chat', { conversation: 'adhoora', text })).reply;
      expect(await say('meri shikayat ka kya hua')).toMatch(/C-[^]*Test Sathi \(30 M, lower\)/);
    }
    if (entries.length)
      expect(await call(`/v1/moderation/posts/${entries[2].post}`)).toMatchObject({
        decision: { moderator: 'day shift' },
      });
  }

  async function serving({ env }, use) {
    const { server, url } = await startServer(
      ['chatbot', 'reviews', 'moderation', '--now', '2026-03-10T13:00', '--retention-days', '99999'],
      env,
    );
    await use(url).finally(() => stopServer(server));
  }

  test.each(Object.keys(EVENTS))(
    'what %s stored opens whole, and so does a backup taken while serving',
    async (version) => {
      const [backup, again] = ['first', 'again'].map((name) => join(folder, dialect + version + name));
      const [first, second] = [await emptyPlace(), await emptyPlace()];
      mkdirSync(backup);
      writeFileSync(join(backup, file), gunzipSync(readFileSync(join(FIXTURES, version, `${file}.gz`))));
      expect(first.bolchal('restore', backup).status).toBe(0);
      expect(first.bolchal('restore', backup)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('data already'),
      });
      await serving(first, (url) => expectWhole(url, version).then(() => first.bolchal('backup', again)));
      expect(second.bolchal('restore', again).status).toBe(0);
      if (version === '0.2.0') await serving(second, (url) => expectWhole(url, version));
      await Promise.all([first.remove(), second.remove()]);
    },
  );
});

test.each(['0.2.0', '0.4.0'])('a classifier and an index of %s open', async (version) => {
  const nlp = await load();
  const [classifier, index] = [
    await nlp.openClassifier(join(FIXTURES, version, 'classifier')),
    await nlp.openIndex(join(FIXTURES, version, 'index')),
  ];
  expect((await classifier.classify('पार्सल कब आएगा')).label).toBe('delivery');
  expect([index.size, (await index.search('forgot my password'))[0].text]).toEqual([15, 'password bhool gaya']);
  await nlp.close();
});
