import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shippedModels, writeModel } from '@bolchal/runtime';
import { installModel, verifyModel } from './install';
import { findModels } from './shelf';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const bytesIn = (...arrays) => Buffer.concat(arrays.map(({ buffer }) => new Uint8Array(buffer)));

// In half precision: a matrix of 1, -2, 0.5 and 3, 0, -0.25; and a bias of -1.5 and the smallest number there is.
const header = Buffer.from(
  JSON.stringify({
    matrix: { dtype: 'F16', shape: [2, 3], data_offsets: [0, 12] },
    bias: { dtype: 'F16', shape: [2], data_offsets: [12, 16] },
  }),
);
const CHECKPOINT = Buffer.concat([
  bytesIn(BigUint64Array.of(BigInt(header.length))),
  header,
  bytesIn(Uint16Array.of(0x3c00, 0xc000, 0x3800, 0x4200, 0, 0xb400, 0xbe00, 1)),
]);
const SCALES = bytesIn(Float32Array.of(1, 2, 0.5), Float32Array.of(0.125, 0.25));
const WEIGHTS = bytesIn(Int8Array.of(8, 12, -8, 0, 8, -2, 0, 0), Float32Array.of(-1.5, 2 ** -24));
const tensors = [
  { source: 'matrix', offset: 0, scales: { inputs: 0, outputs: 12 } },
  { source: 'bias', offset: 8 },
];
let server, hub, home, source, served, isCut, fetched;

beforeAll(async () => {
  server = createServer(({ url, method, headers }, response) => {
    const isCheckpoint = url.endsWith('safetensors');
    const file = isCheckpoint ? served : Buffer.from('{}');
    const from = parseInt(headers.range?.slice(6) ?? 0);
    response.writeHead(from ? 206 : 200, { etag: sha256(file), 'content-length': file.length - from });
    if (method === 'GET' && isCheckpoint) fetched.push(from);
    if (method === 'GET' && isCut) response.write(file.subarray(0, 20), () => setTimeout(() => response.destroy(), 300));
    else response.end(file.subarray(from));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  hub = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close().closeAllConnections());

function ship(head) {
  const { settings } = JSON.parse(readFileSync(join(shippedModels, 'speech-hi-large/manifest.json'), 'utf8'));
  const plan = Buffer.from(JSON.stringify({ bytes: WEIGHTS.length, sha256: sha256(WEIGHTS), tensors }));
  const graphs = { 'encoder.plan.json': plan, 'decoder.plan.json': plan, 'encoder.scales': SCALES, 'decoder.scales': SCALES };
  writeModel(source, 'small', { ...graphs, 'head.onnx': Buffer.from(head) }, settings);
}
beforeEach( () => {
  home = mkdtempSync(join(tmpdir(), 'bolchal-'));
  [source, served, isCut, fetched] = [join(home, 'small'), CHECKPOINT, false, []];
  ship('first');
});
afterEach(() => rmSync(home, { recursive: true }));

const pull = (options) => installModel(source, home, { hub, ...options });
const installed = async () => (await findModels('', home)).slice(1).map(({ name }) => name);
const read = (file) => readFileSync(join(home, 'models/small', file));

test('makes the weights by the plan, with progress, only once, and keeps no checkpoint', async () => {
  const progress = [];
  await pull({ onProgress: (fraction) => progress.push(fraction) });
  await pull();
  expect(read('encoder.weights').equals(WEIGHTS)).toBe(true);
  expect([await installed(), fetched, progress.at(-1)]).toEqual([['small'], [0], 1]);
  expect(progress).toEqual(progress.toSorted((left, right) => left - right));
  expect(readdirSync(join(home, 'models/small'))).not.toContain('model.safetensors');
});

test('a pull that is cut off leaves the installed model whole, and goes on where it stopped', async () => {
  await pull();
  ship('second');
  isCut = true;
  await expect(pull()).rejects.toThrow(/goes on where it stopped/);
  await verifyModel(join(home, 'models/small'));
  isCut = false;
  await pull();
  expect([String(read('head.onnx')), fetched]).toEqual(['second', [0, 0, 20]]);
});

// A device that answers every write as a full disk does.
(existsSync('/dev/full') ? test : test.skip).each(['model.safetensors', 'decoder.weights'])(
  'a disk that fills up at %s installs nothing, until there is room',
  async (file) => {
    mkdirSync(join(home, 'models/.small'), { recursive: true });
    symlinkSync('/dev/full', join(home, 'models/.small', file));
    await expect(pull()).rejects.toThrow(/^The disk is full/);
    expect(await installed()).toEqual([]);
    rmSync(join(home, 'models/.small', file));
    await pull();
    expect(await installed()).toEqual(['small']);
  },
);

test('refuses a checkpoint that gives other weights', async () => {
  served = Buffer.from(CHECKPOINT).fill(0, CHECKPOINT.length - 4);
  await expect(pull()).rejects.toThrow(/not those that small was trained on/);
  expect(await installed()).toEqual([]);
});
