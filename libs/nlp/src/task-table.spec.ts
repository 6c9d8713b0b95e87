import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@bolchal/runtime';
import { TASK_TABLE, TASKS } from './analysis';
import { load } from './bolchal';

test("the contributing guide's task works with its one file and one line", async () => {
  const guide = readFileSync(join(packageRoot, 'docs/contributing.md'), 'utf8');
  const [file, line] = Array.from(guide.matchAll(/```typescript\n([^]*?)```/g), ([, code]) => code);
  mkdirSync(join(packageRoot, '.work'), { recursive: true });
  const copy = mkdtempSync(join(packageRoot, '.work/example-task-'));
  try {
    cpSync(import.meta.dirname, copy, { recursive: true, filter: (path) => !path.endsWith('.spec.ts') });
    writeFileSync(join(copy, 'tasks/hashtags.ts'), file);
    appendFileSync(join(copy, 'task-table.ts'), line);
    const extended = await import(join(copy, 'index.ts'));
    const nlp = await extended.load();
    expect(extended.TASKS).toContain('hashtags');
    expect((await nlp.analyze('जीत गए #भारत', { tasks: ['hashtags'] })).hashtags).toEqual([
      { text: '#भारत', start: 7, end: 12 },
    ]);
    await nlp.close();
  } finally {
    rmSync(copy, { recursive: true });
  }
});

describe('every task', () => {
  const texts = [
    'Ravi ne kal Pune me ₹499 ka charger liya, bekaar nikla. Call 9876543210',
    'Questo prodotto non funziona affatto',
    '🙂',
  ];
  let nlp;
  beforeAll(async () => (nlp = await load()));
  afterAll(() => nlp.close());

  test.each(TASKS)('%s gives what its schema says, alone as among the others', async (task) => {
    const options = { labels: ['complaint', 'praise'], now: '2026-03-10' };
    const alone = await nlp.analyze(texts, { ...options, tasks: [task] });
    for (const { text, ...result } of alone) expect(TASK_TABLE[task].result.parse(result)).toEqual(result);
    expect(await nlp.analyze(texts, { ...options, tasks: TASKS })).toMatchObject(alone);
  });
});
