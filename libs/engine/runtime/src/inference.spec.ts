import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { batchChannel, Inference } from './inference';
import { shippedModels } from './model-folder';
import { packageRoot } from './package-root';

const request = (id, model = join(shippedModels, 'trunk/model.onnx')) => ({
  models: [model],
  outputs: ['states'],
  size: 64,
  inputs: { ids: { data: new Int32Array(64).fill(id), dims: [64] }, lengths: { data: Int32Array.of(60), dims: [] } },
});

let inference;
beforeEach(() => (inference = new Inference(2)));
afterEach(() => inference.close());

test('one request starts one worker, and a crowd starts the rest', async () => {
  await inference.run(request(10));
  expect(inference.workerIds).toHaveLength(1);
  await Promise.all(Array.from({ length: 12 }, (_, id) => inference.run(request(id))));
  expect(inference.workerIds).toHaveLength(2);
});

test('a killed worker is replaced, and its requests get their answers', async () => {
  const expected = await inference.run(request(10));
  const [victim] = inference.workerIds;
  process.kill(victim, 'SIGSTOP');
  const answers = Promise.all(Array.from({ length: 12 }, () => inference.run(request(10))));
  await setImmediate();
  process.kill(victim, 'SIGKILL');
  for (const { states } of await answers) expect(states.join()).toBe(expected.states.join());
  expect(inference.workerIds).not.toContain(victim);
});

test('a model that cannot run fails its own requests only', async () => {
  const broken = inference.run(request(10, join(shippedModels, 'trunk/tokenizer.json')));
  const sound = inference.run(request(10));
  await expect(broken).rejects.toMatchObject({ code: 'bad_model' });
  expect((await sound).states.length).toBeGreaterThan(0);
});

test('different tasks share a batch, each gets the answer that it gets alone, and a broken one fails alone', async () => {
  const through = (id, name, file = 'model.onnx') => {
    const trunk = request(id);
    return {
      ...trunk,
      models: [...trunk.models, join(shippedModels, name, file)],
      outputs: [name],
      sharesFirstModel: true,
    };
  };
  const requests = [through(10, 'sentiment'), through(11, 'moderation'), through(12, 'sentiment')];
  const alone = [];
  for (const each of requests) alone.push(await inference.run(each));

  const sizes = [];
  const count = ({ size }) => sizes.push(size);
  batchChannel.subscribe(count);
  const all = [...requests, through(13, 'problems', 'manifest.json')];
  const together = await Promise.allSettled(all.map((each) => inference.run(each)));
  batchChannel.unsubscribe(count);
  expect(sizes).toEqual([4]);
  expect(together.slice(0, 3).map(({ value }) => value)).toEqual(alone);
  expect(together[3].reason).toMatchObject({ code: 'bad_model' });
});

test('where ONNX Runtime has no build, the message names the platform and those that have one', async () => {
  const [folder, dist] = [mkdtempSync(join(tmpdir(), 'bolchal-')), join(packageRoot, 'dist')];
  const intelMac = `Object.defineProperties(process, { platform: { value: 'darwin' }, arch: { value: 'x64' } });`;
  writeFileSync(join(folder, 'worker.js'), `${intelMac} import(${JSON.stringify(join(dist, 'inference-worker.js'))});`);
  inference = new Inference(1, { script: relative(dist, join(folder, 'worker')) });
  await expect(inference.run(request(10)).finally(() => rmSync(folder, { recursive: true }))).rejects.toMatchObject({
    code: 'unavailable',
    message: expect.stringMatching(
      `^ONNX Runtime cannot be loaded on \\w+ ${process.arch}.*darwin/x64.*macOS on arm64`,
    ),
  });
});
