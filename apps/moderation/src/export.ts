import { StreamedReply } from '@bolchal/server';
import { writeCsv } from '@bolchal/tables';
import { readPost, type Row } from './post';
import type { Database } from './tables';

export const ROWS_IN_PAGE = 500;
const COLUMNS = ['text', 'label', 'harms', 'policy', 'decidedAt'];

async function* inPages(readAfter: (last?: Row) => Promise<Row[]>): AsyncIterable<Row> {
  for (let rows = await readAfter(); rows.length; rows = await readAfter(rows.at(-1))) yield* rows;
}

/** The posts that moderators decided, oldest first, and then their blocks that are under appeal. */
async function* decidedRows(db: Database): AsyncIterable<Row> {
  const decided = db.selectFrom('posts').selectAll().where('decision', 'is not', null).limit(ROWS_IN_PAGE);
  yield* inPages((last) =>
    decided
      .where((row) =>
        row(row.refTuple('decided_at', 'reference'), '>', row.tuple(last?.decided_at ?? '', last?.reference ?? '')),
      )
      .orderBy('decided_at')
      .orderBy('reference')
      .execute(),
  );
  const appealed = decided.where('decided_at', 'is', null).orderBy('reference');
  yield* inPages((last) => appealed.where('reference', '>', last?.reference ?? '').execute());
}

async function* decisions(db: Database): AsyncIterable<Record<string, string>> {
  for await (const row of decidedRows(db)) {
    const { text, decision, policy } = readPost(row);
    const { action, harms, at } = decision!;
    yield { text, label: action, harms: harms.join(','), policy: policy.name, decidedAt: at };
  }
}

async function* jsonLines(rows: AsyncIterable<object>): AsyncIterable<string> {
  for await (const row of rows) yield `${JSON.stringify(row)}\n`;
}

/** What moderators decided, as `bolchal eval moderation` and `bolchal train` read it. */
export function exportDecisions(db: Database, format: 'jsonl' | 'csv'): StreamedReply {
  return format === 'csv'
    ? new StreamedReply('csv', () => writeCsv(decisions(db), { columns: COLUMNS, byteOrderMark: true }))
    : new StreamedReply('application/jsonl', () => jsonLines(decisions(db)));
}
