import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { readConll } from './read-conll';

const folder = mkdtempSync(join(tmpdir(), 'bolchal-conll-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(content) {
  writeFileSync(join(folder, 'file.conll'), content);
  const sentences = [];
  for await (const sentence of readConll(join(folder, 'file.conll'))) sentences.push(sentence);
  return sentences;
}

test('any separator, line ending or extra column gives the same sentences', async () => {
  const token = fc.record(
    { text: fc.constantFrom('पटना', '#', ',', 'ji', '"'), tag: fc.constantFrom('O', 'B-LOC') },
    { noNullPrototype: true },
  );
  const sentences = fc.array(fc.array(token, { minLength: 1, maxLength: 4 }), { maxLength: 4 });
  const layout = [
    fc.constantFrom('\t', ' ', '\tNN\t', ' NN B-NP '),
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom('', '-DOCSTART- O\n\n', '# id = 1\n'),
  ];
  const property = fc.asyncProperty(sentences, ...layout, async (expected, gap, end, head) => {
    const blocks = expected.map((tokens) => tokens.map(({ text, tag }) => text + gap + tag + end).join(''));
    expect(await read(head + blocks.join(end))).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a line without a tag is named', async () => {
  await expect(read('पटना\tB-LOC\nसे\n')).rejects.toThrow(/Line 2 .* has no tag/);
});
