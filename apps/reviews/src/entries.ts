// What search keeps of each review.
import type { Bolchal } from '@bolchal/nlp';
import { makeEntry, type TextModels } from '@bolchal/nlp/apps';
import { learnAgain } from './problems/own-types';
import type { Database, Tables } from './tables';

export type StoredEntry = Pick<Tables['review_entries'], 'terms' | 'vector'>;

export const backgroundModels = (nlp: Bolchal): TextModels => ({
  // A review may be nothing but a stray vowel sign, which has no embedding.
  embed: (text) => nlp.embed(/\p{L}/u.test(text) ? text : `${text}.`, { background: true }),
  transliterate: (text, options) => nlp.transliterate(text, { ...options, background: true }),
});

export async function storedEntry(text: string, models: TextModels): Promise<StoredEntry> {
  const { terms, vector } = await makeEntry(text, models);
  return { terms, vector: Buffer.from(vector.buffer).toString('base64') };
}

export const decodeVector = (vector: string): Int8Array => new Int8Array(Buffer.from(vector, 'base64'));

/** Makes a set's entries and clauses those of today's embeddings: any that others made are of no use, and go. */
export async function enrol(nlp: Bolchal, db: Database, set_id: string): Promise<Tables['review_searches']> {
  const embeddings = await nlp.modelId('embeddings');
  const known = await db.selectFrom('review_searches').selectAll().where('set_id', '=', set_id).executeTakeFirst();
  if (known?.embeddings === embeddings) return known;
  if (known) {
    await db.deleteFrom('review_entries').where('set_id', '=', set_id).execute();
    await db.updateTable('review_problems').set({ vector: null, theme: null }).where('set_id', '=', set_id).execute();
    await learnAgain(db, set_id);
  }
  const search = { set_id, embeddings, revision: (known?.revision ?? 0) + 1 };
  await db
    .insertInto('review_searches')
    .values(search)
    .onConflict((each) => each.column('set_id').doUpdateSet(search))
    .execute();
  return search;
}
