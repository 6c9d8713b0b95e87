import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { categoriesSchema, policySchema } from '@bolchal/nlp/apps';
import { writeXlsx } from '@bolchal/tables';
import { pagesOf, pdfOf } from '@bolchal/documents/samples';
import { packageRoot } from '@bolchal/runtime';
import { keysSchema } from '@bolchal/server';
import { COMMAND, startServer, stopServer } from '@bolchal/server/running';
import { SAID, voice } from '@bolchal/speech/voices';
import { JUDGMENT } from '@bolchal/text/judgment';
import { parse } from 'yaml';

const PAGES = [
  'README.md',
  ...readdirSync(join(packageRoot, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const read = (page) => readFileSync(join(packageRoot, page), 'utf8');
const blocksOf = (page, kind) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${kind}\\n([^]*?)\`\`\``, 'g'))].map(([, code]) => code);
const samples = (kind) => PAGES.flatMap((page) => blocksOf(page, kind).map((code) => ({ page, code })));
// These need a download, a training run, somebody's own system or an install of their own.
const NEEDS_MORE = /models pull|--models |railway import|--railway-url|bolchal prune/;

const folder = mkdtempSync(join(tmpdir(), 'bolchal-docs-'));
const env = { ...process.env, DATABASE_URL: '', REDIS_URL: '', BOLCHAL_HOME: join(folder, 'home') };
const run = (program, ...args) => promisify(execFile)(program, args, { cwd: folder, env });
let server, host;

beforeAll(async () => {
  const [reviews, pdf, speech] = [
    'text,rating\nkhana bekaar tha,1\nmast delivery,5\n',
    pdfOf(pagesOf(JUDGMENT)),
    readFileSync(voice('ticket')),
  ];
  const files = {
    ...Object.fromEntries(['call.mp3', 'call.wav', 'note.ogg', 'recordings/a.ogg'].map((name) => [name, speech])),
    ...{
      'reviews.csv': reviews,
      'export.csv': reviews,
      'judgment.pdf': pdf,
      'judgments/a.txt': JUDGMENT,
      'lines.txt': SAID.ticket,
    },
    'faq.csv': 'question\nकिराया कितना है\n',
    'headnotes.jsonl': JSON.stringify({ text: JUDGMENT, summary: 'The appeal is partly allowed.' }),
    'labelled.xlsx': Buffer.concat(
      await Readable.from(writeXlsx(['text', 'label'], Readable.from([['mast', 'positive']]))).toArray(),
    ),
    'log.csv': 'sender,text\na,namaste\n',
    'manifest.tsv': `file\ttranscript\nnote.ogg\t${SAID.ticket}\n`,
    'pairs.csv': 'reference,hypothesis\na b,a c\n',
    'posts.csv': 'text,label\nshubh prabhat,ok\nchup kar kamine,abuse\n',
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const fixtures = join(packageRoot, 'apps/cli/fixtures');
  cpSync(join(fixtures, 'tickets.csv'), join(folder, 'tickets.csv'));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(packageRoot, join(folder, 'node_modules/bolchal'));
  for (const name of ['openai', '@huggingface'])
    symlinkSync(join(packageRoot, 'node_modules', name), join(folder, 'node_modules', name));
  const started = await startServer(['--classifiers', join(fixtures, '0.2.0/classifier')], env);
  [server, host] = [started.server, new URL(started.url).host];
});
afterAll(() => stopServer(server).then(() => rmSync(folder, { recursive: true })));

const onOurPort = (code) => code.replace(/(?:localhost|127\.0\.0\.1):8080/g, host);

test.each(samples('ts'))('the TypeScript in $page runs', async ({ code }) => {
  const given = {
    judgment: JUDGMENT,
    reviews: ['mast'],
    examples: ['haan', 'ji haan', 'nahi', 'na'].map((text) => ({ text, label: text[0] === 'n' ? 'no' : 'yes' })),
  };
  const prelude = `Object.assign(globalThis, ${JSON.stringify(given)}, { nlp: await (await import('bolchal')).load() });`;
  await expect(
    run(process.execPath, '--input-type=module', '--eval', `${prelude}\n${onOurPort(code)}`),
  ).resolves.toMatchObject({ stderr: '' });
});

const commands = samples('sh').flatMap(({ page, code }) => {
  const lines = code
    .split('\n')
    .filter((line) => /^(?:\w+=\S+ )*(?:npx )?(?:bolchal|curl) /.test(line) && !NEEDS_MORE.test(line));
  return lines.length ? { page, lines } : [];
});

test.each(commands)('the commands in $page run', async ({ lines }) => {
  const script = `set -e
    npx() { "$@"; }
    curl() { command curl --silent --fail-with-body "$@"; }
    bolchal() {
      if [ "$1" != serve ]; then "${process.execPath}" "${COMMAND}" "$@"; return; fi
      coproc { exec "${process.execPath}" "${COMMAND}" "$@" --port 0; }
      read -r ready <&"\${COPROC[0]}" && kill "$COPROC_PID" && wait
    }
    echo namaste | { ${onOurPort(lines.join('\n'))}\n}; echo finished`;
  expect((await run('bash', '-c', script)).stdout).toMatch(/finished\n$/);
});

test.each([
  ['docs/moderation.md', policySchema],
  ['docs/reviews.md', categoriesSchema],
  ['docs/deployment.md', keysSchema(['api', 'reviews'])],
])('the YAML in %s is valid', (page, schema) => {
  expect(blocksOf(page, 'yaml').map((code) => schema.safeParse(parse(code)).error)).toEqual([undefined]);
});

test('every option of the server is in the table of settings', async () => {
  const options = (await run(process.execPath, COMMAND, 'serve', '--help')).stdout
    .match(/^ +--[\w-]+/gm)
    .map((option) => option.trim());
  expect(options.filter((option) => !read('docs/deployment.md').includes(`\`${option}\``))).toEqual([]);
});

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  for (const [, path, anchor] of read(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]+))?\)/g)) {
    const target = read(path ? join(dirname(page), path) : page);
    const anchors = [...target.matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
    if (anchor) expect([path, ...anchors]).toContain(anchor);
  }
});
