import { createHash } from 'node:crypto';
import { blankSecrets, newReference } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import { now, readPost, record, withoutSecrets, type Judged, type Post, type Row } from './post';
import type { Database } from './tables';

const ROWS_IN_SWEEP = 500;

/** Posts as their platform sees them. */
export class Posts {
  constructor(private readonly db: Database) {}

  /** Stores a post that was not allowed. One that was sent before, with the same id and text, is given as it stands. */
  async add(owner: string, judged: Judged): Promise<Post> {
    const reference = newReference('P');
    const stored = withoutSecrets(judged);
    const key = createHash('sha256')
      .update(JSON.stringify([owner, judged.id ?? reference, stored.text]))
      .digest('base64url');
    const state =
      judged.action === 'block'
        ? ({ status: 'blocked', decided_at: now() } as const)
        : ({ status: 'waiting', queued_at: now() } as const);
    const body = JSON.stringify(stored);
    const urgent = Number(judged.reasons.includes('self_harm'));
    return this.db.transaction().execute(async (db) => {
      const added = await db
        .insertInto('posts')
        .values({ reference, owner, key, body, urgent, held_until: '', created_at: now(), ...state })
        .onConflict((each) => each.column('key').doNothing())
        .returningAll()
        .executeTakeFirst();
      if (added) await record(db, added, state.status === 'blocked' ? 'blocked' : 'queued', owner);
      return readPost(
        added ?? (await db.selectFrom('posts').selectAll().where('key', '=', key).executeTakeFirstOrThrow()),
      );
    });
  }

  async get(owner: string, reference: string): Promise<Post> {
    return readPost(await this.ownRow(owner, reference));
  }

  /** Sends a blocked post back to the queue, once. */
  async appeal(owner: string, reference: string, reason: string): Promise<Post> {
    const appeal = JSON.stringify({ reason: blankSecrets(reason) });
    await this.db.transaction().execute(async (db) => {
      const row = await db
        .updateTable('posts')
        .set({ status: 'appealed', appeal, hold: null, held_until: '', queued_at: now(), decided_at: null })
        .where((each) => each.and({ owner, reference, status: 'blocked' }))
        .where('appeal', 'is', null)
        .returningAll()
        .executeTakeFirst();
      if (row) await record(db, row, 'appealed', owner);
    });
    const post = await this.get(owner, reference);
    if (post.status === 'appealed') return post;
    const problem = post.appeal ? 'Its appeal has been decided' : `It is ${post.status}`;
    throw new BolchalError('conflict', `${problem}. Only a blocked post can be appealed, and only once.`);
  }

  async delete(owner: string, reference: string): Promise<void> {
    const row = await this.ownRow(owner, reference);
    await this.db.transaction().execute(async (db) => {
      const { numDeletedRows } = await db
        .deleteFrom('posts')
        .where('reference', '=', reference)
        .executeTakeFirstOrThrow();
      if (numDeletedRows) await record(db, row, 'deleted', owner);
    });
  }

  /** Deletes some of the posts that were decided before `cutoff`. Returns whether more are left. */
  async expire(cutoff: Date): Promise<boolean> {
    const isOld = ['decided_at', '<', cutoff.toISOString()] as const;
    const some = this.db
      .selectFrom('posts')
      .select('reference')
      .where(...isOld)
      .limit(ROWS_IN_SWEEP);
    const deleting = this.db
      .deleteFrom('posts')
      .where('reference', 'in', some)
      .where(...isOld);
    return (await deleting.executeTakeFirstOrThrow()).numDeletedRows >= ROWS_IN_SWEEP;
  }

  private async ownRow(owner: string, reference: string): Promise<Row> {
    const own = this.db
      .selectFrom('posts')
      .selectAll()
      .where((each) => each.and({ owner, reference }));
    const row = await own.executeTakeFirst();
    if (row) return row;
    throw new BolchalError(
      'not_found',
      'There is no such post. Allowed posts are not stored, and decided ones expire.',
    );
  }
}
