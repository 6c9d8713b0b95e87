import { basename } from 'node:path';
import type { Bolchal, Categories } from '@bolchal/nlp';
import type { ImportOutcome } from '@bolchal/review-views';
import type { Store } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import { importFile } from './import/import-file';
import type { ReadOptions } from './import/read-reviews';
import { createSet } from './sets';
import { openTables, type Database } from './tables';

export type FileOptions = ReadOptions & {
  readonly categories?: Categories;
  readonly signal: AbortSignal;
  report(progress: number): void;
};

/** Makes a data set of a file, with no job and no search. */
export async function analyseFile(
  nlp: Bolchal,
  store: Store,
  path: string,
  options: FileOptions,
): Promise<{ db: Database; set: string; name: string; outcome: ImportOutcome }> {
  const db = await openTables(store);
  const { id: set, name } = await createSet(db, '', basename(path), options.categories);
  const outcome = await importFile(
    nlp,
    db,
    {
      ...{ id: set, path, parts: [], input: { ...options, set }, signal: options.signal, report: options.report },
      save: async (make) => void (await db.transaction().execute(async (all) => make(all as never))),
    },
    { isSearchable: false },
  );
  if (!outcome.added) {
    const cause = outcome.problems[0]?.message ?? 'Check the column of texts, or choose it with --column.';
    throw new BolchalError('invalid_input', `No row has a text that could be read. ${cause}`);
  }
  return { db, set, name, outcome };
}
