import * as fs from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { openModelFolder } from './model-folder';
import { saveFile, saveFolder } from './save';
import { writeModel } from './write-model';

let folder;
beforeEach(() => (folder = fs.mkdtempSync(join(tmpdir(), 'bolchal-'))));
afterEach(() => fs.rmSync(folder, { recursive: true }));
const at = (...names) => join(folder, ...names);
const read = (name) => fs.readFileSync(at(name), 'utf8');

test('a file is the older one until the new one is whole, and keeps its mode and its links', async () => {
  await saveFile(at('report'), 'older', { mode: 0o640 });
  function* failing() {
    yield 'half';
    expect(read('report')).toBe('older');
    throw new Error('No more.');
  }
  await expect(saveFile(at('report'), failing())).rejects.toThrow('No more.');
  expect(fs.readdirSync(folder)).toEqual(['report']);
  fs.symlinkSync(at('report'), at('link'));
  await saveFile(at('link'), ['new', 'er']);
  expect([read('report'), fs.statSync(at('report')).mode & 0o777]).toEqual(['newer', 0o640]);
});

test('a place that cannot be written is named, with the cause', async () => {
  await expect(saveFile(at('no', 'file'), '')).rejects.toThrow(/no.file" cannot be written \(ENOENT\): its folder/);
  await expect(saveFile(folder, '')).rejects.toThrow(/it is a folder/);
});

test("a folder's files change together or not at all, and others beside them stay", async () => {
  for (const name of ['weights', 'notes']) fs.writeFileSync(at(name), 'older');
  const fill = (aside) => writeFile(join(aside, 'weights'), 'newer');
  const failing = (aside) => fill(aside).then(() => Promise.reject(new Error('No more.')));
  await expect(saveFolder(folder, failing)).rejects.toThrow('No more.');
  expect(read('weights')).toBe('older');
  fs.mkdirSync(at('.unfinished-killed'));
  await saveFolder(folder, fill);
  expect(fs.readdirSync(folder).map((name) => `${name} ${read(name)}`)).toEqual(['notes older', 'weights newer']);
});

test('a model whose save was killed between two renames opens as the new one', async () => {
  writeModel(folder, 'model', { weights: Buffer.from('older') }, {});
  writeModel(at('.finished'), 'model', { weights: Buffer.from('newer') }, {});
  fs.renameSync(at('.finished', 'weights'), at('weights'));
  expect(String(await (await openModelFolder(folder, z.object({}))).read('weights'))).toBe('newer');
});
