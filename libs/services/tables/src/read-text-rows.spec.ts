import { join } from 'node:path';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { writeXlsx, type CellValue } from 'hucre/xlsx';
import Papa from 'papaparse';
import { collect, file, folder } from './files.fixture';
import { readTable } from './read-table';
import { readTextRows, type TextRow, type TextRowOptions } from './read-text-rows';

const read = (name: string, content: string | Uint8Array, options?: TextRowOptions): Promise<TextRow[]> =>
  collect(readTextRows(file(name, content), options));
const texts = (rows: TextRow[]): string[] => rows.map((row) => ('error' in row ? row.error.message : row.text));
const workbook = (rows: CellValue[][]): Promise<Uint8Array> => writeXlsx({ sheets: [{ name: 'Sheet', rows }] });
const utf16 = (text: string): Buffer => Buffer.from(`\ufeff${text}`, 'utf16le');

const CLEAN = 'id,review\n1,"accha, sasta"\n2,"बेकार\nहै"\n';
const SEMICOLONS = 'id;review\n1;accha, sasta\n2;"बेकार\nहै"\n';

test.each([
  ['clean', CLEAN],
  ['semicolons', SEMICOLONS],
  ['tabs', SEMICOLONS.replaceAll(';', '\t')],
  ['pipes', SEMICOLONS.replaceAll(';', '|')],
  ['a space after each separator', CLEAN.replaceAll(/,(?! )/g, ', ')],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['UTF-16', utf16(CLEAN)],
  ['big-endian UTF-16', utf16(CLEAN).swap16()],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['a sep= line', `sep=;\n${SEMICOLONS}`],
  ['a title that is a column name', `Reviews\n${CLEAN}`],
  ['a padded title', `Reviews,\n,\n${CLEAN}`],
  ['a title with a comma', `Export, March\n\n${SEMICOLONS}`],
  ['empty rows', '\n\nid,review\n,\n1,"accha, sasta"\n  \n2,"बेकार\nहै"\n\n'],
  ['empty margins', ',id,review,\n,1,"accha, sasta",\n,2,"बेकार\nहै",'],
  ['a repeated header', 'id,review\n1,"accha, sasta"\n\ufeffid,review\n2,"बेकार\nहै"'],
])('a table with %s reads like a clean one', async (_, content) => {
  expect((await read('table.csv', content)).map(({ row, ...rest }) => rest)).toEqual([
    { fields: { id: '1' }, text: 'accha, sasta' },
    { fields: { id: '2' }, text: 'बेकार\nहै' },
  ]);
});

test.each([
  ['review_id,Review Text,review_date\n1,a,3', ['a']],
  ['id,reviewText\n1,a', ['a']],
  ['क्रम,समीक्षा\n1,a', ['a']],
  ['comment,text\n1,a', ['a']],
  ['opinions\na\nb', ['a', 'b']],
  ['text\nsasta, accha\nslow, mehnga\nok, theek', ['sasta, accha', 'slow, mehnga', 'ok, theek']],
  ['March export\n\ntext\na', ['a']],
  ['id,text\n1,5" screen\n2,"Best" app', ['5" screen', '"Best" app']],
  ['id, text\n1, a\n2,"b, c"', ['a', 'b, c']],
  ['text,stars\na', ['a']],
  ['text\nkept \ufffd as written', ['kept \ufffd as written']],
  ['', []],
])('finds the texts of %j', async (content, expected) => {
  expect(texts(await read('table.csv', content))).toEqual(expected);
});

test.each<[string, TextRowOptions, RegExp]>([
  ['review_id,review_date\n1,2', {}, /No text column.*"review_id", "review_date"/],
  ['id,kind,details\n1,review,a', {}, /No text column.*"id", "kind", "details"/],
  ['Reviews\nid,details\n1,a\n2,b', {}, /No text column.*"id", "details"/],
  ['review,comment\na,b', {}, /could be in "review", "comment"/],
  ['text,text\na,b', {}, /could be in "text", "text_2"/],
  ['id,text\n1,a', { column: 'body' }, /no column "body".*"id", "text"/],
  ['id,text\n1,a', { needsLabel: true }, /No label column/],
  ['khana accha tha\nlate aaya', {}, /header or a text/],
])('refuses %j with %j', async (content, options, message) => {
  await expect(read('table.csv', content, options)).rejects.toThrow(message);
});

test.each<[string, string | Buffer, RegExp]>([
  ['a.csv', 'id,text\n1,a\n2,x,y\n3,b\n4,c', /Row 3 has 3 fields/],
  ['a.csv', 'id,text\n1,a\n2,"x\n3,b\n4,c', /Row 3 has a quote that is not closed/],
  ['a.csv', 'id,text\n1,a\n2,"x\n3,b\n4,"c"', /Row 3 has a quote that is not closed/],
  ['a.csv', 'id,text\n1,a\n2,\n3,b\n4,c', /Row 3 has no text/],
  ['a.csv', Buffer.from('id,text\n1,a\n2,café\n3,b\n4,c', 'latin1'), /Row 3 .* not UTF-8/],
  ['a.txt', Buffer.from('a\n\ncafé\nb\nc', 'latin1'), /Row 3 .* not UTF-8/],
  ['a.jsonl', '{"text":"a"}\n{"text":\n{"text":"b"}\n{"text":"c"}', /Row 2 is not valid JSON/],
  ['a.jsonl', '{"text":"a"}\n{"text":5}\n{"text":"b"}\n{"text":"c"}', /Row 2 .* not a string/],
  ['a.jsonl', '{"text":"a"}\nnull\n{"text":"b"}\n{"text":"c"}', /Row 2 is not a JSON object/],
])('a bad row in %s loses no other (%#)', async (name, content, message) => {
  expect(texts(await read(name, content))).toEqual(['a', expect.stringMatching(message), 'b', 'c']);
});

