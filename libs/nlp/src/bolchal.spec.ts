import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot, shippedModels } from '@bolchal/runtime';
import { load, TAGGERS, TASKS } from './index';

const nlp = await load();
afterAll(() => nlp.close());

test('a result holds the text and the fields of its tasks', async () => {
  expect(Object.keys(await nlp.analyze('sab theek', { tasks: ['pii', 'sentences'] }))).toEqual([
    'text',
    'pii',
    'masked',
    'sentences',
  ]);
  expect(Object.keys(await nlp.analyze('sab theek'))).toEqual(['text', 'language', 'sentiment', 'entities']);
  expect(await nlp.analyze([])).toEqual([]);
});

test.each(TAGGERS)('a text gets the same answer alone and in any batch, with the %s tagger', async (tagger) => {
  const words = 'Jaipur mein Airtel ka network accha nahi hai 😡 पर दिल्ली में ठीक है'.split(' ');
  const texts = Array.from({ length: 60 }, (_, seed) =>
    Array.from({ length: 1 + (seed % 12) }, (_, at) => words[(seed + at) % words.length]).join(' '),
  );
  const options = { tasks: TASKS, tagger, labels: ['network', 'price'] };
  const alone = [];
  for (const text of texts) alone.push(await nlp.analyze(text, options));
  expect(await nlp.analyze(texts, options)).toEqual(alone);
});

test.each([
  { input: ' \u200b\n', code: 'invalid_input', message: 'The text is empty' },
  { input: ['ok', 'cut \ud83d'], code: 'invalid_input', message: 'index 1 has a lone surrogate at offset 4' },
  { input: 42, code: 'invalid_input', message: 'must be a string, not number' },
  { input: 'a'.repeat(50_001), code: 'too_large', message: '50,000 characters' },
  {
    input: 'ok',
    options: { tasks: ['mood'] },
    code: 'invalid_input',
    message: 'Unknown task "mood". Choose from: aspects',
  },
  { input: 'ok', options: { now: '10/03/2026' }, code: 'invalid_input', message: 'not an ISO 8601 time' },
])('refuses with "$message"', async ({ input, options, code, message }) => {
  await expect(nlp.analyze(input, options)).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
});

test('closing lets calls under way finish, and refuses new ones', async () => {
  const own = await load({ workers: 1 });
  const underWay = own.analyze('bahut badhiya laga', { tasks: ['sentiment'] });
  await own.close();
  expect((await underWay).sentiment.label).toBe('positive');
  await expect(own.analyze('ok')).rejects.toMatchObject({ code: 'closed' });
});

test('an idle instance lets the process end', () => {
  const script = "const nlp = await (await import('bolchal')).load(); console.log((await nlp.analyze('ok')).text)";
  const done = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: packageRoot,
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect(done).toMatchObject({ status: 0, stdout: 'ok\n' });
});

test.each([
  {
    name: 'a cut file',
    damage: (folder) => truncateSync(join(folder, 'model.onnx'), 1000),
    message: /model\.onnx is damaged/,
  },
  { name: 'a missing file', damage: (folder) => rmSync(join(folder, 'model.onnx')), message: /model\.onnx is missing/ },
  {
    name: 'a broken manifest',
    damage: (folder) => writeFileSync(join(folder, 'manifest.json'), '{'),
    message: /is not a manifest/,
  },
  {
    name: 'a branch of another trunk',
    damage(folder) {
      const path = join(folder, 'manifest.json');
      writeFileSync(path, readFileSync(path, 'utf8').replace('"trunk": "', '"trunk": "other'));
    },
    message: /trained on another trunk/,
  },
])('$name is named, and works once it is restored', async ({ damage, message }) => {
  const models = mkdtempSync(join(tmpdir(), 'bolchal-models-'));
  const restore = () => cpSync(join(shippedModels, 'sentiment'), join(models, 'sentiment'), { recursive: true });
  restore();
  damage(join(models, 'sentiment'));
  const own = await load({ models, workers: 1 });
  await expect(own.analyze('ok', { tasks: ['sentiment'] })).rejects.toThrow(message);
  restore();
  await expect(own.analyze('ok', { tasks: ['sentiment'] })).resolves.toHaveProperty('sentiment');
  await own.close();
  rmSync(models, { recursive: true });
});
