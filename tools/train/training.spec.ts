import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from '@bolchal/nlp';

const here = import.meta.dirname;
const shipped = join(here, '../../models');
const HAS_TORCH = 'import importlib.util; assert importlib.util.find_spec("torch")';
const python = ['.venv', '.work/python']
  .map((folder) => join(here, '../..', folder, 'bin/python'))
  .find((path) => existsSync(path) && spawnSync(path, ['-c', HAS_TORCH]).status === 0);

// PyTorch's threads wait for one another, which is very slow beside other tests.
const ONE_THREAD = { OMP_NUM_THREADS: '1' };
// Only the written reviews are left, so the test needs no data folder and no download.
const PUBLIC_SETS = ['language', 'moderation', 'ner', 'railway', 'sentiment', 'transliteration'];
const OTHER_EXAMPLES = ['aspects', 'chat', 'entities', 'meanings', 'moderation', 'parallel'];
const LEFT_OUT = [...PUBLIC_SETS, ...OTHER_EXAMPLES.map((name) => `examples/${name}`)];

(python ? describe : describe.skip)('training in stages', () => {
  let scratch, out, work, branch;

  function recipes(args, options = {}) {
    const { status, stdout, stderr } = spawnSync(python, ['-m', 'recipes', ...args], {
      cwd: here,
      encoding: 'utf8',
      env: { ...process.env, ...ONE_THREAD },
      ...options,
    });
    return { status, stderr, lastLine: stdout.trim().split('\n').at(-1) };
  }

  function succeed(args, options) {
    const { status, stderr, lastLine } = recipes(args, options);
    if (status !== 0) throw new Error(stderr);
    return lastLine;
  }

  const tiny = (...more) => [
    ...['--data', join(scratch, 'no-data'), '--work', work, '--out', out, '--scale', '0.004'],
    ...['--leave-out', ...LEFT_OUT, ...more],
  ];
  const manifest = (models, name) => JSON.parse(readFileSync(join(models, name, 'manifest.json'), 'utf8'));

  beforeAll(() => {
    scratch = mkdtempSync(join(tmpdir(), 'bolchal-training-'));
    out = join(scratch, 'models');
    work = join(scratch, 'work');
    const trunk = succeed(['prepare', 'trunk', ...tiny()]);
    // From the folder's own copy of the code, and with no Node to be found.
    succeed(['fit', '.'], { cwd: trunk, env: ONE_THREAD });
    succeed(['export', trunk, '--out', out]);
    branch = succeed(['prepare', 'sentiment', ...tiny()]);
    succeed(['fit', branch]);
    succeed(['export', branch, '--out', out]);
  }, 600_000);

  afterAll(() => rmSync(scratch, { recursive: true }));

  test('a few steps from the shipped weights give a new model that still knows what they knew', async () => {
    expect(manifest(out, 'trunk').files['model.onnx']).not.toBe(manifest(shipped, 'trunk').files['model.onnx']);
    const nlp = await load({ models: out, workers: 1 });
    const label = async (text) => (await nlp.analyze(text, { tasks: ['sentiment'] })).sentiment.label;
    expect(await label('khana bahut badhiya tha')).toBe('positive');
    expect(await label('सामान टूटा हुआ आया, बहुत खराब')).toBe('negative');
    await nlp.close();
  });

  test('the card keeps the terms of what the starting weights learned from', () => {
    const firstLines = readFileSync(join(out, 'sentiment/README.md'), 'utf8').split('\n').slice(0, 4).join(' ');
    expect(firstLines).toMatch(/forbid commercial use.*TRAC/);
  });

  test('a branch is not exported beside another trunk', () => {
    const other = join(scratch, 'other');
    cpSync(join(shipped, 'trunk'), join(other, 'trunk'), { recursive: true });
    expect(recipes(['export', branch, '--out', other]).stderr).toContain('learned from another trunk');
    expect(existsSync(join(other, 'sentiment'))).toBe(false);
  });

  test('a branch does not start afresh when the weights that belong to its trunk are lost', () => {
    rmSync(work, { recursive: true });
    const { status, stderr } = recipes(['prepare', 'problems', ...tiny()]);
    expect(status).toBe(1);
    expect(stderr).toContain('No weights of problems belong to');
  });
});