test.each<[string, string | Uint8Array, TextRowOptions, string]>([
  ['a.csv', CLEAN, { maxBytes: 10 }, 'too_large'],
  ['a.csv', CLEAN, { maxRows: 1 }, 'too_large'],
  ['a.xlsx', zipSync({ 'xl/sheet.xml': new Uint8Array(1e6) }), { maxBytes: 1e5 }, 'too_large'],
  ['a.xlsx', CLEAN, {}, 'invalid_input'],
  ['a.json', '[\n{"text":"a"}\n', {}, 'invalid_input'],
  ['a.xls', CLEAN, {}, 'invalid_input'],
  ['a.csv', Buffer.from(CLEAN, 'utf16le'), {}, 'invalid_input'],
  ['a.csv', utf16('text\n\ud83d'), {}, 'invalid_input'],
])('a bad %s fails as a whole (%#)', async (name, content, options, code) => {
  await expect(read(name, content, options)).rejects.toMatchObject({ name: 'BolchalError', code });
});

test('too many rows fail before the first is given', async () => {
  const rows = readTextRows(file('long.csv', `text\n${'a\n'.repeat(500)}`), { maxRows: 100 });
  await expect(rows.next()).rejects.toMatchObject({ code: 'too_large' });
});

test('a missing file and a folder are named', async () => {
  await expect(collect(readTextRows(join(folder, 'none.csv')))).rejects.toMatchObject({ code: 'not_found' });
  await expect(collect(readTextRows(folder))).rejects.toThrow(/is a folder/);
});

test('labels are read only when asked for, and progress ends at 1', async () => {
  const table = 'Sentiment\tremark\n positive\taccha';
  const fractions: number[] = [];
  expect(await read('a.txt', table, { needsLabel: true, onProgress: (share) => fractions.push(share) })).toEqual([
    { row: 2, fields: {}, text: 'accha', label: 'positive' },
  ]);
  expect(fractions).toEqual([0, 1]);
  expect(await read('a.tsv', table)).toEqual([{ row: 2, fields: { Sentiment: ' positive' }, text: 'accha' }]);
});

test('long JSON integers keep their digits', async () => {
  expect(await read('a.jsonl', '{"id":1234567890123456789,"stars":4.5,"text":"a"}')).toEqual([
    { row: 1, fields: { id: '1234567890123456789', stars: 4.5 }, text: 'a' },
  ]);
});

test('a sheet gives its own row numbers, and dates and numbers as people write them', async () => {
  const bytes = await workbook([
    ['March export'],
    [],
    ['order', 'day', 'total', 'Review'],
    [402123456789012, new Date('2026-03-10'), 0.1 + 0.2, 'बढ़िया'],
  ]);
  expect(await read('a.xlsx', bytes)).toEqual([
    { row: 4, fields: { order: '402123456789012', day: '2026-03-10', total: '0.3' }, text: 'बढ़िया' },
  ]);
});

test('a cover sheet is passed over', async () => {
  const sheets = [
    { name: 'Cover', rows: [['Notes'], ['March'], ['Draft']] },
    { name: 'Data', rows: [['text'], ['accha']] },
  ];
  expect(texts(await read('a.xlsx', await writeXlsx({ sheets })))).toEqual(['accha']);
});

test('readTable names empty and repeated columns', async () => {
  expect(await collect(readTable(file('a.csv', 'a,,a,a_2\n1,2,3,4')))).toEqual([
    { row: 2, fields: { a: '1', column_2: '2', a_3: '3', a_2: '4' } },
  ]);
});

const cell = fc.string({ unit: fc.constantFrom(...'aक🙏 ,;"\n\t'), maxLength: 8 }).map((text) => `${text}x`);

test('any well-formed table comes back as it was written', async () => {
  const tables = fc.array(fc.tuple(cell, cell), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(tables, fc.constantFrom(',', ';', '\t'), async (rows, delimiter) => {
      const found = await read('any.csv', Papa.unparse([['text', 'note'], ...rows], { delimiter }));
      expect(found).toMatchObject(rows.map(([text, note]) => ({ text, fields: { note } })));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a stream gives the same lines wherever its chunks are cut', async () => {
  const bytes = Buffer.from('नमस्ते 🙏\r\n\r\nkya haal\rtheek');
  for (let cut = 1; cut < bytes.length; cut++) {
    expect(await collect(readTextRows(Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)])))).toEqual([
      { row: 1, fields: {}, text: 'नमस्ते 🙏' },
      { row: 3, fields: {}, text: 'kya haal' },
      { row: 4, fields: {}, text: 'theek' },
    ]);
  }
});
