import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pullFiles } from './hub';

const COMMIT = 'a'.repeat(40);
const WEIGHTS = Buffer.from(Array.from({ length: 200_000 }, (_, index) => index % 251));
const model = { repository: 'owner/model', revision: 'main', files: ['onnx/model.onnx'] };
let server, hub, folder, fault, fetched;

beforeAll(async () => {
  server = createServer(({ url, headers }, response) => {
    if (url.startsWith('/owner/model/resolve/')) {
      const etag = `"${createHash('sha256').update(WEIGHTS).digest('hex')}"`;
      const described = { 'x-linked-etag': etag, 'x-linked-size': WEIGHTS.length, 'x-repo-commit': COMMIT };
      return response.writeHead(302, { ...described, location: `/files${url}` }).end();
    }
    if (!url.startsWith('/files/')) return response.writeHead(404).end();
    const from = fault === 'no ranges' ? 0 : parseInt(headers.range.slice(6));
    fetched.push({ url, from });
    response.writeHead(fault === 'no ranges' ? 200 : 206, { 'content-length': WEIGHTS.length - from });
    if (fault === 'cut') response.write(WEIGHTS.subarray(0, 50_000), () => setTimeout(() => response.destroy(), 500));
    else response.end(fault === 'wrong' ? Buffer.alloc(WEIGHTS.length) : WEIGHTS.subarray(from));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  hub = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close().closeAllConnections());
beforeEach(() => void ([folder, fetched] = [mkdtempSync(join(tmpdir(), 'bolchal-')), []]));
afterEach(() => rmSync(folder, { recursive: true }));

const pull = (how, options) => ((fault = how), pullFiles(model, folder, { hub, ...options }));
const isWhole = () => readFileSync(join(folder, 'onnx/model.onnx')).equals(WEIGHTS);

test('fetches at one commit, with progress, and only once', async () => {
  const progress = [];
  expect(await pull(undefined, { onProgress: (fraction) => progress.push(fraction) })).toBe(COMMIT);
  await pull();
  expect(fetched).toEqual([{ url: `/files/owner/model/resolve/${COMMIT}/onnx/model.onnx`, from: 0 }]);
  expect([isWhole(), progress.at(-1)]).toEqual([true, 1]);
});

test.each([
  [undefined, 50_000],
  ['no ranges', 0],
])('goes on after a broken connection (%s)', async (how, from) => {
  await expect(pull('cut')).rejects.toThrow(/goes on where it stopped/);
  await pull(how);
  expect([isWhole(), fetched[1].from]).toEqual([true, from]);
});

test('throws away a file that does not match its checksum', async () => {
  await expect(pull('wrong')).rejects.toThrow(/does not match/);
  await pull();
  expect(isWhole()).toBe(true);
});

test('names a model that the hub lacks', () =>
  expect(pullFiles({ ...model, repository: 'owner/other' }, folder, { hub })).rejects.toMatchObject({
    code: 'not_found',
    message: expect.stringContaining('owner/other'),
  }));

(process.env.TEST_HUB ? test : test.skip)('fetches from the real hub', async () => {
  const revision = '751bff37182d3f1213fa05d7196b954e230abad9';
  const files = ['config.json', 'onnx/model_quantized.onnx'];
  expect(await pullFiles({ repository: 'Xenova/all-MiniLM-L6-v2', revision, files }, folder)).toBe(revision);
  expect(JSON.parse(readFileSync(join(folder, 'config.json'))).model_type).toBe('bert');
});
