import { writeCsv, type CsvOptions } from './write-csv';

async function csv(records: Record<string, unknown>[], options?: CsvOptions): Promise<string> {
  let text = '';
  for await (const line of writeCsv(records, options)) text += line;
  return text;
}

test.each([
  ['बढ़िया', 'बढ़िया'],
  ['a, "b"\nc', '"a, ""b""\nc"'],
  ['=1+1', `"'=1+1"`],
  [' @SUM(A1)\nx', `"' @SUM(A1)\nx"`],
  ['-2+3', `"'-2+3"`],
  ['a;=1+1', '"a;=1+1"'],
  [-0.5, '-0.5'],
  ['-12', '-12'],
  [{ a: 1 }, '"{""a"":1}"'],
  [null, '""'],
])('writes %j as %s', async (value, expected) => {
  expect(await csv([{ value }])).toBe(`value\n${expected}\n`);
});

test('a header is escaped too, and is written for no rows when the columns are known', async () => {
  expect(await csv([], { columns: ['=a', 'b'], byteOrderMark: true })).toBe(`\ufeff"'=a",b\n`);
});

test('a field with no column is never dropped', async () => {
  const records = [{ a: 1 }, { b: 2 }];
  await expect(csv(records)).rejects.toThrow(/"b" first appears/);
  expect(await csv(records, { overflowColumn: 'other' })).toBe('a,other\n1,\n,"{""b"":2}"\n');
});
