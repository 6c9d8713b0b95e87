import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeOds, writeXlsx } from 'hucre';
import { collect, file } from './files.fixture';
import { readStream } from './read-table';
import { readTextRows } from './read-text-rows';

async function read(name, content, options = {}) {
  const notes = [];
  const rows = await collect(readTextRows(file(name, content), { ...options, onNote: (note) => notes.push(note) }));
  return { rows, texts: rows.map(({ text, error }) => text ?? error.message), notes: notes.join('\n') };
}
const latin1 = (text) => Buffer.from(text, 'latin1');

const TEXTS = ['accha, sasta', 'बेकार\nहै'];
const CSV = 'id,review\n1,"accha, sasta"\n2,"बेकार\nहै"\n';
const RECORDS = TEXTS.map((review, index) => ({ id: index + 1, review }));
const DATA = { name: 'मार्च', rows: [['id', 'review'], ...RECORDS.map(Object.values)] };
const DRAFT = {
  name: 'Draft',
  hidden: true,
  rows: [
    ['id', 'review'],
    [9, 'purana'],
  ],
};

async function odsWithHiddenDraft() {
  const parts = unzipSync(await writeOds({ sheets: [DRAFT, DATA] }));
  const style = `<style:style style:name="ta2" style:family="table"><style:table-properties table:display="false"/></style:style>`;
  const content = strFromU8(parts['content.xml'])
    .replace(
      /<office:automatic-styles(\/?)>/,
      (_, end) => `<office:automatic-styles>${style}${end && '</office:automatic-styles>'}`,
    )
    .replace('table:name="Draft"', '$& table:style-name="ta2"');
  return zipSync({ ...parts, mimetype: [parts.mimetype, { level: 0 }], 'content.xml': strToU8(content) });
}

const WORKBOOKS = [
  ['a.xlsx', await writeXlsx({ sheets: [DRAFT, DATA] })],
  ['misnamed.csv', await writeXlsx({ sheets: [DRAFT, DATA] })],
  ['a.ods', await odsWithHiddenDraft()],
  ['a.xls', readFileSync(new URL('../fixtures/hidden-draft.xls', import.meta.url))],
];

test.each([
  ['a.csv.gz', gzipSync(CSV)],
  ['utf16.CSV.GZ', gzipSync(Buffer.from(`\ufeff${CSV}`, 'utf16le'))],
  ['array.json', `\ufeff${JSON.stringify(RECORDS, null, 2)}`],
  ['array.json.gz', gzipSync(JSON.stringify(RECORDS))],
  ['reply.json', JSON.stringify({ total: 2, reviews: RECORDS, next: null })],
  ['lines.json', RECORDS.map((each) => JSON.stringify({ items: [{}], ...each })).join('\n')],
  ...WORKBOOKS,
])('%s reads as the same rows in CSV', async (name, content) => {
  expect(await read(name, content)).toMatchObject({ texts: TEXTS, notes: expect.stringContaining('text "review"') });
});

test.each(WORKBOOKS)('the hidden sheet of %s is read only when it is chosen', async (name, content) => {
  for (const sheet of ['draft', '1']) expect((await read(name, content, { sheet })).texts).toEqual(['purana']);
  await expect(read(name, content, { sheet: 'April' })).rejects.toThrow(/no sheet "April".*"Draft", "मार्च"/);
});

test('sheets with one header are one table, and the others are named', async () => {
  const sheets = [
    {
      name: 'Totals',
      rows: [
        ['month', 'count'],
        ['Jan', 1],
      ],
    },
    {
      name: 'Jan',
      rows: [
        ['City', 'Review'],
        ['Pune', 'theek'],
      ],
    },
    { name: 'Empty', rows: [] },
    { name: 'Feb', rows: [['February'], [], ['review ', 'city'], ['mast', 'Agra'], ['', 'Gaya']] },
    {
      name: 'Calls',
      rows: [
        ['agent', 'comment'],
        ['a', 'slow'],
      ],
    },
  ];
  const content = await writeXlsx({ sheets });
  const { rows, notes } = await read('a.xlsx', content);
  expect(rows).toMatchObject([
    { sheet: 'Jan', row: 2, text: 'theek', fields: { City: 'Pune' } },
    { sheet: 'Feb', row: 4, text: 'mast', fields: { City: 'Agra' } },
    { error: { message: expect.stringContaining('Row 5 of sheet "Feb" has no text') } },
  ]);
  expect(notes).toMatch(/"Jan", "Feb", as one table.*Not read.*"Totals", "Calls".*--sheet/);
  expect((await read('a.xlsx', content, { sheet: 'Calls' })).texts).toEqual(['slow']);
  await expect(read('a.xlsx', content, { maxRows: 2 })).rejects.toMatchObject({ code: 'too_large' });
});

