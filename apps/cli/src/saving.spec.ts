import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { COMMAND } from '@bolchal/server/running';
import { SAID, voice } from '@bolchal/speech/voices';

const fixtures = new URL('../fixtures/', import.meta.url);
const NOBODY = 65_534;
let folder;
beforeEach(() => (folder = fs.mkdtempSync(join(tmpdir(), 'bolchal-cli-'))));
afterEach(() => fs.rmSync(folder, { recursive: true }));
const at = (...names) => join(folder, ...names);

/** `before` is a program that starts Node, and `preload` is code that runs ahead of the command. */
function bolchal(line, { before = [], preload = '', uid } = {}) {
  const node = [process.execPath, '--import', `data:text/javascript,${encodeURIComponent(preload)}`];
  const [program, ...rest] = [...before, ...node, COMMAND, ...line.split(' ')];
  const env = { ...process.env, DATABASE_URL: '', BOLCHAL_HOME: at('home') };
  return spawnSync(program, rest, { cwd: folder, env, uid, encoding: 'utf8' });
}
const contents = (name) =>
  fs
    .readdirSync(at(name))
    .filter((file) => !file.startsWith('.'))
    .map((file) => [file, fs.readFileSync(at(name, file), 'base64')]);
const oneLine = (pattern) => expect.stringMatching(new RegExp(`^(?:Columns: .*\\n)?error: .*${pattern}.*\n$`));

describe('over an older folder', () => {
  beforeEach(() => {
    fs.cpSync(new URL('0.2.0', fixtures), folder, { recursive: true });
    fs.cpSync(new URL('tickets.csv', fixtures), at('tickets.csv'));
  });

  test.each([
    ['classifier', 'train tickets.csv --out classifier'],
    ['index', 'search --in tickets.csv --save index'],
    ['index', 'ngrams train --input tickets.csv --out index/vectors.bin'],
  ])('a limit on the size of a file leaves the %s whole, and is named: %s', (name, line) => {
    const older = contents(name);
    expect(bolchal(line, { before: ['prlimit', '--fsize=300'] })).toMatchObject({
      status: 1,
      stderr: oneLine('EFBIG.*ulimit'),
    });
    expect([contents(name), fs.readdirSync(at(name)).length]).toEqual([older, older.length]);
  });

  test('a kill leaves the older index whole', () => {
    const older = contents('index');
    const preload = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
      const write = fs.writeFileSync;
      fs.writeFileSync = (...given) => (write(...given), process.kill(process.pid, 'SIGKILL'));
      syncBuiltinESMExports();`;
    expect(bolchal('search --in tickets.csv --save index', { preload }).signal).toBe('SIGKILL');
    expect(contents('index')).toEqual(older);
  });
});

describe('with a database', () => {
  beforeEach(() => {
    fs.mkdirSync(at('home'));
    fs.writeFileSync(at('home', 'bolchal.db'), gunzipSync(fs.readFileSync(new URL('0.2.0/bolchal.db.gz', fixtures))));
  });

  test('a backup from a read-only home gives the cause', () => {
    // The header's versions for a database with a write-ahead log, as a home's is.
    fs.writeFileSync(at('home', 'bolchal.db'), fs.readFileSync(at('home', 'bolchal.db')).fill(2, 18, 20));
    fs.chmodSync(folder, 0o777);
    fs.chmodSync(at('home'), 0o555);
    const done = bolchal('backup tonight', { uid: process.getuid() === 0 ? NOBODY : undefined });
    fs.chmodSync(at('home'), 0o700);
    expect(done).toMatchObject({ status: 1, stderr: oneLine('read-only') });
    expect(fs.readdirSync(at('tonight'))).toEqual([]);
  });

  test('where SQLite has no build, the message names the platform and the way out', () => {
    const preload = `Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'arm64' } })`;
    expect(bolchal('backup tonight', { preload }).stderr).toEqual(
      oneLine('SQLite cannot be loaded on Windows arm64.*DATABASE_URL'),
    );
  });
});

test('a transcript is skipped only for the same recording and options, and replaced only when asked', () => {
  fs.cpSync(voice('ticket'), at('mon', 'call1.opus'));
  fs.cpSync(voice('rain'), at('tue', 'call1.opus'));
  const saved = () => JSON.parse(fs.readFileSync(at('tx', 'call1.opus.json'), 'utf8')).text;
  expect(bolchal('transcribe mon --out tx').status).toBe(0);
  expect(bolchal('transcribe mon --out tx --workers 1')).toMatchObject({ status: 0, stderr: 'Already in "tx": 1.\n' });
  for (const line of ['transcribe tue --out tx', 'transcribe mon --out tx --mask']) {
    expect(bolchal(line)).toMatchObject({ status: 2, stderr: oneLine('call1.opus.json.*--overwrite') });
  }
  expect(saved()).toContain(SAID.ticket);
  expect(bolchal('transcribe tue --out tx --overwrite').status).toBe(0);
  expect(saved()).toContain(SAID.rain);
  expect(bolchal('transcribe tue --out tx').stderr).toContain('Already in');
});
