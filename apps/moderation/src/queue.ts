import { randomUUID } from 'node:crypto';
import { countRows } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';
import { now, readPost, record, type Decision, type Post } from './post';
import type { Database } from './tables';

/** A post, and the token that makes it one moderator's. */
export type Held = { readonly post: Post; readonly hold: string };

const HOLD_SECONDS = 120;
// An appeal waits this long for somebody else, and then goes to whoever is there.
const OTHERS_FIRST_SECONDS = 3600;
// An urgent post that is skipped is first again after this.
const SKIPPED_URGENT_SECONDS = 30;
const CANDIDATES = 20;

const inSeconds = (seconds: number): string => new Date(Date.now() + seconds * 1000).toISOString();
const lost = (): BolchalError =>
  new BolchalError('conflict', 'This post is no longer yours: another moderator has it, or it is gone. Take the next.');

/** Posts as the moderators see them. */
export class Queue {
  constructor(
    private readonly db: Database,
    private readonly notifies: boolean,
  ) {}

  countWaiting(): Promise<number> {
    return countRows(this.db.selectFrom('posts').where('queued_at', 'is not', null));
  }

  /** Holds the first post that nobody else has: one at risk of self-harm, or else the oldest. */
  async next(moderator: string): Promise<Held | undefined> {
    for (;;) {
      const free = await this.db
        .selectFrom('posts')
        .select(['reference', 'held_until'])
        .where('queued_at', 'is not', null)
        .where('held_until', '<', now())
        .where((row) =>
          row('decided_by', 'is distinct from', moderator).or('queued_at', '<', inSeconds(-OTHERS_FIRST_SECONDS)),
        )
        .orderBy('urgent', 'desc')
        .orderBy('queued_at')
        .limit(CANDIDATES)
        .execute();
      if (!free.length) return undefined;
      for (const seen of free) {
        const hold = randomUUID();
        // Of two moderators who saw it free, only the first still finds it as it was.
        const row = await this.db
          .updateTable('posts')
          .set({ hold, held_until: inSeconds(HOLD_SECONDS) })
          .where((each) => each.and(seen))
          .where('queued_at', 'is not', null)
          .returningAll()
          .executeTakeFirst();
        if (row) return { post: readPost(row), hold };
      }
    }
  }

  /** Keeps it for a while longer, or gives it up and sends it to the back. */
  async keep(reference: string, hold: string, isKept: boolean): Promise<void> {
    const post = this.held(this.db, reference, hold);
    const changed = isKept
      ? post.set({ held_until: inSeconds(HOLD_SECONDS) })
      : post.set((row) => ({
          hold: null,
          held_until: row.case().when('urgent', '=', 1).then(inSeconds(SKIPPED_URGENT_SECONDS)).else('').end(),
          queued_at: now(),
        }));
    if (!(await changed.returning('reference').executeTakeFirst())) throw lost();
  }

  /** The decision, its line in the log and its webhook are stored together. Sent again, it is not taken again. */
  decide(reference: string, hold: string, decision: Decision, key: string): Promise<Post> {
    const at = now();
    const status = decision.action === 'allow' ? ('allowed' as const) : ('blocked' as const);
    const changes = {
      status,
      decision: JSON.stringify({ ...decision, at }),
      decided_by: decision.moderator,
      decided_at: at,
    };
    return this.db.transaction().execute(async (db) => {
      const row = await this.held(db, reference, hold)
        .set({ ...changes, queued_at: null })
        .returningAll()
        .executeTakeFirst();
      if (!row) {
        const earlier = db
          .selectFrom('posts')
          .selectAll()
          .where((each) => each.and({ reference, hold, status }));
        return readPost(await earlier.executeTakeFirstOrThrow(lost));
      }
      await record(db, row, status, key, decision.moderator);
      const post = readPost(row);
      if (this.notifies) {
        const { id, author, policy, model } = post;
        const body = JSON.stringify({
          reference,
          id,
          author,
          owner: row.owner,
          ...decision,
          at,
          isAppeal: !!row.appeal,
          policy,
          model,
        });
        await db
          .insertInto('post_outbox')
          .values({ id: `${reference}_${row.appeal ? 'appeal' : 'decision'}`, body, notify_at: at, attempts: 0 })
          .execute();
      }
      return post;
    });
  }

  private held(db: Database, reference: string, hold: string) {
    return db
      .updateTable('posts')
      .where((each) => each.and({ reference, hold }))
      .where('queued_at', 'is not', null);
  }
}