test('Windows-1252 is read whole, however late it shows, and is named', async () => {
  const { texts, notes } = await read(
    'a.csv',
    latin1(`text\n${'ok\n'.repeat(30_000)}\x93won\x92t\x94 \x96 cr\xe8me \x80\x85`),
  );
  expect([texts.length, texts.at(-1)]).toEqual([30_001, '“won’t” – crème €…']);
  expect(notes).toMatch(/Windows-1252.*--encoding/);
});

test.each([
  ['windows-1251', '\xef\xeb\xee\xf5\xee', 'плохо'],
  ['macintosh', 'won\xd5t', 'won’t'],
  ['windows-1250', 'z\xb3y', 'zły'],
  ['shift_jis', '\x82\xbe\x82\xdf', 'だめ'],
])('%s is refused until it is named', async (encoding, bytes, text) => {
  const content = latin1(`text\nok\n${bytes}\n`);
  await expect(read('a.csv', content)).rejects.toThrow(/Row 3 is neither.*--encoding/);
  expect((await read('a.csv', content, { encoding })).texts).toEqual(['ok', text]);
});

test('damaged UTF-8 costs its row, and is never read as Windows-1252', async () => {
  const content = Buffer.concat([Buffer.from('text\n'), Buffer.from('बेकार').subarray(0, -1), Buffer.from('\nठीक')]);
  expect((await read('a.csv', content)).texts).toEqual([expect.stringMatching(/Row 2 .* not UTF-8/), 'ठीक']);
});

test.each([
  ['a.csv.gz', gzipSync(`text\n${'a'.repeat(1e6)}`), { maxBytes: 1e5 }, /over the limit of 100,000 bytes/],
  ['a.csv.gz', gzipSync(`text\n${'a\n'.repeat(9999)}`), { maxRows: 999 }, /over the limit of 999 rows/],
  ['a.csv.gz', gzipSync(CSV).subarray(0, -12), {}, /gzip file is damaged/],
  ['a.csv', `text\n${'a'.repeat(99)}`, { maxLineBytes: 50 }, /line is over the limit/],
  ['a.json', '[{"text":"a"},{"text":', {}, /broken after item 1/],
  ['a.json', latin1('[{"text":"caf\xe9"}]'), {}, /array is broken/],
  ['a.csv', CSV, { sheet: 'Jan' }, /has no sheets/],
  ['a.csv', CSV, { encoding: 'krutidev' }, /no encoding "krutidev"/],
])('%s is refused before its first row (%#)', async (name, content, options, message) => {
  await expect(readTextRows(file(name, content), options).next()).rejects.toThrow(message);
});

test('the row limit counts the items of an array, whose long integers keep their digits', async () => {
  const content = `[{"id": 1234567890123456789,${'\n"a": 1,'.repeat(99)} "text": "a"}]`;
  expect((await read('a.json', content, { maxRows: 1 })).rows).toMatchObject([
    { fields: { id: '1234567890123456789' } },
  ]);
});

test('any array comes back as it was written, wherever its chunks are cut', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.record({ text: fc.string({ unit: 'grapheme' }) })), fc.nat(), async (records, at) => {
      const bytes = Buffer.from(JSON.stringify(records));
      const cut = 1 + (at % bytes.length);
      const rows = await collect(
        readStream(Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)]), { format: 'json' }),
      );
      expect(rows.map(({ fields }) => fields)).toEqual(records);
    }),
    { seed: 1 },
  ));

test.each([
  [
    'Review,Summary\nWow,fan bahut shor karta hai\nMeh,thik thak hai',
    {},
    ['fan bahut shor karta hai', 'thik thak hai'],
  ],
  ['Review,Summary\nWow,fan bahut shor karta hai', { column: 'Review' }, ['Wow']],
  ['Review,Summary\nfan bahut shor karta hai,noisy', {}, ['fan bahut shor karta hai']],
  [
    'stars,title,body\n1,Slow,hangs a lot\n2,Bekar,\n3,Ok app...,ok app hai',
    {},
    ['Slow\nhangs a lot', 'Bekar', 'ok app hai'],
  ],
  [`stars,title,text${'\n5,Hotel Tara,saaf'.repeat(10)}`, {}, Array(10).fill('saaf')],
  ['title,body\nRefunds,They take a week', {}, ['They take a week']],
])('finds what the writer says in %j', async (content, options, expected) => {
  expect((await read('a.csv', content, options)).texts).toEqual(expected);
});
