import { readTextRows } from '@bolchal/tables';
import type { LinkEntry } from '@bolchal/nlp';

/** Reads a table with one name or alias a row. */
export async function readNames(path: string): Promise<LinkEntry[]> {
  const entries: LinkEntry[] = [];
  for await (const row of readTextRows(path, { column: 'name', labelColumn: 'id' })) {
    if ('error' in row) throw row.error;
    entries.push({ id: row.label!, names: [row.text] });
  }
  return entries;
}
