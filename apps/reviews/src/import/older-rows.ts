// Up to 0.2.0 a review's key covered replies and votes, and its row was read with fewer columns, ratings and dates.
// So such a review is recognised by what was stored of it, and then takes today's key.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { foldName, isColumn, textQuery } from '@bolchal/tables';
import type { Database } from '../tables';
import { readDay } from './cells';
import { CONTENT_MARK, hashContent } from './keys';
import { cellIn, type NewReview, type SourceRow } from './read-reviews';

const ROWS_AT_ONCE = 500;

/** The cells that may have been stored as the row's text: with no title, and with their secrets. */
export function possibleTexts({ columns, cells }: SourceRow): string[] {
  return [...cells].flatMap(([name, cell]) => (name === columns.text || isColumn(name, textQuery()) ? cell : []));
}

/** The reviews of a data set that have no id and still have an older key. */
export class OlderRows {
  private readonly keysByContent = new Map<string, string[]>();
  private readonly fieldNames = new Set<string>();

  static async load(db: Database, set: string): Promise<OlderRows> {
    const older = new OlderRows();
    const ofSet = db.selectFrom('reviews').where('set_id', '=', set);
    const unmarked = ofSet.where('key', 'like', '%.%').where('key', 'not like', `${CONTENT_MARK}%`);
    const ids = (await unmarked.select('id').execute()).map(({ id }) => id);
    for (let start = 0; start < ids.length; start += ROWS_AT_ONCE) {
      const some = db.selectFrom('reviews').where('id', 'in', ids.slice(start, start + ROWS_AT_ONCE));
      for (const { key, fields, ...row } of await some
        .select(['key', 'text', 'rating', 'date', 'product', 'fields'])
        .orderBy('id')
        .execute()) {
        older.add(key, { ...(row as Omit<NewReview, 'fields'>), fields: Object.fromEntries(JSON.parse(fields)) });
      }
      await nextTurn();
    }
    return older;
  }

  private add(key: string, review: NewReview): void {
    for (const name of Object.keys(review.fields)) this.fieldNames.add(foldName(name));
    const content = hashContent(review);
    if (!this.keysByContent.get(content)?.push(key)) this.keysByContent.set(content, [key]);
  }

  /** The key of a stored review that came from this row. Each is given out once. */
  claim(review: NewReview, source: SourceRow): string | undefined {
    if (!this.keysByContent.size) return undefined;
    const stored = [...source.cells].filter(([name, cell]) => cell && this.fieldNames.has(foldName(name)));
    const day = cellIn(source, 'date') ?? '';
    const product = cellIn(source, 'product');
    // The second choice of fields serves an export whose columns were renamed.
    for (const fields of [Object.fromEntries(stored), review.fields])
      for (const text of possibleTexts(source))
        for (const rating of new Set([review.rating, undefined]))
          for (const date of new Set([review.date, readDay(day), day.slice(0, 10), undefined])) {
            const key = this.keysByContent.get(hashContent({ text, rating, date, product, fields }))?.shift();
            if (key) return key;
          }
    return undefined;
  }
}
