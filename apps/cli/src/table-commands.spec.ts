import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND } from '@bolchal/server/running';
import { writeXlsx } from 'hucre/xlsx';

const folder = mkdtempSync(join(tmpdir(), 'bolchal-tables-'));
const scratch = join(folder, 'scratch');
const options = { cwd: folder, env: { ...process.env, BOLCHAL_HOME: scratch, TMPDIR: scratch }, encoding: 'utf8' };
const bolchal = (line) => spawnSync(process.execPath, [COMMAND, ...line.split(' ')], options);

beforeAll(async () => {
  mkdirSync(scratch);
  const sheet = (name, good, bad) => ({
    name,
    rows: [['review', 'label'], ...good.map((text) => [text, 'positive']), ...bad.map((text) => [text, 'negative'])],
  });
  const sheets = [
    sheet('Jan', ['mast hai'], ['bekaar hai']),
    sheet('Feb', ['badhiya', 'accha laga'], ['ghatiya', 'kharab']),
  ];
  writeFileSync(join(folder, 'months.xlsx'), await writeXlsx({ sheets }));
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['analyze --tasks language --input months.xlsx --format json', (rows) => rows.length],
  ['eval sentiment --data months.xlsx --format json', ({ rows }) => rows],
  ['reviews months.xlsx', ({ summary }) => summary.reviews],
])('%s reads every sheet and says so, or the one that is chosen', (line, count) => {
  const whole = bolchal(line);
  expect(whole.stderr).toMatch(/Sheets: "Jan", "Feb".*--sheet.*\nColumns: text "review"/);
  expect([whole, bolchal(`${line} --sheet Feb`)].map(({ stdout }) => count(JSON.parse(stdout)))).toEqual([6, 4]);
});

test('train learns from the sheet that is chosen', () => {
  const { stdout, stderr } = bolchal('train months.xlsx --sheet Feb --out model');
  expect(stderr).toContain('Sheet: "Feb".\nColumns: text "review", label "label".');
  expect(stdout).toContain('4 examples of 2 labels');
});

test('score reads Windows-1252', () => {
  writeFileSync(join(folder, 'pairs.csv'), 'reference,hypothesis\ncaf\xe9 band,caf\xe9 khula\n', 'latin1');
  expect(bolchal('score wer --input pairs.csv').stderr).toMatch(/Windows-1252[^]*wer 0.5/);
});

test('a passage that is found names its sheet', () => {
  const [found] = JSON.parse(bolchal('search ghatiya --in months.xlsx --format json').stdout);
  expect(found).toMatchObject({ text: 'ghatiya', sheet: 'Feb', row: 4 });
});

test('a report says how dates were read, and shows nothing of the other columns', () => {
  const rows = ['2/3/2026', '2/4/2026'].map(
    (day) => `delivery won\x92t come on time call 98123 45670,${day},Sunita Sharma`,
  );
  writeFileSync(join(folder, 'shop.csv'), `review,date,who\n${rows.join('\n')}`, 'latin1');
  expect(bolchal('reviews shop.csv --out shop.html').stderr).toMatch(/Windows-1252[^]*2026-02-03 to 2026-02-04/);
  const html = readFileSync(join(folder, 'shop.html'), 'utf8');
  expect(html).toMatch(/won’t[^]*read month first/);
  expect(html).not.toMatch(/Sunita|98123/);
  expect(JSON.parse(bolchal('reviews shop.csv --date-order day-first').stdout).trend[0].from).toBe('2026-03-02');
});

(process.platform === 'win32' ? test.skip : test).each(['SIGTERM', 'SIGKILL'])(
  'a report that is stopped by %s leaves nothing behind',
  async (signal) => {
    const path = join(folder, `${signal}.csv`);
    spawnSync('mkfifo', [path]);
    const running = spawn(process.execPath, [COMMAND, 'reviews', path], options);
    // A named pipe opens only once the command reads it, which is after it has opened its store.
    const pipe = await open(path, 'w');
    running.kill(signal);
    await once(running, 'exit');
    await pipe.close();
    expect(readdirSync(scratch)).toEqual([]);
  },
);
